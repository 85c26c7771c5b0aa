import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, columnOf, csvOf, lines, RETRIEVAL, resultFor, valuesFor } from "./analyzing.ts";

const file = (...rows) => lines(RETRIEVAL, ...rows);
const reciprocalRank = async (scores, options) =>
  (await valuesFor(scores, options)).mean_reciprocal_rank;

test("graded relevance gives the metrics of hand arithmetic", async () => {
  expect(await valuesFor(file("q,a,0,0.9", "q,b,0.5,0.8", "q,c,2,0.7"), { k: 2 })).toEqual({
    mean_average_precision: (1 / 2 + 2 / 3) / 2,
    mean_reciprocal_rank: 1 / 2,
    precision_at_k: 1 / 2,
    recall_at_k: 1 / 2,
    ndcg_at_k: 0.5 / Math.log2(3) / (2 + 0.5 / Math.log2(3)),
  });
});

test("precision is over k even for a short list, and a query with nothing relevant scores 0", async () => {
  const values = await valuesFor(file("q,a,1,0.9", "r,a,0,0.9"));
  expect(values).toMatchObject({
    precision_at_k: 0.05,
    mean_average_precision: 0.5,
    ndcg_at_k: 0.5,
  });
});

test("scores that differ in the ninth decimal are not tied", async () => {
  expect(await reciprocalRank(file("q,b,0,0.5", "q,a,1,0.500000001"), { ties: "descending" })).toBe(
    1,
  );
});

test("document 7 is not document 007", async () => {
  expect(await reciprocalRank(file("q,7,0,0.9", "q,007,1,0.1"))).toBe(0.5);
});

test("ties rank by id if asked, and a note gives MAP's range", async () => {
  const tied = file("q,b,0,0.5", "q,a,1,0.5");
  expect(await reciprocalRank(tied, { ties: "ascending" })).toBe(1);
  expect(await reciprocalRank(tied, { ties: "descending" })).toBe(0.5);
  expect((await resultFor(tied)).notes.join()).toContain("MAP from 0.5000 to 1.0000");
});

test("tied ids are ordered by code point, as trec_eval orders them", async () => {
  expect(await reciprocalRank(file("q,😀,0,0.5", "q,Ａ,1,0.5"), { ties: "ascending" })).toBe(1);
});

test("distances rank from the smallest", async () => {
  expect(await reciprocalRank(file("q,a,0,9", "q,b,1,2"), { lowerIsBetter: true })).toBe(1);
});

test("a repeated query and document is refused, naming both lines", async () => {
  await expect(analyze(file("q,a,1,0.9", "q,b,0,0.2", "q,a,1,0.3"))).rejects.toThrow(
    'scores.csv, line 4: the query and document ("q", "a") are already at scores.csv, line 2',
  );
});

test("the errors table gives each row its rank, outcome and the reference's view", async () => {
  const evaluation = await analyze(file("q,a,1,0.1", "q,b,0,0.9", "r,a,1,0.8", "r,b,0,0.2"), {
    reference: file("r,b,0,0.2", "r,a,1,0.7", "q,b,0,0.3", "q,a,1,0.4"),
    k: 1,
  });
  expect(csvOf(evaluation, "errors").split("\n").slice(1, -1)).toEqual([
    "0,q,a,1,0.1,2,relevant_below_k,0.4,-0.3,true",
    "1,q,b,0,0.9,1,nonrelevant_in_top_k,0.3,0.6,true",
    "2,r,a,1,0.8,1,relevant_in_top_k,0.7,0.1,false",
    "3,r,b,0,0.2,2,nonrelevant_below_k,0.2,0,false",
  ]);
  expect(columnOf(evaluation, "per_query", "average_precision_delta")).toEqual(["-0.5", "0"]);
  // Each of the two queries is half of the chart's width.
  expect(evaluation.result.curves.query_differences).toMatchObject([
    { position: 0.5, delta: -0.5 },
    { position: 1, delta: 0 },
  ]);
});

test("slices and groups keep queries whole", async () => {
  const scores = lines(
    `${RETRIEVAL},language,assignment`,
    "q,a,1,1,c,x",
    "q,b,0,0,c,y",
    "r,a,0,1,go,x",
    "s,a,1,1,go,x",
  );
  const { breakdowns, notes, resampling } = await resultFor(scores, { groupColumn: "language" });
  expect(resampling.groups).toBe(2);
  expect(Object.keys(breakdowns)).toEqual(["language"]);
  expect(breakdowns.language.map(({ metrics }) => metrics.ndcg_at_k.value)).toEqual([1, 0.5]);
  expect(notes[0]).toContain("No slices by assignment: it varies within a query");
  await expect(analyze(scores, { groupColumn: "assignment" })).rejects.toThrow(
    'line 3: query "q" is in a second group',
  );
});

