// The grader reads its limit from a file, so its code stays the same when it is loosened.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, findProgram, folderWith, gitIn } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";
import { ESTABLISHED, failing, table, upTo, withBaseline } from "./changed-runs.ts";

const NEAR = `import { readFileSync } from "node:fs";
const read = (name) => Number(readFileSync(name, "utf8"));
export default {
  load: () => Array.from({ length: read("size.txt") }, (_, id) => ({ id, input: id, truth: 100 })).reverse(),
  score: (answer, { truth }) => (Math.abs(answer - truth) <= read("limit.txt") ? { right: 1 } : {}),
  metrics: [{ name: "accuracy", value: ({ right, items }) => right / items }],
};`;

/** All are 100, but for those given by their ids. */
const answers = (others) =>
  table(
    "id,output",
    upTo(21).map((id) => `${id},${others[id] ?? 100}`),
  );
const FILES = {
  "near.mjs": NEAR,
  "size.txt": "20",
  "limit.txt": "0",
  "a.csv": answers({ 7: 101 }),
};
const SAVED = ["near.mjs", "--predictions", "a.csv"];
const REGRADED = /the same grader +FAILED +the grader scores 1 unchanged answer/;

const withLiveBaseline = (module, system, ...flags) =>
  withBaseline(["near.mjs", "--system", "s.mjs", ...flags], {
    ...FILES,
    "near.mjs": module,
    "s.mjs": system,
  });

test("a loosened grader fails, though it hides the answers that got worse", async () => {
  const { check, run, cwd } = await withBaseline(SAVED, FILES);
  const loosened = { "limit.txt": "2", "a.csv": answers({ 1: 102, 2: 102, 7: 101 }) };
  expect(await check(loosened, "--output-dir", "after")).toMatchObject(failing(REGRADED));
  expect(await run("compare", "base", "after", "--command", "near.mjs", "--check")).toMatchObject(
    failing(REGRADED),
  );
  expect(await check({ "size.txt": "21" })).toMatchObject(failing(REGRADED));
  expect(readFileSync(join(cwd, "base/near_records.csv"), "utf8")).toMatch(
    /^item,truth,answer_hash,/,
  );
});

test("a better answer passes, and both answers are shown", async () => {
  const { check } = await withBaseline(SAVED, FILES);
  expect(await check({ "a.csv": answers({ 7: "1e2" }) })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/newly fixed +7 +101 +1e2 +100/),
  });
});

test("what the grader alone gains is held to the rules for a fall", async () => {
  const { check } = await withBaseline(SAVED, FILES);
  const run = await check({ "limit.txt": "1" }, "--format", "markdown");
  expect(run.stdout).toMatch(/"7"\\?\), and without that accuracy goes 1\.000000 → 0\.950000/);
  // One item of 20 moves accuracy by 0.05.
  const tolerating = async (amount) => (await check({}, "--tolerance", `accuracy=${amount}`)).code;
  expect([await tolerating(0.049), await tolerating(0.05)]).toEqual([1, 0]);
  expect((await check({}, ...ESTABLISHED)).code).toBe(0);
  const half = answers(upTo(10).map(() => 101));
  const { check: checkHalf } = await withBaseline(SAVED, { ...FILES, "a.csv": half });
  expect(await checkHalf({ "limit.txt": "1" }, ...ESTABLISHED)).toMatchObject(
    failing(/the same grader +FAILED/),
  );
});

test("each metric has its own tolerance, and a number that none reads is no regrading", async () => {
  const module = NEAR.replace(
    "? { right: 1 } : {}",
    "? { right: 1, off: 0 } : { off: 1, ms: process.pid }",
  ).replace(
    "metrics: [",
    'metrics: [{ name: "errors", range: [0, Infinity], lowerIsBetter: true, value: ({ off, items }) => 100 * off / items }, ',
  );
  const { check } = await withBaseline(SAVED, { ...FILES, "near.mjs": module });
  expect((await check({})).code).toBe(0);
  const loosened = async (...tolerances) =>
    (await check({ "limit.txt": "1" }, ...tolerances.flatMap((one) => ["--tolerance", one]))).code;
  expect(await loosened("errors=5")).toBe(1);
  expect(await loosened("errors=5", "accuracy=0.05")).toBe(0);
});

test("a small dataset's regrading counts as it does in the macro average", async () => {
  const module = NEAR.replace("truth: 100", 'truth: 100, dataset: id === 7 ? "small" : "large"');
  const { check } = await withLiveBaseline(
    module,
    "export default (id) => (id === 7 ? 101 : 100);",
  );
  expect(await check({ "limit.txt": "1" }, "--tolerance", "accuracy=0.4")).toMatchObject(
    failing(REGRADED),
  );
});

