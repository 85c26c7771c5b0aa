import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { evalkit, findProgram, folderWith, gitIn } from "../../../scripts/testing/index.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

/** Forty pairs, of which the first `wrong` are on the wrong side of 0.5. */
function pairs(wrong) {
  const rows = Array.from({ length: 40 }, (_, row) => {
    const label = row % 2;
    return `a${row},b${row},${label},${(row < wrong ? 1 - label : label) * 0.8 + 0.1}`;
  });
  return ["left_id,right_id,label,similarity_score", ...rows].join("\n");
}

const PAIRS = "{ command: analyze-results, scores: scores.csv, metric: accuracy }";
const project = (config, files = {}) =>
  folderWith({
    ".git/HEAD": "",
    "evalkit.config.yaml": `evaluations:\n${config.replace(/^/gm, "  ")}`,
    "scores.csv": pairs(4),
    ...files,
  });

const gitTest = test.skipIf(!findProgram("git"));

gitTest("a project goes from init through a worse and a better change to its history", async () => {
  const cwd = folderWith();
  const run = (...args) => evalkit(args, { cwd });
  const git = gitIn(cwd);
  git("init", "--quiet");
  expect((await run("init")).code).toBe(0);
  expect((await run("run", "--check")).code).toBe(0);
  git("add", ".");
  git("commit", "--message", "Trim spaces");
  expect((await run("run", "--update-baselines")).code).toBe(0);
  expect(git("status", "--porcelain")).toBe("");

  const planner = read(cwd, "example-planner.mjs");
  const change = (from, to) =>
    writeFileSync(join(cwd, "example-planner.mjs"), planner.replace(from, to));
  change("rows.some", "rows.every");
  const worse = await run("run", "--check");
  expect(worse.code).toBe(1);
  expect(worse.stdout).toMatch(/example\s+FAILED\s+\S+\s+recovery.*worse/);
  expect(worse.stdout).toMatch(/example\s+worse\s+example \d+/);

  change("table_operations: []", 'table_operations: [{ op: "drop_empty_rows" }]');
  const better = await run("run", "--check");
  expect(better).toMatchObject({ code: 0, stdout: expect.stringContaining("It improved") });
  await run("run", "--update-baselines");
  git("commit", "--all", "--message", "Drop empty rows");

  const { entries } = JSON.parse((await run("history", "example", "--json", "-")).stdout);
  expect(entries.map(({ subject }) => subject)).toEqual(["Trim spaces", "Drop empty rows"]);
  expect(entries[1].metrics.op_r.value).toBeGreaterThan(entries[0].metrics.op_r.value);
  expect((await run("history", "example")).stdout).toMatch(/op_r\s+▁█/);
});

gitTest("history follows a renamed baseline, and marks where the data changed", async () => {
  const cwd = folderWith({ "evalkit.config.yaml": `evaluations: { a: ${PAIRS} }` });
  const shell = (line) => execFileSync("sh", ["-ec", line], { cwd, stdio: "pipe" });
  shell("git init; git config user.name t; git config user.email t@example.com");
  async function commit(name, scores) {
    writeFileSync(join(cwd, "scores.csv"), scores);
    await evalkit(["run", "--update-baselines"], { cwd });
    shell(`git add .; git commit --message ${name}`);
  }
  await commit("first", pairs(4));
  shell("git mv fixtures/baselines/a.json fixtures/baselines/b.json; git commit --message moved");
  writeFileSync(join(cwd, "evalkit.config.yaml"), `evaluations: { b: ${PAIRS} }`);
  await commit("grown", `${pairs(0)}\nx,y,1,0.9`);

  const { entries } = JSON.parse((await evalkit(["history", "b", "--json", "-"], { cwd })).stdout);
  expect(entries.map((e) => [e.subject, e.comparable, e.metrics.accuracy.value])).toEqual([
    ["first", true, 0.9],
    ["moved", true, 0.9],
    ["grown", false, 1],
  ]);
});

test("init overwrites nothing", async () => {
  const cwd = folderWith({ ".github/workflows/evalkit.yml": "mine" });
  expect((await evalkit(["init"], { cwd })).code).toBe(2);
  expect(readdirSync(cwd)).toEqual([".github"]);
  expect(read(cwd, ".github/workflows/evalkit.yml")).toBe("mine");
});

