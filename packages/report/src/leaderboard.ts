// The document that `leaderboard` writes, as far as a report shows it.
import { counted, groupBy } from "@evalkit/core";
import type { Finding } from "./finding.ts";
import type { Grid } from "./grid.ts";
import type { SummaryWithFinding } from "./summary.ts";
import { boundsText, listText, percentText, rateText } from "./wording.ts";

/** What is added to each published row. Its own keys are passed on untouched. */
interface LeaderboardRow {
  algorithm_id: string;
  algorithm_name: string;
  task_family: string;
  metric: string;
  eligible: boolean;
  rank: number | null;
  wall_seconds: number | null;
  /** "ok", "ineligible", or "failed: " and the error. */
  status: string;
  /** Null for a method that is not eligible or has no recorded time. */
  pareto_efficient: boolean | null;
}

export interface AggregateRow extends LeaderboardRow {
  mean_score: number | null;
  coverage: number | null;
}

interface DatasetRow extends LeaderboardRow {
  dataset_name: string;
  score: number | null;
  /** From the companion, if there is one and it has this row. */
  ci_lower?: number | null;
  ci_upper?: number | null;
  uncertainty_status?: string;
}

export interface Leaderboard {
  schema_version: 1;
  command: "leaderboard";
  benchmark_id: string;
  protocol_id: string;
  result_sha256: string;
  /** How the companion's intervals were drawn. */
  intervals?: { rounds: number; seed: number; confidence: number };
  aggregate: AggregateRow[];
  per_dataset: DatasetRow[];
  notes: string[];
}

function contestName({ metric, task_family }: LeaderboardRow): string {
  return `${metric} (${task_family})`;
}

function namesOf(rows: LeaderboardRow[]): string[] {
  return [...new Set(rows.map(({ algorithm_name }) => algorithm_name))];
}

/** A sentence on the first task and metric, which the protocol lists first. */
function leaderboardFinding({ aggregate }: Leaderboard): Finding {
  const rows = aggregate.filter((row) => contestName(row) === contestName(aggregate[0]));
  const failed = namesOf(aggregate.filter(({ status }) => status.startsWith("failed")));
  const failures =
    failed.length > 0 ? [`${counted(failed.length, "method")} failed: ${listText(failed)}.`] : [];
  const best = rows.reduce((least, { rank }) => Math.min(least, rank ?? least), Number.MAX_VALUE);
  const leaders = rows.filter(({ rank }) => rank === best);
  if (leaders.length === 0) return { lead: "No method here has a rank.", details: failures };

  const efficient = namesOf(rows.filter(({ pareto_efficient }) => pareto_efficient));
  const ranks = leaders.length === 1 ? "has" : "share";
  return {
    lead: `${listText(namesOf(leaders), 3)} ${ranks} rank ${best} on ${contestName(leaders[0])}, with ${rateText(leaders[0].mean_score)}.`,
    details: [
      ...(efficient.length > 0 ? [`Efficient for their time: ${listText(efficient)}.`] : []),
      ...failures,
    ],
  };
}

const DIAGNOSTICS = ["seconds", "efficient", "status"];

function diagnostics({ wall_seconds, pareto_efficient, status }: LeaderboardRow): string[] {
  const efficient = pareto_efficient === null ? "N/A" : pareto_efficient ? "yes" : "no";
  return [wall_seconds?.toFixed(2) ?? "N/A", efficient, status];
}

/** The rows of each task and metric, and their table. */
export function rankings({ aggregate }: Leaderboard): [AggregateRow[], Grid][] {
  return [...groupBy(aggregate, contestName)].map(([caption, own]) => {
    const header = ["method", "rank", "mean score", "coverage", ...DIAGNOSTICS, "method id"];
    const rows = own.map((row) => [
      row.algorithm_name,
      String(row.rank ?? "N/A"),
      rateText(row.mean_score),
      rateText(row.coverage),
      ...diagnostics(row),
      row.algorithm_id.slice(0, 12),
    ]);
    return [own, { caption, header, rows }];
  });
}

export function estimateOf({
  score: value,
  ci_lower: lower = null,
  ci_upper: upper = null,
}: DatasetRow) {
  return { value, lower, upper };
}

const intervalText = (row: DatasetRow): string =>
  estimateOf(row).lower === null ? (row.uncertainty_status ?? "N/A") : boundsText(estimateOf(row));

/** The rows of each dataset, and their table. */
export function datasetRankings({ per_dataset, intervals }: Leaderboard): [DatasetRow[], Grid][] {
  const interval = intervals ? [`${percentText(intervals.confidence)} interval`] : [];
  return [...groupBy(per_dataset, ({ dataset_name }) => dataset_name)].map(([caption, own]) => {
    const header = ["method", "metric", "rank", "score", ...interval, ...DIAGNOSTICS];
    const rows = own.map((row) => [
      row.algorithm_name,
      row.metric,
      String(row.rank ?? "N/A"),
      rateText(row.score),
      ...interval.map(() => intervalText(row)),
      ...diagnostics(row),
    ]);
    return [own, { caption, header, rows }];
  });
}

export function leaderboardSummary(board: Leaderboard): SummaryWithFinding {
  const tables = [...rankings(board), ...(board.intervals ? datasetRankings(board) : [])];
  return {
    title: `${board.command}: ${board.benchmark_id}`,
    finding: leaderboardFinding(board),
    grids: tables.map(([, grid]) => grid),
    notes: board.notes,
  };
}
