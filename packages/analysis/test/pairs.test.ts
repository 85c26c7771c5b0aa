import { expect, test } from "vitest";
import { analyze, columnOf, csvOf, lines, PAIRS, resultFor, valuesFor } from "./analyzing.ts";

const FOUR = ["a,b,1,0.9", "c,d,0,0.6", "e,f,1,0.5", "g,h,0,0.1"];

test("four pairs give the metrics of hand arithmetic, with a score at the threshold positive", async () => {
  expect(await valuesFor(lines(PAIRS, ...FOUR))).toEqual({
    precision: 2 / 3,
    recall: 1,
    f1: 4 / 5,
    accuracy: 3 / 4,
    average_precision: (1 + 2 / 3) / 2,
    auroc: 3 / 4,
  });
});

test.each([
  [1, 0],
  [0, 1],
])("tied labels %i, %i have average precision 0.5", async (first, second) => {
  const values = await valuesFor(lines(PAIRS, `a,b,${first},0.5`, `c,d,${second},0.5`));
  expect(values).toMatchObject({ average_precision: 0.5, auroc: 0.5 });
});

test("one class has no AUROC or average precision, and says why", async () => {
  const { metrics } = (await resultFor(lines(PAIRS, "a,b,1,0.9", "c,d,1,0.2"))).systems[0];
  const missing = {
    value: null,
    lower: null,
    upper: null,
    reason: "all pairs have the same label",
  };
  expect(metrics).toMatchObject({
    auroc: missing,
    average_precision: missing,
    recall: { value: 0.5 },
  });
});

test("a distance at or below the threshold is positive, and is reported as given", async () => {
  const evaluation = await analyze(lines(PAIRS, "a,b,1,3", "c,d,0,7", "e,f,1,1"), {
    lowerIsBetter: true,
    threshold: 3,
  });
  expect(evaluation.result.systems[0].metrics).toMatchObject({
    f1: { value: 1 },
    auroc: { value: 1 },
  });
  expect(columnOf(evaluation, "errors", "similarity_score")).toEqual(["3", "7", "1"]);
  expect(columnOf(evaluation, "errors", "outcome")).toEqual([
    "true_positive",
    "true_negative",
    "true_positive",
  ]);
});

test("pairs that share an id at either end are one group, unless a column says otherwise", async () => {
  const scores = lines(`${PAIRS},task`, "a,b,1,1,x", "c,b,0,0,y", "d,c,1,1,z", "e,f,0,0,z");
  expect((await resultFor(scores)).resampling).toMatchObject({
    unit: "connected component",
    groups: 2,
  });
  expect((await resultFor(scores, { groupColumn: "task" })).resampling).toMatchObject({
    unit: "task",
    groups: 3,
  });
});

test("all-pairs data has no bounds until its sources are resampled", async () => {
  const ids = [...Array(12).keys()];
  const rows = ids.flatMap((a) =>
    ids.slice(0, a).map((b) => [a, b, Number(a % 4 === b % 4), ((a * b) % 7) / 7]),
  );
  const connected = await resultFor(lines(PAIRS, ...rows));
  expect(connected.systems[0].metrics.auroc.lower).toBeNull();
  expect(connected.notes[0]).toContain("--resample sources");

  const { systems, resampling } = await resultFor(lines(PAIRS, ...rows), { resample: "sources" });
  const { value, lower } = systems[0].metrics.auroc;
  expect(resampling).toMatchObject({ unit: "source cluster", groups: 4 });
  expect(value).toBe(connected.systems[0].metrics.auroc.value);
  expect(lower).toBeLessThan(value);
});

test("a reference matches in any order, repeats by occurrence, and other columns stay out", async () => {
  const evaluation = await analyze(
    lines(`${PAIRS},secret`, "a,b,1,0.8,x", "c,d,0,0.7,x", "", "a,b,1,0.3,x"),
    {
      reference: lines(PAIRS, "c,d,0,0.9", "a,b,1,0.6", "a,b,1,0.5"),
    },
  );
  expect(csvOf(evaluation, "errors")).toBe(
    lines(
      `score_row_index,${PAIRS},outcome,reference_score,score_delta,decision_disagreement`,
      "0,a,b,1,0.8,true_positive,0.6,0.2,false",
      "1,c,d,0,0.7,false_positive,0.9,-0.2,false",
      "2,a,b,1,0.3,false_negative,0.5,-0.2,true",
    ),
  );
});

