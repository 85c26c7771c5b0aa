import { type Chart, counted, groupBy } from "@evalkit/core";
import type { AggregateRow, DatasetRow, Leaderboard, LeaderboardRow } from "../leaderboard.ts";
import { contestName, leaderboardFinding } from "../view-findings.ts";
import { boundsText, flagText, percentText } from "../wording.ts";
import { type Cell, dataTable } from "./data-table.ts";
import { figure } from "./figures.ts";
import { intervalBar, RATE_SPAN } from "./interval-bar.ts";
import { cards, facts, type Html, heading, html, noteList, section } from "./markup.ts";

const DIAGNOSTICS = ["wall seconds", "efficient", "status"];
const OPEN_DATASETS = 3;
const PARETO: Chart = {
  shape: "dots",
  title: "Speed and quality",
  reading: "Nearer the top left is better; the line joins the efficient methods.",
  x: { fields: ["seconds"], label: "Wall time (s)" },
  y: { fields: ["score"], label: "Score" },
};

function diagnostics({ wall_seconds, pareto_efficient, status }: LeaderboardRow): Cell[] {
  return [wall_seconds, flagText(pareto_efficient), status];
}

function paretoFigures(rows: AggregateRow[]): Html[] {
  const points = rows
    .filter(({ pareto_efficient }) => pareto_efficient !== null)
    .map((row) => ({
      name: row.algorithm_name,
      seconds: row.wall_seconds,
      score: row.mean_score,
      efficient: row.pareto_efficient,
    }));
  return points.length > 0
    ? [figure("pareto", { chart: PARETO, points }, contestName(rows[0]))]
    : [];
}

function aggregateTable(rows: AggregateRow[]): Html {
  return dataTable({
    title: contestName(rows[0]),
    columns: ["method", "rank", "mean score", "coverage", ...DIAGNOSTICS, "method id"],
    rows: rows.map((row) => [
      row.algorithm_name,
      row.rank,
      row.mean_score,
      row.coverage,
      ...diagnostics(row),
      html`<code title="${row.algorithm_id}">${row.algorithm_id.slice(0, 12)}</code>`,
    ]),
    open: true,
  });
}

function intervalCells({
  score,
  ci_lower = null,
  ci_upper = null,
  uncertainty_status,
}: DatasetRow): Cell[] {
  const estimate = { value: score, lower: ci_lower, upper: ci_upper };
  const text = ci_lower === null ? (uncertainty_status ?? null) : boundsText(estimate);
  return [text, intervalBar(estimate, RATE_SPAN)];
}

function datasetTables({ per_dataset, intervals }: Leaderboard): Html[] {
  const datasets = groupBy(per_dataset, ({ dataset_name }) => dataset_name);
  const intervalColumns = intervals
    ? [`${percentText(intervals.confidence)} interval`, "0 to 1"]
    : [];
  return [...datasets].map(([title, rows]) =>
    dataTable({
      title,
      columns: ["method", "metric", "rank", "score", ...intervalColumns, ...DIAGNOSTICS],
      rows: rows.map((row) => [
        row.algorithm_name,
        row.metric,
        row.rank,
        row.score,
        ...(intervals ? intervalCells(row) : []),
        ...diagnostics(row),
      ]),
      open: datasets.size <= OPEN_DATASETS,
    }),
  );
}

export function leaderboardView(leaderboard: Leaderboard): Html {
  const { benchmark_id, protocol_id, result_sha256, intervals, notes } = leaderboard;
  const contests = [...groupBy(leaderboard.aggregate, contestName).values()];
  const provenance = facts([
    ["Intervals", intervals ? `${counted(intervals.rounds, "round")}, seed ${intervals.seed}` : ""],
    ["Protocol", html`<code>${protocol_id}</code>`],
    ["Result SHA-256", html`<code>${result_sha256}</code>`],
  ]);
  return html`${[
    heading(`evalkit leaderboard: ${benchmark_id}`, leaderboardFinding(leaderboard)),
    section(
      "Rankings",
      contests.map(aggregateTable),
      "Scores, ranks and coverage are as published.",
    ),
    section("Speed and quality", cards(contests.flatMap(paretoFigures)), notes[0]),
    section("By dataset", datasetTables(leaderboard)),
    section("Notes", [...noteList(notes), provenance]),
  ]}`;
}
