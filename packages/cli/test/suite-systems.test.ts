import { evalkit, folderWith, resultOf } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

/** Forty rows, of which the first twenty have an error. `fixed` are put right, and `broken` spoilt. */
function table(fixed, broken = 0) {
  const cell = (row) => (row < fixed || (row >= 20 && row < 40 - broken) ? "ok" : "no") + row;
  return ["v", ...Array.from({ length: 40 }, (_, row) => cell(row))].join("\n");
}

const FILES = {
  "dirty.csv": table(0),
  "clean.csv": table(20),
  "five.csv": table(5),
  "bold.csv": table(18, 6),
};
const ROWS = ["a,bold,bold.csv", "a,shy,five.csv", "b,bold,five.csv", "b,shy,five.csv"];
const suiteOf = (rows) =>
  ["dataset,system,repaired,dirty,clean", ...rows.map((row) => `${row},dirty.csv,clean.csv`)].join(
    "\n",
  );
const project = (rows = ROWS) => folderWith({ ...FILES, "suite.csv": suiteOf(rows) });
const SUITE = ["run-suite", "--suite", "suite.csv"];
const AGAINST_SHY = [...SUITE, "--reference", "shy"];

test("each system has precision, recall, F1 and a paired test on each dataset", async () => {
  const { breakdowns, systems } = await resultOf(AGAINST_SHY, { cwd: project() });
  expect(systems.filter(({ guarded }) => guarded).map(({ name }) => name)).toEqual(["shy", "bold"]);
  const [onA, onB] = breakdowns.dataset.filter(({ system }) => system === "bold");
  // 18 good changes of 24, on 20 errors. The reference has 5 of 5.
  expect(onA.metrics).toMatchObject({
    precision: { value: 18 / 24 },
    recall: { value: 18 / 20 },
    f1: { value: expect.closeTo(36 / 44, 12) },
  });
  const [changeOnA, changeOnB] = [onA, onB].map(({ comparisons }) =>
    comparisons.find(({ metric }) => metric === "f1"),
  );
  expect(changeOnA).toMatchObject({ reference: "shy", delta: expect.closeTo(36 / 44 - 0.4, 12) });
  expect([changeOnA.p_value < 0.05, changeOnB.p_value]).toEqual([true, 1]);
});

test("text, Markdown and LaTeX show them, with no bold control and no column of N/A", async () => {
  const cwd = project();
  const [text, markdown, latex] = await Promise.all(
    ["text", "markdown", "latex"].map(
      async (format) => (await evalkit([...AGAINST_SHY, "--format", format], { cwd })).stdout,
    ),
  );
  expect(text).toMatch(/a: bold +0\.750 \[.*\] +0\.900 \[.*\] +0\.818/);
  expect(text).toMatch(/bold against shy on f1, by dataset\n.*\na +\+0\.418.*better/);
  expect(markdown).toContain("| **0.900**<sup>↑</sup> | **0.818**");
  expect(latex).toContain("shy & \\textbf{1.000} & 0.250 & 0.400");
  expect(latex).not.toMatch(/^ +(oracle|no-op|random-edits) .*textbf/m);
  expect(latex).not.toMatch(/System.*injected/);
  expect(text).not.toMatch(/^system.*injected/m);
});

test("--reference may name a built-in cleaner, unless one of the user's has its name", async () => {
  const against = async (rows) => {
    const args = [...SUITE, "--reference", "knn"];
    const { systems, comparisons } = await resultOf(args, { cwd: project(rows) });
    const { built_in = false } = systems.find(({ name }) => name === "knn");
    return [built_in, ...new Set(comparisons.map((one) => `${one.system}-${one.reference}`))];
  };
  expect(await against(ROWS)).toEqual([true, "bold-knn", "shy-knn"]);
  expect(await against(ROWS.map((row) => row.replace("shy", "knn")))).toEqual([false, "bold-knn"]);
});

test("a system named as the built-in reference is still compared with it", async () => {
  const rows = ROWS.map((row) => row.replace("shy", "grounded"));
  const { systems, comparisons } = await resultOf(SUITE, { cwd: project(rows) });
  expect(systems.slice(-3).map(({ name, built_in = false }) => [name, built_in])).toEqual([
    ["grounded (built-in)", true],
    ["bold", false],
    ["grounded", false],
  ]);
  expect(new Set(comparisons.map((one) => `${one.system} - ${one.reference}`))).toEqual(
    new Set(["bold - grounded (built-in)", "grounded - grounded (built-in)"]),
  );
});

test("--check guards every system, in any order of the rows", async () => {
  const cwd = project();
  await evalkit([...SUITE, "--output-dir", "base"], { cwd });
  const check = (rows) => evalkit([...SUITE, "--check", `${cwd}/base`], { cwd: project(rows) });
  expect((await check(ROWS.toReversed())).code).toBe(0);
  expect(await check(ROWS.with(0, "a,bold,dirty.csv"))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/north of bold +FAILED/),
  });
});

test.each([
  [ROWS.slice(0, 3), [], 'line 4: "b" has no row for "shy"'],
  [[...ROWS, ROWS[0]], [], 'line 6: a second dataset is named "a"'],
  [ROWS.with(1, "a,,five.csv"), [], "line 3: system is blank"],
  [ROWS.with(1, "a,shy,"), [], "line 3: repaired is blank"],
  [ROWS, ["--reference", "sly"], '"sly" names no system'],
  [ROWS, ["--name", "mine"], "--name has no effect"],
  [[ROWS[1]], ["--reference", "shy"], "no system of yours to compare"],
])("%j with %j is refused", async (rows, flags, message) => {
  const { code, stderr } = await evalkit([...SUITE, ...flags], { cwd: project(rows) });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("each building has a table too", async () => {
  const site =
    "label,truth\nAHU1.SAT,Supply_Air_Temperature_Sensor\nAHU2.RAT,Return_Air_Temperature_Sensor";
  const cwd = folderWith({
    "sites/east.csv": site,
    "sites/west.csv": site.replaceAll("AHU", "RTU"),
    "mute.mjs": "export default () => [];",
  });
  const args = ["mapping", "--site", "sites", "--mapper", "mute.mjs", "--format", "latex"];
  const { stdout } = await evalkit(args, { cwd });
  expect(stdout.match(/(?<=caption\{)[^.]+/g)).toEqual(["east", "west", "2 buildings"]);
  expect(stdout).toContain("System & points.accuracy & points.auto\\_accepted\\_wrong \\\\");
});
