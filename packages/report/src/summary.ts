import { counted, groupBy, type Result, withCommas } from "@evalkit/core";
import {
  boundsText,
  changeText,
  confidenceText,
  estimateText,
  rateText,
  verdictOf,
} from "./wording.ts";

/** A table of display text. */
export interface Grid {
  caption?: string;
  header: string[];
  rows: string[][];
}

/** A result in words and small tables, ready for the terminal or Markdown. */
export interface Summary {
  title: string;
  grids: Grid[];
  notes: string[];
}

function metricGrid({ systems }: Result): Grid {
  const namesIn = (part: "metrics" | "counts") => [
    ...new Set(systems.flatMap((system) => Object.keys(system[part]))),
  ];
  return {
    header: ["metric", ...systems.map(({ name }) => name)],
    rows: [
      ...namesIn("metrics").map((name) => [
        name,
        ...systems.map(({ metrics }) => estimateText(metrics[name])),
      ]),
      ...namesIn("counts").map((name) => [
        name,
        ...systems.map(({ counts }) => (name in counts ? withCommas(counts[name]) : "")),
      ]),
    ],
  };
}

function comparisonGrids(result: Result): Grid[] {
  const pairs = groupBy(
    result.comparisons,
    ({ system, reference }) => `${system} against ${reference}`,
  );
  return [...pairs].map(([caption, comparisons]) => ({
    caption,
    header: ["metric", "change", `${confidenceText(result)} interval`, "p", "difference"],
    rows: comparisons.map((comparison) => [
      comparison.metric,
      changeText(comparison.delta),
      boundsText(comparison, changeText),
      rateText(comparison.p_value),
      verdictOf(result, comparison),
    ]),
  }));
}

function undefinedNotes({ systems }: Result): string[] {
  const gaps = systems
    .flatMap(({ metrics }) => Object.entries(metrics))
    .filter(([, { reason }]) => reason);
  return [...groupBy(gaps, ([, { reason }]) => reason)].map(
    ([reason, entries]) =>
      `N/A for ${[...new Set(entries.map(([name]) => name))].join(", ")}: ${reason}.`,
  );
}

export function summaryOf(result: Result): Summary {
  const { unit, groups, rounds, seed, interval } = result.resampling;
  return {
    title: `${result.command}: ${result.dataset.name} (${withCommas(result.dataset.size)})`,
    grids: [metricGrid(result), ...comparisonGrids(result)],
    notes: [
      `${confidenceText(result)} ${interval} bootstrap intervals, resampling by ${unit} (${counted(groups, "group")}, ${counted(rounds, "round")}, seed ${seed}). They are conditional on this data and grouping.`,
      ...undefinedNotes(result),
      ...result.notes,
    ],
  };
}
