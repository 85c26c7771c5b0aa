import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, findProgram, folderWith, gitIn } from "@evalkit/scripts/testing";
import { describe, expect, test } from "vitest";

const scores = (right) =>
  `id,score\n${Array.from({ length: 10 }, (_, at) => `t${at},${Number(at < right)}`).join("\n")}\n`;
const ENTRY = "command: analyze-results, scores: scores.csv";
const config = (...entries) => `evaluations:\n${entries.map((entry) => `  ${entry}\n`).join("")}`;

async function project(...entries) {
  const cwd = folderWith({
    "evals/evalkit.config.yaml": config(...entries),
    "evals/scores.csv": scores(9),
  });
  const run = (...args) =>
    evalkit(["run", "--config", "evals/evalkit.config.yaml", ...args], { cwd });
  const write = (name, text) => writeFileSync(join(cwd, "evals", name), text);
  await run("--update-baselines");
  return { cwd, run, write };
}

describe.skipIf(!findProgram("git"))("--base", () => {
  async function committed(...entries) {
    const made = await project(...entries);
    const git = gitIn(made.cwd);
    git("init", "--quiet", "--initial-branch=main");
    git("add", ".");
    git("commit", "--quiet", "-m", "Start");
    return made;
  }

  test("a fall with a renewed baseline passes, and is called accepted", async () => {
    const { run, write } = await committed(`a: { ${ENTRY} }`);
    expect((await run("--check", "--base", "main")).stdout).not.toContain("accepted");
    write("scores.csv", scores(6));
    await run("--update-baselines");
    const { code, stdout } = await run("--check", "--base", "main");
    expect(code).toBe(0);
    expect(stdout).toMatch(/a +passed, fall accepted +scores +score +0\.900 +0\.600/);
    expect(stdout).toContain("3 newly broken");
  });

  test("a failure is shown with its own metric, whatever was accepted before", async () => {
    const table = (aa, bb) => `id,aa,bb\n1,${aa},${bb}\n2,1,1\n`;
    const { run, write } = await committed(`a: { ${ENTRY} }`);
    write("evalkit.config.yaml", config(`a: { ${ENTRY}, metric: [score, bb] }`));
    write("scores.csv", table(0, 1).replace("aa", "score"));
    await run("--update-baselines");
    write("scores.csv", table(0, 0).replace("aa", "score"));
    expect((await run("--check", "--base", "main")).stdout).toMatch(
      /FAILED +scores +bb +1\.000 +0\.500/,
    );
  });

  test("what was removed or loosened is named, and what was tightened is not", async () => {
    const { run, write } = await committed(
      `a: { ${ENTRY}, require: [score>=0.8, score.lower>=0.1, score.upper>=0.5] }`,
      `b: { ${ENTRY} }`,
    );
    write(
      "evalkit.config.yaml",
      config(
        `a: { ${ENTRY}, require: [score>=0.5, score.upper>=0.6], tolerance: { score: 0.2 }, fail-on: established }`,
      ),
    );
    const { stdout } = await run("--check", "--base", "main", "--json", "-");
    expect(JSON.parse(stdout).base.loosened).toEqual([
      "a: the condition score>=0.8 was loosened to score>=0.5",
      "a: the condition score.lower>=0.1 was removed",
      "a: the tolerance of score rose from 0 to 0.2",
      "a: fail-on is now established, so a fall that may be noise passes",
      "b: the evaluation was removed",
    ]);
  });

  test("a test that was removed before renewing is named, and an unknown ref is refused", async () => {
    const { run, write } = await committed(`a: { ${ENTRY} }`);
    write("scores.csv", scores(9).replace("t9,0\n", ""));
    await run("--update-baselines");
    const { stdout } = await run("--check", "--base", "main");
    expect(stdout).toContain('1 item removed ("t9")');
    expect(stdout).toMatch(/score +0\.900 +1\.000/);
    expect(await run("--check", "--base", "--help")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("git fetch"),
    });
  });
});

test("--update-baselines keeps the baseline of an entry that fails", async () => {
  const { cwd, run, write } = await project(`a: { ${ENTRY}, require: score>=0.8 }`);
  const baseline = () => readFileSync(join(cwd, "evals/fixtures/baselines/a.json"), "utf8");
  const before = baseline();
  write("scores.csv", scores(6));
  expect([(await run("--update-baselines")).code, baseline()]).toEqual([1, before]);
});

test("nor is one written for a planner with no valid plan", async () => {
  const cwd = folderWith({
    "evalkit.config.yaml": config("a: { command: pii, planner: p.mjs }"),
    "p.mjs": "export default () => ({ columns: 3 });",
  });
  const { code, stdout } = await evalkit(["run", "--update-baselines"], { cwd });
  expect([code, stdout]).toEqual([1, expect.stringContaining("No baseline is written")]);
});