test("one failure stops no other, failures lead, and the exit code is the worst", async () => {
  const root = project(`good: ${PAIRS}
strict: { command: analyze-results, scores: scores.csv, require: accuracy>0.9 }
typo: { command: analyze-results, scores: scores.csv, treshold: 0.4 }
down: { command: run-gold, n: 2, planner-cmd: exit 1 }`);
  const cwd = join(root, ".git");
  const flags = ["--config", "../evalkit.config.yaml", "--junit", "j.xml", "--output-dir", "out"];
  const { code, stdout } = await evalkit(["run", ...flags, "--format", "markdown"], { cwd });
  expect(code).toBe(3);
  expect([...stdout.matchAll(/^\| (\w+) \| (ERROR|FAILED|no gate)/gm)].map((m) => m[1])).toEqual([
    "down",
    "typo",
    "strict",
    "good",
  ]);
  expect(stdout).toContain("the nearest is threshold");
  expect(read(cwd, "j.xml").match(/<(testsuite|error|failure) /g)).toHaveLength(4 + 2 + 1);
  expect(read(cwd, "out/index.html")).toContain('href="strict/result_analysis.html"');
  expect(read(cwd, "out/strict/result_analysis.html")).toMatch(/<h1>1 of 1 gates failed/);
  expect((await evalkit(["run", "good", "strict"], { cwd: root })).code).toBe(1);
});

test("an entry gives the result of its command line, from any folder, in YAML or JSON", async () => {
  const entry = { command: "analyze-results", scores: ["scores.csv"], name: "1.10", seed: 3 };
  const line = ["analyze-results", "scores.csv", "--name", "1.10", "--seed", "3", "--json", "-"];
  const configs = {
    "evalkit.config.json": JSON.stringify({ evaluations: { a: entry } }, null, "\t"),
    "evalkit.config.yaml":
      "evaluations:\n  a: { command: analyze-results, scores: scores.csv, name: 1.10, seed: 3 }",
  };
  for (const [name, config] of Object.entries(configs)) {
    const cwd = folderWith({ [name]: config, "scores.csv": pairs(4), "sub/file": "" });
    expect((await evalkit(["run", "--update-baselines"], { cwd: join(cwd, "sub") })).code).toBe(0);
    const { dataset, systems, resampling } = JSON.parse((await evalkit(line, { cwd })).stdout);
    expect(JSON.parse(read(cwd, "fixtures/baselines/a.json"))).toMatchObject({
      dataset,
      systems,
      resampling,
    });
  }
});

test("a baseline keeps items' names and scores, and no gate", async () => {
  const cwd = project(
    `a: { command: run-real, dirty: d.csv, clean: c.csv, repaired: d.csv,
  require: damage<0.5, baseline: own/a.json }`,
    {
      "d.csv": "id,name\n1,secret\n2,b\n",
      "c.csv": "id,name\n1,a\n2,b\n",
    },
  );
  await evalkit(["run", "--update-baselines"], { cwd });
  const files = readdirSync(join(cwd, "own")).sort();
  expect(files).toEqual(["a.json", "a_records.csv"]);
  expect(files.map((file) => read(cwd, "own", file)).join()).not.toMatch(/secret|damage<0/);
});

test("an entry that fails keeps its baseline, and no other file is taken for one", async () => {
  const cwd = project(`a: ${PAIRS}\nb: { command: pii, baseline: package.json }`, {
    "package.json": "{}",
  });
  expect((await evalkit(["run", "--update-baselines"], { cwd })).code).toBe(2);
  expect(read(cwd, "package.json")).toBe("{}");
  const baseline = read(cwd, "fixtures/baselines/a.json");
  writeFileSync(join(cwd, "scores.csv"), "broken");
  expect((await evalkit(["run", "a", "--update-baselines"], { cwd })).code).toBe(2);
  expect(read(cwd, "fixtures/baselines/a.json")).toBe(baseline);
});

test("a condition on a delta waits for --check, so the first baseline can be written", async () => {
  const cwd = project(
    "a: { command: analyze-results, scores: scores.csv, require: f1.delta>=0.01 }",
  );
  expect((await evalkit(["run", "--update-baselines"], { cwd })).code).toBe(0);
  expect((await evalkit(["run", "--check"], { cwd })).code).toBe(1);
});

test.each([
  [`a: ${PAIRS}`, ["--check"], "evalkit run a --update-baselines"],
  [`search: ${PAIRS}`, ["serch"], "the nearest is search"],
  [`a: ${PAIRS}\na: ${PAIRS}`, [], "line 3"],
  [`../a: ${PAIRS}`, [], "cannot name an evaluation"],
  ["a: { command: serve }", [], "no scoring command"],
  ["a: { command: pii, rounds: [5, 6] }", [], "takes one value"],
  ["a: { command: pii, rounds: many }", [], '--rounds is "many"'],
  ["a: { command: pii, table: }", [], "table has no value"],
  ["a: { command: pii, json: r.json }\nb: { command: pii, json: ./r.json }", [], "the same file"],
  [`a: ${PAIRS}`, ["--check", "--update-baselines"], "cannot be used together"],
])("%j with %j is refused: %s", async (config, flags, message) => {
  const cwd = project(config);
  const { code, stderr } = await evalkit(["run", ...flags], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(existsSync(join(cwd, "fixtures"))).toBe(false);
});