test("a judged query without results scores 0, and an unjudged one is skipped with a note", async () => {
  const evaluation = await analyze(lines("x Q0 a 1 0.9 run", "q Q0 a 1 0.9 run"), {
    qrels: lines("q 0 a 1", "r 0 a 1"),
  });
  expect(evaluation.result.systems[0].metrics.mean_average_precision.value).toBe(0.5);
  expect(evaluation.result.notes.join()).toContain('skipped 1 query without judgments ("x")');
  expect(columnOf(evaluation, "errors", "score_row_index")).toEqual(["1", ""]);
});

test("a relevant document that was not retrieved counts in the ideal DCG", async () => {
  const values = await valuesFor(lines("q Q0 a 1 0.9 run"), {
    qrels: lines("q 0 a 1", "q 0 b 1"),
    k: 2,
  });
  expect(values).toMatchObject({
    ndcg_at_k: expect.closeTo(0.6131, 4),
    mean_average_precision: 0.5,
  });
});

test("with judgments, ties rank descending, ranks are ignored and negative grades are not relevant", async () => {
  const run = lines(
    "# a comment",
    "q Q0 a 1 5 run",
    "q\tQ0\tb\t2\t5\trun and more",
    "q Q0 c 3 1 run",
  );
  expect(await reciprocalRank(run, { qrels: lines("q 0 a 1", "q 0 b -2") })).toBe(0.5);
});

test("runs with different candidates pair by query", async () => {
  const evaluation = await analyze(lines("q Q0 a 1 2 x", "r Q0 c 1 2 x"), {
    reference: lines("q Q0 b 1 3 y", "q Q0 a 2 1 y"),
    qrels: lines("q 0 a 1", "r 0 c 1"),
  });
  expect(evaluation.result.comparisons[0].delta).toBe(1 - 0.25);
  expect(columnOf(evaluation, "errors", "reference_score")).toEqual(["1", ""]);
});

test("a run and its judgments may be tables, each with its own column names", async () => {
  const qrels = lines("Judgments of round 3", "query-id\tcorpus-id\tscore\tset", "q\tb\t1\t2");
  const options = { qrels, documentColumn: "corpus-id", labelColumn: "score" };
  expect(
    await reciprocalRank(lines("query_id,document_id,similarity_score", "q,a,2", "q,b,1"), options),
  ).toBe(0.5);
  expect(await reciprocalRank(lines("q Q0 a 1 2 x", "q Q0 b 2 1 x"), options)).toBe(0.5);
});

test.each([
  ["q Q0 a 1 nan run", "q 0 a 1", 'scores.csv, line 1: similarity_score is "nan"'],
  ["q Q0 a 1 2 run\nq Q0 b", "q 0 a 1", "scores.csv, line 2: the row has 3 fields"],
  ["q Q0 a 1 2 run", "q Q0 a 1 2 run", "qrels.txt, line 1: the row has 6 fields"],
  ["q Q0 a 1 2 run", "q 0 a 1\nq 0 a 0", "qrels.txt, line 2: the query and document"],
  ["q1 Q0 a 1 2 run", "1 0 a 1", "no query of scores.csv is judged in qrels.txt"],
])("the run %j with judgments %j is refused", async (run, qrels, message) => {
  await expect(analyze(run, { qrels })).rejects.toThrow(message);
});

const someRows = fc.uniqueArray(fc.tuple(fc.nat(3), fc.nat(9), fc.nat(2), fc.nat(3)), {
  minLength: 1,
  maxLength: 30,
  selector: ([query, document]) => `${query} ${document}`,
});

test("MAP equals its definition, with ranks found by counting", async () => {
  const mean = (values) =>
    values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
  await fc.assert(
    fc.asyncProperty(someRows, async (rows) => {
      const precisions = [...new Set(rows.map(([query]) => query))].map((query) => {
        const own = rows.filter((row) => row[0] === query);
        const relevant = own.filter((row) => row[2] > 0);
        const rankIn = (list, row) =>
          list.filter((other) => other[3] > row[3] || (other[3] === row[3] && other[1] <= row[1]))
            .length;
        return mean(relevant.map((row) => rankIn(relevant, row) / rankIn(own, row)));
      });
      expect(
        (await valuesFor(file(...rows), { ties: "ascending" })).mean_average_precision,
      ).toBeCloseTo(mean(precisions), 12);
    }),
  );
});

test("a file scores the same when split into a TREC run and judgments, in another order", async () => {
  await fc.assert(
    fc.asyncProperty(someRows, async (rows) => {
      const run = lines(
        ...rows
          .toReversed()
          .map(([query, document, , score]) => `${query} Q0 ${document} 0 ${score} x`),
      );
      const qrels = lines(
        ...rows.map(([query, document, grade]) => `${query} 0 ${document} ${grade}`),
      );
      const whole = await resultFor(file(...rows), { k: 3 });
      expect((await resultFor(run, { qrels, k: 3, ties: "shuffled" })).systems).toEqual(
        whole.systems,
      );
    }),
  );
});
