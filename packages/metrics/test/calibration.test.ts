import { lastSystem, sourceOf } from "@evalkit/core";
import { resamplingOf } from "@evalkit/stats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluateCalibration, probeAnswers, readAnswers } from "../src/calibration/index.ts";

const SETTINGS = { threshold: 0.5, targetPrecision: 0.95 };
const resultOf = (answers) =>
  evaluateCalibration("mine", answers, SETTINGS, resamplingOf({ rounds: 20 })).result;
const fromRows = (rows) =>
  readAnswers(sourceOf("file", ["confidence,correct", ...rows].join("\n")));

test("row order changes nothing in the result, intervals included", () => {
  const row = fc.tuple(fc.constantFrom(0, 0.3, 0.5, 1), fc.boolean());
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      expect(resultOf(fromRows(rows.toReversed()))).toEqual(resultOf(fromRows(rows)));
    }),
  );
});

test.each([
  [["95,1"], 'line 2: confidence is "95", expected a fraction from 0 to 1'],
  [["0.5,1", ",1"], "line 3: confidence is blank"],
  [["0.5,maybe"], 'line 2: correct is "maybe"'],
  [[], "no rows"],
])("the rows %j are refused", (rows, message) => {
  expect(() => fromRows(rows)).toThrow(message);
});

test("a long curve is thinned for the result, and keeps its ends", () => {
  const rows = Array.from({ length: 1000 }, (_, index) => [index / 1000, index % 2]);
  const curve = resultOf(fromRows(rows)).curves.risk_coverage;
  expect([curve.length, curve[0], curve.at(-1)]).toEqual([
    300,
    { threshold: 0.999, coverage: 0.001, risk: 0 },
    { threshold: 0, coverage: 1, risk: 0.5 },
  ]);
});

function rewriting(answer) {
  const plan = ({ columns: [name], rows }) => {
    const mapping = Object.fromEntries(rows.map(([value]) => [value, answer(value)]));
    return {
      table_operations: [],
      columns: [{ name, operations: [{ op: "canonicalize_categories", mapping }] }],
    };
  };
  return { name: "mine", plan };
}

test("a planner that rewrites every probe to nonsense is always wrong", async () => {
  const { metrics, counts } = lastSystem(
    resultOf(
      await probeAnswers(
        rewriting(() => "?"),
        1,
      ),
    ),
  );
  expect([metrics.aurc.value, metrics.ece.value, counts.typos_unanswered]).toEqual([1, 1, 0]);
});

test("a planner that answers no probe has no rates, rather than perfect ones", async () => {
  const { metrics, counts } = lastSystem(
    resultOf(
      await probeAnswers(
        rewriting((value) => value),
        1,
      ),
    ),
  );
  expect(Object.values(metrics).map(({ value }) => value)).toEqual(Array(7).fill(null));
  expect(counts.typos_unanswered).toBe(counts.typos);
});
