import { InputError, quoted, textAt } from "@evalkit/core";
import { statedRanks } from "../input/ranks.ts";
import { placesOf, type Rows } from "../input/rows.ts";
import { directionHint } from "../warnings.ts";
import { perQuery } from "./query-columns.ts";
import type { RankingRules, Run } from "./run.ts";

// These nearly always show that the ranks agree, and the rest are then not read.
const FIRST_ROWS = 1000;

/** Two runs in one file would be ranked as one list. */
export function assertOneTagPerQuery(rows: Rows): void {
  const { first: queries, runTags } = rows;
  if (!runTags || runTags.values.length === 1) return;
  const row = perQuery(rows, runTags);
  if (typeof row !== "number") return;
  const firstRow = queries.codes.indexOf(queries.codes[row]);
  const tags = [firstRow, row].map((one) => quoted(textAt(runTags, one)));
  throw new InputError(
    `${placesOf(rows, [row])}: query ${quoted(textAt(queries, row))} has two run tags, ${tags.join(" and ")}`,
    {
      text: "Give each run as a file of its own. To compare two, name one with --reference.",
      options: ["reference"],
    },
  );
}

/** Whether the ranks, as far as they go, put a better score first anywhere, or else a worse one. */
function compareRanks({ rows: { scores }, queries }: Run, ranks: Float64Array) {
  let isOpposed = false;
  for (const { results } of queries) {
    for (let at = 1; at < results.length; at++) {
      const [better, worse] = [results[at - 1], results[at]];
      if (better >= ranks.length || scores[better] === scores[worse]) continue;
      if (ranks[better] < ranks[worse]) return "agree";
      isOpposed ||= ranks[better] > ranks[worse];
    }
  }
  return isOpposed ? "oppose" : "silent";
}

/** Refuses a file whose own ranks say, wherever they say anything, that the worst score is first. */
export function assertRanksFitScores(run: Run, lowerIsBetter: boolean): void {
  const { table, rankColumn } = run.rows;
  if (rankColumn === undefined) return;
  if (compareRanks(run, statedRanks(run.rows, FIRST_ROWS)) === "agree") return;
  if (compareRanks(run, statedRanks(run.rows)) !== "oppose") return;
  throw new InputError(
    `${table.name}: the ranks oppose the scores, as every query ranks its ${lowerIsBetter ? "highest" : "lowest"} score first`,
    {
      text: `${directionHint(lowerIsBetter)} Otherwise correct the ranks.`,
      options: ["lowerIsBetter"],
    },
  );
}

/** Whether there were results to put in order, and the scores ordered none of them. */
export function isAllTied({ rows: { scores }, queries }: Run): boolean {
  const lists = queries.map(({ results }) => results).filter(({ length }) => length > 1);
  const isTied = (results: Int32Array) =>
    results.every((row) => scores[row] === scores[results[0]]);
  return lists.length > 0 && lists.every(isTied);
}

/** The ids alone would rank such a run, and they often tell which documents are relevant. */
export function assertScoresDiffer(run: Run, { ties }: RankingRules): void {
  if (ties === "shuffled" || !isAllTied(run)) return;
  throw new InputError(
    `${run.rows.table.name} has no two different scores for any query, so document ids alone would rank it`,
    {
      text: "Ranks are not read: write scores that fall as the rank grows. To score it as a random order, pass --ties shuffled.",
      options: ["ties"],
    },
  );
}
