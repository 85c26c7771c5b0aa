import {
  bucket,
  bucketed,
  gather,
  InputError,
  type Row,
  scanRows,
  type TextColumn,
} from "@evalkit/core";
import type { Rows } from "./rows.ts";

/** Scores that put the lowest rank first, whichever way scores are taken. */
export function ranksAsScores(ranks: Float64Array, lowerIsBetter = false): Float64Array {
  return lowerIsBetter ? ranks : ranks.map((rank) => -rank);
}

function byQuery(queries: TextColumn, values: Float64Array): Float64Array[] {
  const rows = bucketed(queries.codes, queries.values.length);
  return queries.values.map((_, query) => gather(values, bucket(rows, query)));
}

/** 1, 2, 3… or 0, 1, 2…, in any order. */
function isNumbering(values: Float64Array): boolean {
  const sorted = values.toSorted();
  return sorted[0] <= 1 && sorted.every((value, index) => value === sorted[0] + index);
}

const neverRises = (values: Float64Array): boolean =>
  values.every((value, index) => index === 0 || value <= values[index - 1]);

/**
 * Whether the last of three fields is MS MARCO's rank, or else a score. A wrong guess would reverse
 * the ranking, so whole numbers that could be either are refused.
 */
export function holdsRanks(name: string, queries: TextColumn, values: Float64Array): boolean {
  if (values.some((value) => value < 0 || !Number.isInteger(value))) return false;
  const lists = byQuery(queries, values);
  const isNumbered = lists.every(isNumbering);
  const falls = lists.every(neverRises);
  if (isNumbered !== falls || lists.every(({ length }) => length === 1)) return isNumbered;
  throw new InputError(
    `${name}: cannot tell whether the third field is a rank or a score, as its whole numbers ${falls ? "count down to the last result" : "neither number each query's results nor fall down the file"}`,
    'Say which in a first line: "qid pid rank" or "qid pid score".',
  );
}

/** The ranks that the file gives its first `limit` rows. What is no number is NaN. */
export function statedRanks({ table, size, rankColumn }: Rows, limit = size): Float64Array {
  if (rankColumn === undefined) return new Float64Array();
  const ranks = new Float64Array(Math.min(size, limit));
  function read(row: Row, index: number): void {
    ranks[index] = Number.parseFloat(row.text(rankColumn as number));
  }
  scanRows(table, read, ranks.length);
  return ranks;
}

/** `qid pid score rank` has as many fields as ColBERT's `qid pid rank score`. */
export function refuseRankLast(rows: Rows): void {
  const { table, first, scores } = rows;
  const isRankLike = (values: Float64Array) => {
    if (!values.every(Number.isInteger)) return false;
    const lists = byQuery(first, values);
    return lists.every(isNumbering) && !lists.every(neverRises);
  };
  if (!isRankLike(scores) || isRankLike(statedRanks(rows))) return;
  throw new InputError(
    `${table.name}: the fourth field looks like a rank, where ColBERT's ranking has the score`,
    'Name the fields in a first line, such as "qid pid score rank".',
  );
}
