import { type BreakdownRow, lastSystem, type Result, withCommas } from "@evalkit/core";
import { countText, hasValue, namesIn } from "./outline.ts";
import type { Grid } from "./summary.ts";
import { estimateText, keyText } from "./wording.ts";

const MOST_ROWS = 12;
const WEAKEST_ROWS = 5;
const MOST_METRICS = 2;
const MOST_COUNTS = 4;

/** The headline and the guarded metrics first, and none that is N/A throughout. */
function metricsToShow({ guide }: Result, rows: BreakdownRow[]): string[] {
  const leading = hasValue(rows, guide.headline) ? [guide.headline, ...guide.guarded] : [];
  return [...new Set([...leading, ...namesIn(rows, "metrics")])]
    .filter((metric) => hasValue(rows, metric))
    .slice(0, MOST_METRICS);
}

/** Ranked by the hopeful end of the interval, so that a slice of one unlucky item does not lead. */
function weakest({ guide }: Result, rows: BreakdownRow[], metrics: string[]): BreakdownRow[] {
  const shortfall = (row: BreakdownRow, metric: string) => {
    const { value = null, lower = null, upper = null } = row.metrics[metric] ?? {};
    return guide.lower_is_better.includes(metric)
      ? { seen: value ?? 0, sure: lower ?? 0 }
      : { seen: 1 - (value ?? 1), sure: 1 - (upper ?? 1) };
  };
  const worst = (row: BreakdownRow, part: "seen" | "sure") =>
    Math.max(0, ...metrics.map((metric) => shortfall(row, metric)[part]));
  return rows
    .filter((row) => worst(row, "seen") > 0)
    .sort((a, b) => worst(b, "sure") - worst(a, "sure") || worst(b, "seen") - worst(a, "seen"))
    .slice(0, WEAKEST_ROWS);
}

function breakdownGrid(result: Result, name: string, all: BreakdownRow[]): Grid {
  const metrics = metricsToShow(result, all);
  const counts = namesIn(all, "counts").slice(0, MOST_COUNTS);
  const rows = all.length > MOST_ROWS ? weakest(result, all, metrics) : all;
  const extent =
    rows === all
      ? ""
      : `: ${rows.length} of ${withCommas(all.length)}, the most clearly weak first`;
  return {
    caption: `${all[0].system} by ${keyText(name)}${extent}`,
    header: [keyText(name), ...metrics, ...counts],
    rows: rows.map((row) => [
      row.key,
      ...metrics.map((metric) => estimateText(row.metrics[metric])),
      ...counts.map((count) => countText(row, count)),
    ]),
    overflow: "omit",
  };
}

/** As much of each of the last system's breakdowns as fits on a screen. */
export function breakdownGrids(result: Result): Grid[] {
  const { name: last } = lastSystem(result);
  return Object.entries(result.breakdowns ?? {})
    .flatMap(([name, all]) => {
      const rows = all.filter(({ system }) => system === last);
      return rows.length > 1 ? [breakdownGrid(result, name, rows)] : [];
    })
    .filter(({ rows }) => rows.length > 0);
}
