import { type ItemTable, itemTable } from "@evalkit/core";
import { matchRows, UNMATCHED } from "../input/match.ts";
import { type Column, columnTable, type Section } from "../tables/column-table.ts";
import { referenceColumns } from "../tables/reference-columns.ts";
import { QUERY_METRICS, type QueryMetric } from "./query-metrics.ts";
import type { Judgments, Run } from "./run.ts";

/** Indexed by two if the document is relevant, plus one if it is in the top k. */
const OUTCOMES = [
  "nonrelevant_below_k",
  "nonrelevant_in_top_k",
  "relevant_below_k",
  "relevant_in_top_k",
];

const PER_QUERY = { name: "per_query", title: "Queries, worst first" };

/** One query has no mean. */
const queryColumn = (metric: QueryMetric): string => metric.replace(/^mean_/, "");

function judgedRows({ ranks }: Run): Int32Array {
  const rows = new Int32Array(ranks.length);
  let count = 0;
  for (let row = 0; row < ranks.length; row++) if (ranks[row] > 0) rows[count++] = row;
  return rows.subarray(0, count);
}

function errorsSection(run: Run, reference: Run | undefined, k: number): Section {
  const { ranks, gains } = run;
  const { first, second, scores } = run.rows;
  const rows = judgedRows(run);
  const isInTop = (at: number) => ranks[rows[at]] <= k;
  const columns: Column[] = [
    { name: "score_row_index", at: (at) => rows[at] },
    { name: "query_id", values: first.values, at: (at) => first.codes[rows[at]] },
    { name: "document_id", values: second.values, at: (at) => second.codes[rows[at]] },
    { name: "relevance", at: (at) => gains[rows[at]] },
    { name: "similarity_score", at: (at) => scores[rows[at]] },
    { name: "rank", at: (at) => ranks[rows[at]] },
    {
      name: "outcome",
      values: OUTCOMES,
      at: (at) => (gains[rows[at]] > 0 ? 2 : 0) + Number(isInTop(at)),
    },
  ];
  if (reference) {
    const matches = matchRows(run.rows, reference.rows);
    const theirs = (values: ArrayLike<number>, at: number) =>
      matches[rows[at]] === UNMATCHED ? Number.NaN : values[matches[rows[at]]];
    columns.push(
      ...referenceColumns(
        (at) => scores[rows[at]],
        (at) => theirs(reference.rows.scores, at),
        (at) => isInTop(at) !== theirs(reference.ranks, at) <= k,
      ),
    );
  }
  // How far, by ratio of ranks, a document is on the wrong side of the cut.
  const badness = (at: number) =>
    (gains[rows[at]] > 0 ? 1 : -1) * Math.log(ranks[rows[at]] / (k + 0.5));
  return { system: run.name, size: rows.length, columns, badness };
}

export function rankErrorsTable(
  runs: readonly Run[],
  reference: Run | undefined,
  k: number,
): ItemTable {
  const sections = runs.map((run) => errorsSection(run, reference, k));
  return columnTable({ name: "errors", title: "Results, worst first" }, sections);
}

function querySection(
  { name, queries }: Run,
  reference: Run | undefined,
  judgments: Judgments,
): Section {
  const own = (metric: QueryMetric, query: number) => queries[query].metrics[metric];
  const change = (metric: QueryMetric, query: number) =>
    own(metric, query) - (reference?.queries[query].metrics[metric] ?? 0);
  const columns: Column[] = [
    { name: "query_id", values: judgments.rows.first.values, at: (query) => query },
    { name: "retrieved", at: (query) => queries[query].retrieved },
    { name: "relevant", at: (query) => judgments.ideals[query].relevant },
    ...QUERY_METRICS.map((metric) => ({
      name: queryColumn(metric),
      at: (query: number) => own(metric, query),
    })),
    ...(reference ? QUERY_METRICS : []).map((metric) => ({
      name: `${queryColumn(metric)}_delta`,
      at: (query: number) => change(metric, query),
    })),
  ];
  return {
    system: name,
    size: queries.length,
    columns,
    badness: (query) => -change("mean_average_precision", query),
  };
}

export function perQueryTable(
  runs: readonly Run[],
  reference: Run | undefined,
  judgments: Judgments,
): ItemTable {
  return columnTable(
    PER_QUERY,
    runs.map((run) => querySection(run, reference, judgments)),
  );
}

/** Pairs have no queries, but the command always writes the same files. */
export const NO_QUERIES = itemTable(
  {
    ...PER_QUERY,
    columns: ["query_id", "retrieved", "relevant", ...QUERY_METRICS.map(queryColumn)],
  },
  [],
);
