import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, ROOT, resultOf } from "@evalkit/scripts/testing";
import { startServe } from "@evalkit/scripts/testing/server";
import { expect, onTestFinished, test } from "vitest";
import { EVALUATIONS } from "../src/evaluations.ts";
import * as library from "../src/index.ts";

const { analyzeResults, InputError, scoreMapping, scoreRepair } = library;
const fixture = (name) => join(ROOT, "fixtures", name);
const [SCORES, REFERENCE] = ["scores.csv", "reference.csv"].map(fixture);
const [DIRTY, CLEAN] = ["repair/dirty.csv", "repair/clean.csv"].map(fixture);

test.each([
  [() => analyzeResults(SCORES, { treshold: 0.9 }), "the nearest is threshold"],
  [() => analyzeResults(SCORES, { threshold: "high" }), "--threshold"],
  [() => analyzeResults(Promise.resolve(SCORES)), "promise"],
  [() => scoreMapping({ conventionBudget: -5 }), "--convention-budget is -5"],
  [() => scoreRepair(DIRTY, CLEAN, "knn", { planner: "no-op" }), "both"],
  [() => library.evaluate("heuristic", { size: 5 }), "--gold"],
])("call %# is refused", async (call, message) => {
  await expect(call()).rejects.toThrow(InputError);
  await expect(call()).rejects.toThrow(message);
});

test("an option that takes a list also takes one value", async () => {
  const { breakdowns } = await analyzeResults(SCORES, { slice: "label" });
  expect(breakdowns.label.map(({ key }) => key)).toEqual(["0", "1"]);
});

test.each([
  [["run-gold", "--n", "5", "--planner", "knn"], () => library.evaluate("knn", { n: 5 })],
  [
    ["run-real", "--dirty", DIRTY, "--clean", CLEAN, "--planner", "grounded"],
    () => scoreRepair(DIRTY, CLEAN, "grounded"),
  ],
  [
    ["run-suite", "--suite", fixture("repair/suite.csv"), "--seeds", "1"],
    () => library.scoreSuite(undefined, { suite: fixture("repair/suite.csv"), seeds: 1 }),
  ],
  [
    ["calibration", fixture("cleaning/answers.csv")],
    () => library.scoreCalibration(fixture("cleaning/answers.csv")),
  ],
  [["pii", "--planner", "heuristic"], () => library.scorePii("heuristic")],
  [["mapping", "--steps", "none"], () => scoreMapping({ steps: [] })],
])("%j gives the library's result", async (args, call) => {
  expect(await call()).toEqual(await resultOf(args));
});

test("the command, the library and the page give one result", async () => {
  const server = await startServe(folderWith());
  onTestFinished(() => void server.stop());
  const form = new FormData();
  form.set("scores", new File([readFileSync(SCORES)], "scores.csv"));
  form.set("reference", new File([readFileSync(REFERENCE)], "reference.csv"));
  form.set("threshold", "0.6");
  const reply = await fetch(`${server.url}analyze-results`, { method: "POST", body: form });
  const messages = (await reply.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const parts = messages.filter(({ file }) => file?.endsWith(".json"));
  const text = parts.map((part) => part.text).join("");

  const flags = ["--reference", REFERENCE, "--threshold", "0.6"];
  const fromCommand = await resultOf(["analyze-results", SCORES, ...flags]);
  expect(JSON.parse(text)).toEqual(fromCommand);
  expect(await analyzeResults(SCORES, { reference: REFERENCE, threshold: 0.6 })).toEqual(
    fromCommand,
  );
});

test("gates are judged, and saved runs compared", async () => {
  const [before, after] = [folderWith(), folderWith()];
  await resultOf(["mapping", "--output-dir", before]);
  await resultOf(["mapping", "--steps", "none", "--output-dir", after]);
  const { gates } = await library.compareRuns(before, after, { check: true });
  expect(gates[0]).toMatchObject({ name: "points.accuracy", passed: false });
});

test.each(Object.keys(EVALUATIONS))("%s has one name for its files", async (command) => {
  const { stem, declaration } = EVALUATIONS[command];
  expect((await declaration()).stem).toBe(stem);
});
