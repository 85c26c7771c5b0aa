import { type BreakdownRow, lastSystem, type Result, withCommas } from "@evalkit/core";
import { countText, namesIn } from "./outline.ts";
import type { Grid } from "./summary.ts";
import { estimateText, keyText } from "./wording.ts";

const MOST_ROWS = 12;
const WEAKEST_ROWS = 5;
const MOST_METRICS = 3;
const MOST_COUNTS = 3;

/** The headline and the guarded metrics first, and none that is N/A throughout. */
function metricsToShow({ guide }: Result, rows: BreakdownRow[]): string[] {
  return [...new Set([guide.headline, ...guide.guarded, ...namesIn(rows, "metrics")])]
    .filter((metric) => rows.some((row) => typeof row.metrics[metric]?.value === "number"))
    .slice(0, MOST_METRICS);
}

/** Ranked by the hopeful end of the interval, so that a slice of one unlucky item does not lead. */
function weakest({ guide }: Result, rows: BreakdownRow[], metric: string): BreakdownRow[] {
  const hope = ({ metrics }: BreakdownRow) =>
    guide.lower_is_better.includes(metric)
      ? -(metrics[metric]?.lower ?? -1)
      : (metrics[metric]?.upper ?? 2);
  return rows.toSorted((a, b) => hope(a) - hope(b)).slice(0, WEAKEST_ROWS);
}

function breakdownGrid(result: Result, name: string, all: BreakdownRow[]): Grid {
  const metrics = metricsToShow(result, all);
  const counts = namesIn(all, "counts").slice(0, MOST_COUNTS);
  const rows = all.length > MOST_ROWS ? weakest(result, all, metrics[0]) : all;
  const extent =
    rows === all
      ? ""
      : `: ${rows.length} of ${withCommas(all.length)}, the most clearly weak first`;
  return {
    caption: `${all[0].system} by ${keyText(name)}${extent}`,
    header: [keyText(name), ...counts, ...metrics],
    rows: rows.map((row) => [
      row.key,
      ...counts.map((count) => countText(row, count)),
      ...metrics.map((metric) => estimateText(row.metrics[metric])),
    ]),
    overflow: "omit",
  };
}

/** As much of each of the last system's breakdowns as fits on a screen. */
export function breakdownGrids(result: Result): Grid[] {
  const { name: last } = lastSystem(result);
  return Object.entries(result.breakdowns ?? {}).flatMap(([name, all]) => {
    const rows = all.filter(({ system }) => system === last);
    return rows.length > 1 ? [breakdownGrid(result, name, rows)] : [];
  });
}
