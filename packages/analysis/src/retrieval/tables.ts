import { type ItemTable, indices, itemTable, type Scalar, thinned } from "@evalkit/core";
import type { Numbers, Scores } from "@evalkit/engine";
import { ROUNDING } from "@evalkit/stats";
import { type Column, columnTable, numberColumn, type Section } from "../tables/column-table.ts";
import { USUAL_QUERY_METRICS } from "./metrics/index.ts";
import { relevantCount } from "./query.ts";
import type { Judgments, Run } from "./run.ts";

export interface ScoredQueries extends Run, Scores {
  values: Numbers;
  /** Each query's value on the headline metric. Charts and previews go by it. */
  headlineValues: Float64Array;
}

const PER_QUERY = { name: "per_query", title: "Queries, worst first" };

/** One query has no mean. */
const queryColumn = (metric: string): string => metric.replace(/^mean_/, "");

/** With a reference, the worst query is the one that fell most. */
export function perQueryTable(
  runs: ScoredQueries[],
  reference: ScoredQueries | undefined,
  judgments: Judgments,
): ItemTable {
  function sectionOf({ name, queries, values, headlineValues }: ScoredQueries): Section {
    const columns: Column[] = [
      { name: "query_id", values: judgments.rows.first.values, at: (query) => query },
      { name: "retrieved", at: (query) => queries[query].results.length },
      { name: "relevant", at: (query) => relevantCount(queries[query]) },
      ...Object.entries(values).map(([metric, own]) => numberColumn(queryColumn(metric), own)),
      ...Object.entries(reference?.values ?? {}).map(([metric, theirs]) => ({
        name: `${queryColumn(metric)}_delta`,
        at: (query: number) => values[metric][query] - theirs[query],
      })),
    ];
    const badness = (query: number) =>
      (reference?.headlineValues[query] ?? 0) - headlineValues[query];
    return { system: name, rows: indices(queries.length), columns, badness };
  }
  const headline = queryColumn(Object.keys(runs[0].values)[0]);
  const layout = { first: ["query_id", `${headline}_delta`, headline] };
  return columnTable({ ...PER_QUERY, layout }, runs.map(sectionOf));
}

/** How each query's headline value changed, and how many fell and rose. */
export function queryCurves(
  run: ScoredQueries,
  reference: ScoredQueries,
  { rows }: Judgments,
): Record<string, Record<string, Scalar>[]> {
  const changes = rows.first.values
    .map((query, at) => ({
      query,
      delta: run.headlineValues[at] - reference.headlineValues[at],
    }))
    .sort((a, b) => a.delta - b.delta);
  const points = changes.map((change, rank) => ({
    position: (rank + 1) / changes.length,
    ...change,
  }));
  const worse = changes.filter(({ delta }) => delta < -ROUNDING).length;
  const better = changes.filter(({ delta }) => delta > ROUNDING).length;
  return {
    query_differences: thinned(points, ({ position, delta }) => [position, delta]),
    query_moves: [{ worse, better, same: changes.length - worse - better }],
  };
}

const metricColumns = USUAL_QUERY_METRICS.map(queryColumn);

/** Pairs have no queries, but the command always writes the same files. */
export const NO_QUERIES = itemTable(
  { ...PER_QUERY, columns: ["query_id", "retrieved", "relevant", ...metricColumns] },
  [],
);
