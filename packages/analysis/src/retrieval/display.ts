import {
  type Chart,
  counted,
  lastSystem,
  type MetricDisplay,
  type OwnFinding,
  type Result,
  withCommas,
} from "@evalkit/core";
import { untestedRemarks } from "../untested.ts";

/** How many queries fell and rose against the reference. A mean can hide many of both. */
function querySentences(result: Result): string[] {
  const { name } = lastSystem(result);
  const rows = result.curves?.query_moves?.filter(({ system }) => system === name) ?? [];
  const isUndecided = result.comparisons.some(
    ({ metric, undecided }) => undecided && metric === result.guide.headline,
  );
  // Under a spot check, most queries have only the judge's word.
  if (rows.length === 0 || isUndecided || result.spot_check) return [];
  // There is a row for each dataset.
  const [worse, better, same] = ["worse", "better", "same"].map((move) =>
    rows.reduce((sum, row) => sum + Number(row[move]), 0),
  );
  const all = counted(worse + better + same, "query", "queries");
  return [
    `By ${result.guide.headline}, ${withCommas(worse)} of ${all} got worse and ${withCommas(better)} better.`,
  ];
}

export function describeQueries(result: Result): OwnFinding {
  const untested = untestedRemarks(result, ", which also counts the queries that got worse");
  return { remarks: [...querySentences(result), ...untested] };
}

const DIFFERENCES: Chart = {
  shape: "lines",
  title: "Differences by query",
  reading:
    "Each query's change in the headline metric, from the greatest loss to the greatest gain.",
  x: { fields: ["position"], label: "Share of queries", isRate: true },
  y: { fields: ["delta"], label: "Change" },
  hasSteps: true,
};

/** Papers print four decimals. The usual metrics' names are too wide for them, and leave out k. */
export function queryDisplay(k: number): MetricDisplay {
  const headings = {
    mean_average_precision: "MAP",
    mean_reciprocal_rank: "MRR",
    precision_at_k: `P@${k}`,
    recall_at_k: `R@${k}`,
    ndcg_at_k: `nDCG@${k}`,
  };
  return { decimals: 4, headings, cut: "k", charts: { query_differences: DIFFERENCES } };
}
