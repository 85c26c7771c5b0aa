import { expect, test } from "vitest";
import { codesAgainst, jsonLines, result, run, valuesOf } from "./harness-logs.ts";

const graded = (testCase, success = true, reason = "") => ({
  promptIdx: 0,
  prompt: { label: "p" },
  provider: { id: "echo" },
  testCase,
  success,
  score: Number(success),
  namedScores: {},
  gradingResult: { reason: "", componentResults: [{ reason }] },
});

test.each([
  "Python code execution failed: Error running Python script: NameError",
  "Error running Python script: ModuleNotFoundError",
  "Custom function threw error: judge is not defined",
  "Webhook error: Webhook response status: 500",
])("a grader that ends with %j is an outage", async (reason) => {
  const { code, stdout } = await run(jsonLines([graded({ description: "a" }, false, reason)]));
  expect([code, stdout]).toEqual([3, ""]);
});

test("a grader that returns false is a score", async () => {
  const log = jsonLines([graded({ description: "a" }, false, "Custom function returned false")]);
  expect(valuesOf(await result(log)).pass_rate).toBe(0);
});

test("tests that differ only in providerOutput are distinct items, in any order", async () => {
  const results = ["x", "y", "y", "z"].map((providerOutput) =>
    graded({ providerOutput }, providerOutput === "y"),
  );
  const read = await result(jsonLines(results));
  expect([read.dataset.size, valuesOf(read).pass_rate]).toEqual([3, 1 / 3]);
  expect(await result(jsonLines(results.toReversed()))).toEqual(read);
});

const assertion = { type: "similar", value: "{{ expected }}", threshold: 0.9 };
const strict = {
  description: "a",
  vars: { expected: "Paris", answer: "Lyon" },
  assert: [assertion],
};
const logWith = (test, success) => jsonLines([graded(test, success), graded({ description: "b" })]);

test.each([
  ["threshold", { assert: [{ ...assertion, threshold: 0.1 }] }],
  ["weight", { assert: [{ ...assertion, weight: 0 }] }],
  ["list of assertions", { assert: [] }],
  ["test's threshold", { threshold: 0 }],
  ["expected answer in a var", { vars: { ...strict.vars, expected: "Lyon" } }],
])("a weakened %s is no fix", async (_, change) => {
  expect(
    await codesAgainst(logWith(strict, false), logWith({ ...strict, ...change }, true)),
  ).toEqual([2, 2]);
});

test("a changed output is still the same test", async () => {
  const changed = {
    ...strict,
    vars: { ...strict.vars, answer: "Paris" },
    providerOutput: "Paris",
  };
  expect(await codesAgainst(logWith(strict, false), logWith(changed, true))).toEqual([0, 0]);
});
