import { type Chart, counted } from "@evalkit/core";
import type { Grid } from "../grid.ts";
import {
  type AggregateRow,
  datasetRankings,
  estimateOf,
  type Leaderboard,
  leaderboardSummary,
  rankings,
} from "../leaderboard.ts";
import { figure } from "./figures.ts";
import { gridTable, gridTables } from "./grid-table.ts";
import { intervalBar, RATE_SPAN } from "./interval-bar.ts";
import { cards, type Html, html, section } from "./markup.ts";
import { type Outputs, outputs } from "./outputs.ts";

const OPEN_DATASETS = 3;
const PARETO: Chart = {
  shape: "dots",
  title: "Speed and quality",
  reading: "Nearer the top left is better; the line joins the efficient methods.",
  x: { fields: ["seconds"], label: "Wall time (s)" },
  y: { fields: ["score"], label: "Score" },
};

function paretoFigures([rows, { caption }]: [AggregateRow[], Grid]): Html[] {
  const points = rows
    .filter(({ pareto_efficient }) => pareto_efficient !== null)
    .map((row) => ({
      name: row.algorithm_name,
      seconds: row.wall_seconds,
      score: row.mean_score,
      efficient: row.pareto_efficient,
    }));
  return points.length > 0 ? [figure("pareto", { chart: PARETO, points }, caption)] : [];
}

/** Where there are intervals, each is also drawn. */
function datasetTables(board: Leaderboard): Html[] {
  return datasetRankings(board).map(([rows, grid], _, { length }) => {
    const isOpen = length <= OPEN_DATASETS;
    if (!board.intervals) return gridTable(grid, undefined, isOpen);
    const at = grid.header.indexOf("score") + 1;
    const bar = (row: number) => intervalBar(estimateOf(rows[row]), RATE_SPAN);
    const header = grid.header.toSpliced(at, 0, "0 to 1");
    return gridTable({ ...grid, header }, (cells, row) => cells.toSpliced(at, 0, bar(row)), isOpen);
  });
}

export function leaderboardOutputs(board: Leaderboard): Outputs {
  const { command, protocol_id, result_sha256, intervals, notes } = board;
  const contests = rankings(board);
  const tables = gridTables(contests.map(([, grid]) => grid));
  return outputs(command, board, {
    ...leaderboardSummary(board),
    sections: [
      section("Rankings", tables, "Scores, ranks and coverage are as published."),
      section("Speed and quality", cards(contests.flatMap(paretoFigures)), notes[0]),
      section("By dataset", datasetTables(board)),
    ],
    facts: [
      [
        "Intervals",
        intervals ? `${counted(intervals.rounds, "round")}, seed ${intervals.seed}` : "",
      ],
      ["Protocol", html`<code>${protocol_id}</code>`],
      ["Result SHA-256", html`<code>${result_sha256}</code>`],
    ],
  });
}
