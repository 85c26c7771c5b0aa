import {
  type ItemTable,
  lastSystem,
  type Place,
  type Result,
  type Scalar,
  USAGE_COUNTS,
  withCommas,
} from "@evalkit/core";
import { breakdownGrids, type Extent } from "./breakdown-grid.ts";
import { comparisonGrids, sliceDifferenceGrids } from "./differences.ts";
import type { Finding } from "./finding.ts";
import { gatedFinding, gateGrid, gateNotesOf, type JudgedRun } from "./gate-summary.ts";
import { type Grid, RANK, rankByPlace } from "./grid.ts";
import { moveGrids } from "./moves.ts";
import {
  countText,
  hasValue,
  isDeciding,
  isShown,
  namesIn,
  notesOf,
  shownMetrics,
  titleOf,
} from "./outline.ts";
import { hasSeveralReferences, paperTables, showsEachDataset } from "./paper-table.ts";
import { repeatGrids } from "./repeats.ts";
import { SHORT_BREAKDOWN } from "./weakness.ts";
import { decimalsOf, estimateText, shortened } from "./wording.ts";

/** A result in words and small tables, ready for the terminal or Markdown. */
export interface Summary {
  title: string;
  finding?: Finding;
  grids: Grid[];
  /** LaTeX prints these alone. Markdown leads with them if they say what the grids cannot. */
  paper?: { tables: Grid[]; isLeading: boolean };
  notes: string[];
}

export type SummaryWithFinding = Summary & { finding: Finding };

const SYSTEMS_SIDE_BY_SIDE = 3;
const ESSENTIAL_ROWS = 8;
const ITEM_ROWS = { essential: 5, most: 20 };
const CELL_LENGTH = 64;

/** Many systems become rows. Then the last and its reference matter most, and in brief the first metrics. */
function turned(result: Result, { header, rows }: Grid, extent: Extent): Grid {
  const { name: last } = lastSystem(result);
  const rival = result.comparisons.find(({ system }) => system === last)?.reference;
  const order = ([name]: string[]) =>
    extent === "full"
      ? 0
      : -Number(name === result.guide.headline) - Number(isDeciding(result, name));
  const lines = [["system", ...header.slice(1)], ...rows.toSorted((a, b) => order(a) - order(b))];
  return {
    header: lines.map(([name]) => name),
    rows: result.systems.map((_, index) => lines.map((line) => line[index + 1])),
    ranks: result.systems.map(({ name, built_in }, at) => {
      if (name === last || name === rival) return RANK.essential;
      return built_in ? RANK.useful : rankByPlace(at, ESSENTIAL_ROWS);
    }),
    overflow: extent === "full" ? "continue" : "omit",
  };
}

/** In brief, the only counts are what the answers cost. */
function metricGrid(result: Result, extent: Extent): Grid {
  const { systems } = result;
  const counts = namesIn(systems, "counts").filter(
    (name) => extent === "full" || USAGE_COUNTS.includes(name),
  );
  const isSideBySide = systems.length <= SYSTEMS_SIDE_BY_SIDE;
  const metrics = shownMetrics(result)
    .filter((name) => isSideBySide || hasValue(systems, name))
    .filter((name) => extent === "full" || isShown(result, name));
  const deciding = metrics.filter((name) => isDeciding(result, name));
  const grid: Grid = {
    header: ["metric", ...systems.map(({ name }) => name)],
    rows: [
      ...metrics.map((name) => [
        name,
        ...systems.map((system) => estimateText(system.metrics[name], decimalsOf(result))),
      ]),
      ...counts.map((name) => [name, ...systems.map((system) => countText(system, name))]),
    ],
    ranks: [
      ...metrics.map((name) =>
        deciding.includes(name)
          ? rankByPlace(deciding.indexOf(name), ESSENTIAL_ROWS)
          : RANK.useful + 0.5,
      ),
      ...counts.map(() => RANK.note),
    ],
    overflow: "continue",
  };
  return isSideBySide ? grid : turned(result, grid, extent);
}

const cellText = (cell: Scalar): string =>
  typeof cell === "number" ? withCommas(cell) : shortened(String(cell ?? ""), CELL_LENGTH);

function itemGrid({ title, columns, size, preview }: ItemTable): Grid {
  const rows = preview().slice(0, ITEM_ROWS.most);
  return {
    caption: title,
    header: [...columns],
    rows: rows.map((row) => row.map(cellText)),
    size,
    ranks: rows.map((_, place) => rankByPlace(place, ITEM_ROWS.essential)),
    overflow: "omit",
  };
}

/** A brief one is for `firstScreen` to cut. `commandLine` is the one that was typed. */
export function summaryOf(run: JudgedRun, extent: Extent = "full", commandLine?: string): Summary {
  const { result, tables = [], gates = [], sinceBaseline, reuseNotes = [] } = run;
  const placed = (place: Place) =>
    tables.filter(({ layout, size }) => layout?.place === place && size > 0);
  return {
    title: titleOf(result),
    finding: gatedFinding(run, commandLine),
    grids: [
      ...(gates.length > 0 ? [gateGrid(gates), ...moveGrids(sinceBaseline?.movedTable)] : []),
      ...placed("lead").map(itemGrid),
      metricGrid(result, extent),
      ...repeatGrids(result),
      ...placed("figures").map(itemGrid),
      ...comparisonGrids(result, extent),
      ...placed("moves").flatMap(moveGrids),
      ...breakdownGrids(result, extent),
      ...sliceDifferenceGrids(result, SHORT_BREAKDOWN),
    ],
    paper: {
      tables: paperTables(result),
      isLeading: showsEachDataset(result) || hasSeveralReferences(result),
    },
    notes: [
      ...(gates.length > 0 ? gateNotesOf(run) : []),
      ...reuseNotes,
      ...notesOf(result, extent === "brief"),
    ],
  };
}
