// A mean leaves out what was lost, so the gate has to look for it.
import { expect, test } from "vitest";
import {
  ESTABLISHED,
  failing,
  qrelsFor,
  runWith,
  table,
  upTo,
  withBaseline,
} from "./changed-runs.ts";

const SEARCH = ["analyze-results", "run.txt", "--qrels", "qrels.txt"];

test("a run that lacks queries fails, even those that scored little", async () => {
  const ranks = upTo(20).map((at) => (at < 14 ? 1 : 50));
  const { check } = await withBaseline(SEARCH, {
    "qrels.txt": qrelsFor(20),
    "run.txt": runWith(ranks),
  });
  expect(await check({ "run.txt": runWith(ranks.slice(0, 14)) }, ...ESTABLISHED)).toMatchObject(
    failing(/6 of the queries that the baseline answered have lost results/),
  );
});

test("a log whose worst samples lost their scores fails, though its mean rose", async () => {
  const log = (scores) =>
    scores
      .map(
        (acc, doc_id) =>
          `${JSON.stringify({ doc_id, doc: {}, target: "a", filtered_resps: [], metrics: ["acc"], acc })}\n`,
      )
      .join("");
  // These were never in the mean, and so make the loss no smaller.
  const ungraded = Array(96).fill(null);
  const { check } = await withBaseline(["analyze-results", "log.jsonl"], {
    "log.jsonl": log([1, 1, 0, 0, ...ungraded]),
  });
  const run = await check({ "log.jsonl": log([1, 1, null, null, ...ungraded]) });
  expect(run).toMatchObject(failing(/2 of the items that the baseline answered have lost results/));
  expect(run.stdout).not.toContain("newly fixed");
  // Half of the scores are lost, so the mean may have fallen by a half.
  const tolerating = async (amount) => (await check({}, "--tolerance", `acc=${amount}`)).code;
  expect([await tolerating(0.49), await tolerating(0.5)]).toEqual([1, 0]);
});

test("items that lost their failing repeats fail, though fewer repeats for all may pass", async () => {
  const repeated = (scoresOfItem) =>
    table(
      "id,repeat,score",
      upTo(20).flatMap((item) => scoresOfItem(item).map((score, at) => `t${item},${at},${score}`)),
    );
  const { check } = await withBaseline(["analyze-results", "s.csv"], {
    "s.csv": repeated(() => [1, 0, 0]),
  });
  const run = await check({ "s.csv": repeated((item) => (item === 7 ? [1, 0, 0] : [1])) });
  expect(run).toMatchObject(
    failing(/19 of the items that the baseline answered have lost results/),
  );
  expect(run.stdout).toContain("s has fewer than 3 scored repeats of 19 items");
  expect((await check({ "s.csv": repeated(() => [1, 0]) })).code).toBe(0);
  const oneMore = repeated((item) => (item === 7 ? [1, 0, 0, 1] : [1, 0, 0]));
  expect((await check({ "s.csv": oneMore })).code).toBe(0);
  const keptByNewItem = `${repeated(() => [1]).trimEnd()}\nnew,0,1\nnew,1,1\nnew,2,1\n`;
  expect(await check({ "s.csv": keptByNewItem })).toMatchObject(failing(/20 of the items/));
});

test("a score's lost repeats fail, whatever the other scores' repeats", async () => {
  const log = (scoresOfItem) => {
    const results = upTo(20).flatMap((item) =>
      scoresOfItem(item).map((faithful, repeat) => ({
        ...{ promptIdx: 0, prompt: { label: "p" }, provider: { id: "echo" } },
        testCase: { description: `test ${item}`, assert: [{ type: "contains", value: "a" }] },
        ...{ success: true, score: 1, namedScores: { faithful, tone: [1][repeat] } },
      })),
    );
    return JSON.stringify({ evalId: "e", results: { version: 3, results } });
  };
  const { check } = await withBaseline(["analyze-results", "s.json"], {
    "s.json": log(() => [1, 0, 0]),
  });
  const run = await check({
    "s.json": log((item) => (item === 7 ? [1, 0, 0] : [1, undefined, undefined])),
  });
  expect(run).toMatchObject(failing(/19 of the items/));
  expect(run.stdout).toContain("p has fewer than 3 scored repeats of 19 items");
  // The further repeats of pass_rate and score do not make up for them.
  const longer = log((item) => upTo(5).map((at) => (item === 7 || at === 0 ? 1 : undefined)));
  expect(await check({ "s.json": longer })).toMatchObject(failing(/19 of the items/));
});
