import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { evalkit, folderWith, ROOT, resultOf } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const { scoreEvaluation } = await import(pathToFileURL(join(ROOT, "dist/index.js")));

const fixture = (name) => readFileSync(join(ROOT, "fixtures/tickets", name), "utf8");
const TICKETS = fixture("tickets.mjs");
const project = (files = {}) =>
  folderWith({
    "tickets.mjs": TICKETS,
    "tickets.csv": fixture("tickets.csv"),
    "answers.csv": fixture("answers.csv"),
    ...files,
  });
const SAVED = ["tickets.mjs", "--predictions", "answers.csv"];
const answering = (label) => `export default () => "${label}";`;

const ECHO = `import { defineEvaluation } from "evalkit";
const inputs = ["text", 0, null, [1], { id: "own", level: "high", output: 1 }];
export default defineEvaluation({
  load: () => inputs.map((input, id) => ({ id, input, dataset: id < 1 ? "one" : "four" })),
  score: (answer, { input }) => ({ same: JSON.stringify(answer) === JSON.stringify(input) }),
  metrics: [{ name: "echoed", value: ({ same, items }) => same / items }],
});`;
const ECHOING = `"${process.execPath}" -e 'require("readline").createInterface(process.stdin).on("line", (line) => { const { id, input } = JSON.parse(line); console.log(JSON.stringify({ id, output: input })) })'`;

test("the example gives scikit-learn's accuracy and macro F1, with slices", async () => {
  const { systems, breakdowns } = await resultOf(SAVED, { cwd: project() });
  // billing: 5 right of 8, named 6 times; bug: 5 of 8, 6 times; question: 7 of 8, 12 times.
  expect(systems[0].metrics.accuracy.value).toBe(17 / 24);
  expect(systems[0].metrics.macro_f1.value).toBeCloseTo((10 / 14 + 10 / 14 + 14 / 20) / 3, 12);
  expect(breakdowns.channel.map(({ key }) => key)).toEqual(["email", "chat"]);
});

test("any JSON reaches a program and comes back, also from its recording or a file", async () => {
  const saved = ["text", 0, null, [1], "other"].map((output, id) =>
    JSON.stringify({ id, dataset: id < 1 ? "one" : "four", output }),
  );
  const cwd = folderWith({ "echo.mjs": ECHO, "saved.jsonl": saved.join("\n") });
  const echoed = async (...flags) =>
    (await resultOf(["./echo.mjs", ...flags], { cwd })).systems[0].metrics.echoed.value;
  expect(await echoed("--system-cmd", ECHOING, "--record", "r.jsonl", "--repeats", "2")).toBe(1);
  expect(await echoed("--replay", "r.jsonl")).toBe(1);
  // The macro average of 1 and 3/4.
  expect(await echoed("--predictions", "saved.jsonl")).toBe(0.875);
});

test("a config entry gates it, lets it grow, and compare finds its module", async () => {
  const cwd = project({
    "evalkit.config.yaml": "evaluations: { triage: { command: ./tickets.mjs, system: mine.mjs } }",
    "mine.mjs": answering("bug"),
  });
  const run = (...args) => evalkit(["run", ...args], { cwd });
  expect((await run("--update-baselines", "--output-dir", "before")).code).toBe(0);
  writeFileSync(join(cwd, "tickets.csv"), `${fixture("tickets.csv")}t25,Hello?,question,chat\n`);
  expect(await run("--check")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 item is new"),
  });
  writeFileSync(join(cwd, "mine.mjs"), answering("spam"));
  expect(await run("--check", "--output-dir", "after")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/\(scored 1\) +spam.*8 newly broken/s),
  });
  const { comparisons } = await resultOf(["compare", "before/triage", "after/triage"], { cwd });
  expect(comparisons[0].delta).toBeCloseTo(-1 / 3, 12);
  writeFileSync(
    join(cwd, "tickets.mjs"),
    TICKETS.replace("{ right: answer === truth }", "{ right: true }"),
  );
  expect(await run("--check")).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/scoring.code was/),
  });
});

test.each([
  ["export default defineEvaluation", "export const other = defineEvaluation", "default export"],
  ["const CLASSES", "const const", "loading it failed"],
  ["sums.right", "sums.rihgt", "there is no rihgt"],
  ["sums.right / sums.items", "sums.right", "outside its range"],
  ["      id,\n", "      id: 1,\n", "more than one item has the id"],
  ["slices:", "slice:", "item 1"],
  ["return numbers", "return { right: answer.a.b }", 'score, on the item "t1", failed'],
  ["{ truth }) {", "{ truth, slices }) {", "cannot read slices"],
  ["{ truth }) {", "{ truth, group }) {", "cannot read group"],
  ["truth: label", "truth: [Number(label)]", "truth: expected JSON, with no undefined, NaN"],
  ["input: text,", "", "input: expected JSON"],
  ["return numbers", "return { ...numbers, items: 2 }", "the name items is taken"],
  ["return numbers", "return { right: NaN }", "not a finite number"],
])("a module with %j as %j is exit 2, naming it", async (from, to, message) => {
  const { code, stderr } = await evalkit(SAVED, {
    cwd: project({ "tickets.mjs": TICKETS.replace(from, to) }),
  });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/tickets\.mjs/)]);
  expect(stderr).toContain(message);
});

