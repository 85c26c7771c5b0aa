import fc from "fast-check";
import { expect, test } from "vitest";
import { codesAgainst, jsonLines, result, run, valuesOf } from "./harness-logs.ts";

const sample = (doc_id, filter, scores) => ({
  doc_id,
  doc: { question: `q${doc_id}`, subject: doc_id % 2 ? "odd" : "even" },
  target: "7",
  filtered_resps: ["7"],
  filter,
  metrics: Object.keys(scores),
  ...scores,
});

test("each filter has a metric, which is the mean in any order of the lines", async () => {
  const scores = fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 1, maxLength: 6 });
  const holds = async (given) => {
    const samples = ["strict-match", "flexible-extract"].flatMap((filter, at) =>
      given.map((pair, id) => sample(id, filter, { exact_match: Number(pair[at]) })),
    );
    const share = (at) => given.filter((pair) => pair[at]).length / given.length;
    const read = await result(jsonLines(samples));
    expect(valuesOf(read)).toEqual({
      "exact_match,strict-match": share(0),
      "exact_match,flexible-extract": share(1),
    });
    expect(await result(jsonLines(samples.toReversed()))).toEqual(read);
  };
  await fc.assert(fc.asyncProperty(scores, holds), { numRuns: 3 });
});

test("a filter's metric can be required, and a document's field sliced", async () => {
  const samples = [0, 1].flatMap((id) => [
    sample(id, "a", { acc: id }),
    sample(id, "b", { acc: 0 }),
  ]);
  const read = await result(
    jsonLines(samples),
    "s.jsonl",
    "--slice",
    "subject",
    "--require",
    "acc,a[subject=odd]>=1",
  );
  expect(read.breakdowns.subject.map(({ metrics }) => metrics["acc,a"].value)).toEqual([0, 1]);
});

test("what the harness does not average is left out, with a note", async () => {
  const read = await result(
    jsonLines([sample(0, "none", { perplexity: -2.5, acc: "True", f1: [1, 0] })]),
  );
  expect(valuesOf(read)).toEqual({ acc: 1 });
  expect(read.notes[0]).toContain('"perplexity", "f1"');
});

test("two tasks in one file are refused, and so is another task's document", async () => {
  const one = sample(0, "none", { acc: 1 });
  expect((await run(jsonLines([one, one]))).stderr).toContain("doc_id 0 is scored a second time");
  expect(await codesAgainst(jsonLines([one]), jsonLines([{ ...one, doc: {} }]))).toEqual([2, 2]);
});
