import {
  type BreakdownRow,
  type Comparison,
  counted,
  firstFew,
  groupBy,
  lastSystem,
  type Result,
} from "@evalkit/core";
import { findingOf } from "./finding.ts";
import { comparedPairs, countText, namesIn, notesOf, pairName, titleOf } from "./outline.ts";
import {
  boundsText,
  changeText,
  confidenceText,
  estimateText,
  keyText,
  pValueText,
  verdictOf,
} from "./wording.ts";

/** A table of display text. */
export interface Grid {
  caption?: string;
  header: string[];
  rows: string[][];
  /** What a terminal does with columns that do not fit: continue them below, or leave them out. */
  overflow?: "continue" | "omit";
}

/** A result in words and small tables, ready for the terminal or Markdown. */
export interface Summary {
  title: string;
  /** Sentences; the first is stressed. */
  finding?: string[];
  grids: Grid[];
  notes: string[];
}

const SYSTEMS_SIDE_BY_SIDE = 3;
const BREAKDOWN_ROWS = 20;
const BREAKDOWN_METRICS = 3;
const BREAKDOWN_COUNTS = 4;

function metricGrid({ systems }: Result): Grid {
  const lines = [
    ["metric", ...systems.map(({ name }) => name)],
    ...namesIn(systems, "metrics").map((name) => [
      name,
      ...systems.map(({ metrics }) => estimateText(metrics[name])),
    ]),
    ...namesIn(systems, "counts").map((name) => [
      name,
      ...systems.map((system) => countText(system, name)),
    ]),
  ];
  if (systems.length <= SYSTEMS_SIDE_BY_SIDE) {
    return { header: lines[0], rows: lines.slice(1), overflow: "continue" };
  }
  return {
    header: ["system", ...lines.slice(1).map(([name]) => name)],
    rows: systems.map((_, index) => lines.map((line) => line[index + 1])),
    overflow: "continue",
  };
}

function differenceGrid(
  result: Result,
  caption: string,
  label: "metric" | "system",
  comparisons: Comparison[],
): Grid {
  return {
    caption,
    header: [label, "change", `${confidenceText(result)} interval`, "p", "difference"],
    rows: comparisons.map((comparison) => [
      comparison[label],
      changeText(comparison.delta),
      boundsText(comparison, changeText),
      pValueText(comparison.p_value),
      verdictOf(result, comparison),
    ]),
  };
}

/** Every metric for the last system compared; with many, a line on the headline for each. */
function comparisonGrids(result: Result): Grid[] {
  const pairs = comparedPairs(result);
  const inFull = (pair: Comparison[]) => differenceGrid(result, pairName(pair[0]), "metric", pair);
  if (pairs.length <= 2) return pairs.map(inFull);

  const { headline } = result.guide;
  const leading = result.comparisons.filter(({ metric }) => metric === headline);
  const byReference = [...groupBy(leading, ({ reference }) => reference)].map(
    ([reference, comparisons]) =>
      differenceGrid(result, `Each against ${reference}, on ${headline}`, "system", comparisons),
  );
  return [...byReference, inFull(pairs[pairs.length - 1])];
}

function breakdownGrid(result: Result, name: string, rows: BreakdownRow[]): Grid {
  const { headline, guarded } = result.guide;
  const present = namesIn(rows, "metrics");
  const leading = [headline, ...guarded].filter((metric) => present.includes(metric));
  const metrics = [...new Set([...leading, ...present])]
    .filter((metric) => rows.some((row) => typeof row.metrics[metric]?.value === "number"))
    .slice(0, BREAKDOWN_METRICS);
  const counts = namesIn(rows, "counts").slice(0, BREAKDOWN_COUNTS);
  return {
    caption: `${rows[0].system} by ${keyText(name)}`,
    header: [keyText(name), ...counts, ...metrics],
    rows: rows.map((row) => [
      row.key,
      ...counts.map((count) => countText(row, count)),
      ...metrics.map((metric) => estimateText(row.metrics[metric])),
    ]),
    overflow: "omit",
  };
}

/** The last system's breakdowns that fit on a screen, and a note that names the others. */
function breakdownsOf(result: Result): Pick<Summary, "grids" | "notes"> {
  const { name: last } = lastSystem(result);
  const grids: Grid[] = [];
  const long: string[] = [];
  for (const [name, all] of Object.entries(result.breakdowns ?? {})) {
    const rows = all.filter(({ system }) => system === last);
    if (rows.length > BREAKDOWN_ROWS)
      long.push(`${keyText(name)} (${counted(rows.length, "row")})`);
    else if (rows.length > 1) grids.push(breakdownGrid(result, name, rows));
  }
  const note = `--output-dir and --json also give the figures by ${firstFew(long)}.`;
  return { grids, notes: long.length > 0 ? [note] : [] };
}

export function summaryOf(result: Result): Summary {
  const { lead, details } = findingOf(result);
  const breakdowns = breakdownsOf(result);
  return {
    title: titleOf(result),
    finding: [lead, ...details],
    grids: [metricGrid(result), ...comparisonGrids(result), ...breakdowns.grids],
    notes: [...notesOf(result), ...breakdowns.notes],
  };
}