test("a gain within one dataset fails, though the average's is tolerated", async () => {
  const module = NEAR.replace("truth: 100", 'truth: 100, dataset: id < 10 ? "one" : "other"');
  const { check } = await withLiveBaseline(module, "export default (id) => (id < 9 ? 101 : 100);");
  // It gains 0.9, and the average 0.45.
  const run = await check(
    { "limit.txt": "1" },
    "--tolerance",
    "accuracy=0.5",
    "--format",
    "markdown",
  );
  expect(run).toMatchObject(failing(/without that accuracy\\?\[dataset=one/));
});

test("a number that the grader no longer gives is put back", async () => {
  const module = NEAR.replace("? { right: 1 } : {}", "? {} : { far: 1 }").replace(
    "({ right, items }) => right / items",
    '(sums) => 1 - ("far" in sums ? sums.far : 0) / sums.items',
  );
  const { check } = await withBaseline(SAVED, { ...FILES, "near.mjs": module });
  expect(await check({ "limit.txt": "1" })).toMatchObject(failing(REGRADED));
});

test("a number that only a changed answer gave is not put back", async () => {
  const module = NEAR.replace(
    "{ right: 1 } : {}",
    "{ right: 1, ms: process.pid } : { far: 1 }",
  ).replace("({ right, items }) => right / items", '(sums) => ("far" in sums ? 0 : 1)');
  const { check } = await withBaseline(SAVED, { ...FILES, "near.mjs": module });
  expect((await check({ "a.csv": answers({}) })).code).toBe(0);
});

test("a grader that differs between repeats passes against its own run", async () => {
  const module = `let calls = 0; ${NEAR.replace('read("limit.txt")', "Math.floor(calls++ / 20)")}`;
  const { check } = await withLiveBaseline(
    module,
    "export default (id) => (id === 7 ? 101 : 100);",
    "--repeats",
    "2",
  );
  expect((await check({})).code).toBe(0);
});

test("a baseline without records says that it cannot show a looser grader", async () => {
  const { run } = await withBaseline([...SAVED, "--json", "b.json"], FILES);
  expect((await run(...SAVED, "--check", "b.json")).stdout).toContain(
    "b.json has no records of its answers",
  );
});

test.skipIf(!findProgram("git"))(
  "--base names a renewed baseline's lenient grader, and calls it no fall",
  async () => {
    const config = "evaluations: { near: { command: near.mjs, predictions: a.csv } }";
    const cwd = folderWith({ ...FILES, "evalkit.config.yaml": config });
    await evalkit(["run", "--update-baselines"], { cwd });
    const git = gitIn(cwd);
    git("init", "--quiet");
    git("add", ".");
    git("commit", "--message", "Start");
    writeFileSync(join(cwd, "limit.txt"), "1");
    await evalkit(["run", "--update-baselines"], { cwd });
    const { code, stdout } = await evalkit(["run", "--check", "--base", "HEAD"], { cwd });
    expect([code, stdout]).toEqual([
      0,
      expect.stringContaining("near: the grader scores 1 unchanged answer"),
    ]);
    expect(stdout).not.toContain("accepted");
  },
);

test("an answer is held to its score in any repeat of the baseline", async () => {
  const giving = (first, second) => `let calls = 0;
    export default (id) => (id !== 7 ? 100 : calls++ ? ${second} : ${first});`;
  const { check, run } = await withLiveBaseline(NEAR, giving(100, 101), "--repeats", "2");
  expect((await check({ "s.mjs": giving(101, 100) })).code).toBe(0);
  expect(await check({ "limit.txt": "1" })).toMatchObject(failing(REGRADED));
  // No one answer stands for two repeats.
  const once = await run("near.mjs", "--system", "s.mjs", "--check", "base");
  expect(once.stdout).toMatch(/newly fixed +7 +0\.50* +1/);
});

test("a system that mends the order of its keys is not taken for a looser grader", async () => {
  const module = NEAR.replace("Math.abs(answer - truth)", 'Object.keys(answer).indexOf("value")');
  const giving = (fields) => `export default (id) => (id === 7 ? { ${fields} } : { value: 1 });`;
  const { check } = await withLiveBaseline(module, giving("unit: 1, value: 1"));
  expect((await check({ "s.mjs": giving("value: 1, unit: 1") })).code).toBe(0);
});