test("a missing answer is refused, and a system that throws is an outage", async () => {
  const cwd = project({
    "answers.csv": "ID;Output\nt1;bug\n",
    "mine.mjs": "export default () => null.a;",
  });
  expect(await evalkit(SAVED, { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("23 of the 24"),
  });
  expect(await evalkit(["tickets.mjs", "--system", "mine.mjs"], { cwd })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("on item t1"),
  });
});

test("a metric of one's own joins a built-in evaluation", async () => {
  const cwd = folderWith({
    "d.csv": "v\na1\nb1\nc\nd\n",
    "c.csv": "v\na\nb\nc\nd\n",
    "r.csv": "v\na\nb1\nc\nd\n",
    "left.mjs": `import { defineMetric } from "evalkit";
      export default defineMetric({ name: "left", lowerIsBetter: true, value: (s) => (s.errors - s.fixed) / s.cells });`,
  });
  const command = "run-real --dirty d.csv --clean c.csv --repaired r.csv --metric ./left.mjs";
  expect((await resultOf(command.split(" "), { cwd })).systems.at(-1).metrics.left.value).toBe(
    1 / 4,
  );
});

test("a grader that empties its lists spoils no later repeat, and no report", async () => {
  const cwd = folderWith({
    "last.mjs": `export default {
      load: () => [{ id: 1, input: 0, truth: ["a", "b"] }],
      score: (answer, { truth }) => ({ right: answer.pop() === truth.pop() }),
      metrics: [{ name: "accuracy", value: ({ right, items }) => right / items }],
    };`,
    "mine.mjs": 'export default () => ["c", "b"];',
  });
  const args = ["last.mjs", "--system", "mine.mjs", "--repeats", "2", "--output-dir", "out"];
  expect((await resultOf(args, { cwd })).systems[0].metrics.accuracy.value).toBe(1);
  expect(readFileSync(join(cwd, "out/last_per_item.csv"), "utf8")).toContain(
    '"[""c"",""b""]","[""a"",""b""]"',
  );
});

test("a function's Set, Map, typed array or BigInt arrives as plain JSON", async () => {
  const cwd = folderWith({
    "same.mjs": `export default {
      load: () => [{ id: 1, input: 0, truth: [["a"], { b: 1 }, [0.5], 7] }],
      score: (answer, { truth }) => ({ right: JSON.stringify(answer) === JSON.stringify(truth) }),
      metrics: [{ name: "accuracy", value: ({ right, items }) => right / items }],
    };`,
    "mine.mjs":
      'export default () => [new Set("a"), new Map([["b", 1]]), Float32Array.of(0.5), 7n];',
  });
  const [evaluation, system] = await Promise.all(
    ["same.mjs", "mine.mjs"].map((file) => import(pathToFileURL(join(cwd, file)))),
  );
  const results = [
    await resultOf(["same.mjs", "--system", "mine.mjs"], { cwd }),
    await scoreEvaluation(evaluation.default, system.default),
    await scoreEvaluation(evaluation.default, [{ id: 1, output: system.default() }]),
  ];
  expect(results.map(({ systems }) => systems[0].metrics.accuracy.value)).toEqual([1, 1, 1]);
});

test("a large number in memory stays a number, from a function or saved", async () => {
  const evaluation = {
    load: () => [{ id: 1, input: 0, truth: 1e16 }],
    score: (answer, { truth }) => ({ right: answer === truth }),
    metrics: [{ name: "accuracy", value: ({ right, items }) => right / items }],
  };
  for (const system of [() => 1e16, [{ id: 1, output: 1e16 }]])
    expect((await scoreEvaluation(evaluation, system)).systems[0].metrics.accuracy.value).toBe(1);
});

test("the library scores a function, with its usage", async () => {
  const evaluation = {
    load: () => [1, 2, 3].map((id) => ({ id, input: id, truth: id * id })),
    score: (answer, { truth }) => ({ error: Math.abs(answer - truth) }),
    metrics: [
      { name: "mae", range: [0, Infinity], lowerIsBetter: true, value: (s) => s.error / s.items },
    ],
  };
  const { systems } = await scoreEvaluation(evaluation, (number) => ({
    output: 2 * number,
    usage: { input_tokens: 10 },
  }));
  // |2 − 1|, |4 − 4| and |6 − 9|.
  expect(systems[0]).toMatchObject({
    metrics: { mae: { value: 4 / 3 } },
    counts: { input_tokens: 30 },
  });
});