test.each([
  ["lacks a row", FOUR.slice(1), 'scores.csv, line 2: ("a", "b") has no match in reference.csv'],
  [
    "repeats a row",
    [...FOUR, FOUR[0]],
    'reference.csv, line 6: ("a", "b") has no match in scores.csv',
  ],
  ["has another truth", ["a,b,0,0.9", ...FOUR.slice(1)], "has the truth 1, but 0 in reference.csv"],
])("a reference that %s is refused, naming the row", async (_, rows, message) => {
  await expect(
    analyze(lines(PAIRS, ...FOUR), { reference: lines(PAIRS, ...rows) }),
  ).rejects.toThrow(message);
});

test("several methods are Holm-adjusted, and each keeps its own row indices", async () => {
  const [forward, backward] = [FOUR, FOUR.toReversed()].map((rows) => lines(PAIRS, ...rows));
  const evaluation = await analyze([forward, backward], { reference: forward, name: "mine" });
  expect(evaluation.result.systems.map(({ name }) => name)).toEqual([
    "reference",
    "scores",
    "mine",
  ]);
  // Two methods against the reference, on six metrics.
  expect(evaluation.result.comparisons.filter((one) => "p_value_unadjusted" in one)).toHaveLength(
    12,
  );
  expect(columnOf(evaluation, "errors", "score_row_index").join("")).toBe("01233210");
});

test("the preview starts with the most confident errors", async () => {
  const { tables } = await analyze(
    lines(PAIRS, "a,b,1,0.5", "c,d,0,0.5", "e,f,1,0.1", "g,h,0,0.7"),
  );
  expect(tables[1].preview().map(([row]) => row)).toEqual([2, 3, 1, 0]);
});

test("slices come from the usual columns and those asked for, over their own groups", async () => {
  const scores = lines(
    `${PAIRS},Language,site,other`,
    "a,b,1,0.9,c,,1",
    "c,d,1,0.1,c,x,2",
    "e,f,1,0.9,go,x,3",
  );
  const { breakdowns } = await resultFor(scores, { slice: ["site", "Language"] });
  expect(Object.keys(breakdowns)).toEqual(["language", "site"]);
  expect(breakdowns.site.map(({ key }) => key)).toEqual(["(blank)", "x"]);
  expect(breakdowns.language).toMatchObject([
    {
      key: "c",
      counts: { pairs: 2, groups: 2 },
      metrics: { recall: { value: 0.5, lower: 0, upper: 1 } },
    },
    { key: "go", metrics: { recall: { value: 1, lower: null } } },
  ]);
});

test("slices that differ only in spelling are pointed out", async () => {
  const { notes } = await resultFor(lines(`${PAIRS},language`, "a,b,1,1,Java", "c,d,1,1,java"));
  expect(notes[0]).toBe('"Java", "java" look alike, but are separate slices by language.');
});

test("the ROC curve has every corner of a small file", async () => {
  const { roc } = (await resultFor(lines(PAIRS, ...FOUR))).curves;
  expect(roc.map(({ fpr, tpr }) => [fpr, tpr])).toEqual([
    [0, 0],
    [0, 0.5],
    [0.5, 0.5],
    [0.5, 1],
    [1, 1],
  ]);
});

test("curves of a large file stay small, and keep its area and its counts", async () => {
  const rows = Array.from({ length: 20_000 }, (_, at) => {
    const label = Number(at % 5 === 0);
    return [at % 9, at % 9, label, Math.max(0.5, ((at * 7919) % 10_007) / 10_007 + 0.2 * label)];
  });
  const { curves, systems } = await resultFor(lines(PAIRS, ...rows));
  const { roc, score_histogram } = curves;
  const area = roc
    .slice(1)
    .reduce((sum, { fpr, tpr }, at) => sum + ((fpr - roc[at].fpr) * (tpr + roc[at].tpr)) / 2, 0);
  expect(roc.length).toBeLessThan(400);
  expect(area).toBeCloseTo(systems[0].metrics.auroc.value, 3);
  expect(score_histogram.reduce((sum, { count }) => sum + count, 0)).toBe(20_000);
});

test("the dataset hash follows the truth and the ids, not the scores", async () => {
  const hashWith = async (row) =>
    (await resultFor(lines(PAIRS, row, ...FOUR.slice(1)))).dataset.sha256;
  const [own, rescored, ...others] = await Promise.all(
    [FOUR[0], "a,b,1,0", "a,b,0,0.9", "a,bb,1,0.9"].map(hashWith),
  );
  expect(rescored).toBe(own);
  expect(others).not.toContain(own);
});
