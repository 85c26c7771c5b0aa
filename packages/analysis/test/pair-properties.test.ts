import fc from "fast-check";
import { expect, test } from "vitest";
import { pairMeasure } from "../src/pairs/measure.ts";
import { PAIR_METRICS } from "../src/pairs/metrics/index.ts";
import { lines, PAIRS, resultFor, valuesFor } from "./analyzing.ts";

/** The definitions, pair by pair. */
function naiveMetrics(pairs) {
  const count = (keep) => pairs.filter(keep).length;
  const positives = pairs.filter(({ label }) => label);
  const negatives = pairs.length - positives.length;
  const meanOverPositives = (of) =>
    negatives
      ? positives.reduce((sum, { score }) => sum + of(score), 0) / positives.length
      : Number.NaN;
  const hits = count(({ label, score }) => label && score >= 0.5);
  const called = count(({ score }) => score >= 0.5);
  return [
    hits / called,
    hits / positives.length,
    (2 * hits) / (called + positives.length),
    count(({ label, score }) => Boolean(label) === score >= 0.5) / pairs.length,
    meanOverPositives(
      (cut) =>
        count(({ label, score }) => label && score >= cut) / count(({ score }) => score >= cut),
    ),
    meanOverPositives(
      (cut) =>
        (count(({ label, score }) => !label && score < cut) +
          count(({ label, score }) => !label && score === cut) / 2) /
        negatives,
    ),
  ];
}

const unit = fc.nat(5);
const pairOf = (levels) =>
  fc.record({
    left: unit,
    right: unit,
    label: fc.nat(1),
    score: fc.nat(levels).map((level) => level / levels),
  });
const somePairs = fc.array(pairOf(4), { minLength: 1, maxLength: 30 });
// Enough distinct scores to fill several of the sweep's blocks.
const manyPairs = fc.array(pairOf(10_000), { minLength: 600, maxLength: 700 });
const weightings = fc.array(fc.int32Array({ min: 0, max: 2, minLength: 6, maxLength: 6 }), {
  minLength: 1,
  maxLength: 8,
});

test.each([
  ["groups, with ties", ["left"], somePairs, 200],
  ["sources, with ties", ["left", "right"], somePairs, 200],
  ["groups, with many scores", ["left"], manyPairs, 4],
])(
  "weighting %s equals the naive metrics of physically repeated rows",
  (_, ends, arbitrary, numRuns) => {
    const property = fc.property(arbitrary, weightings, (rows, batch) => {
      const column = (Type, key) => Type.from(rows, (row) => row[key]);
      const pairs = {
        labels: column(Float64Array, "label"),
        scores: column(Float64Array, "score"),
        threshold: 0.5,
      };
      const units = { count: 6, ends: ends.map((end) => column(Int32Array, end)) };
      const expected = batch.map((weights) =>
        naiveMetrics(
          rows.flatMap((row) =>
            Array(
              [...new Set(ends.map((end) => row[end]))].reduce(
                (times, unit) => times * weights[unit],
                1,
              ),
            ).fill(row),
          ),
        ).map((value) => (Number.isNaN(value) ? value : expect.closeTo(value, 10))),
      );
      expect(pairMeasure(pairs, units, PAIR_METRICS.slice(0, 6)).evaluate(batch)).toEqual(expected);
    });
    fc.assert(property, { numRuns });
  },
);

const fileOf = (rows, rename = String) =>
  lines(
    PAIRS,
    ...rows.map(({ left, right, label, score }) => [rename(left), rename(right), label, score]),
  );

test("row order changes nothing in the result, not even a bound or the hash", async () => {
  await fc.assert(
    fc.asyncProperty(somePairs, async (rows) => {
      const reordered = rows.toSorted((a, b) => a.score - b.score || b.left - a.left);
      expect(await resultFor(fileOf(reordered))).toEqual(await resultFor(fileOf(rows)));
    }),
  );
});

test("renamed ids change no metric", async () => {
  const names = ["__proto__", "7", "007", "constructor", "NA", "東京"];
  await fc.assert(
    fc.asyncProperty(somePairs, async (rows) => {
      expect(await valuesFor(fileOf(rows, (id) => names[id]))).toEqual(
        await valuesFor(fileOf(rows)),
      );
    }),
  );
});
