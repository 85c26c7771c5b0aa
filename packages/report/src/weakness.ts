import type { BreakdownRow, Result } from "@evalkit/core";
import { hasValue, namesIn } from "./outline.ts";

/** A breakdown this short is read whole, so it keeps its own order. */
export const SHORT_BREAKDOWN = 12;
const LEADING_METRICS = 2;

/** The metrics that a breakdown is judged by: the headline and guarded ones, if it has them. */
export function leadingMetrics({ guide }: Result, rows: BreakdownRow[]): string[] {
  const preferred = hasValue(rows, guide.headline) ? [guide.headline, ...guide.guarded] : [];
  return [...new Set([...preferred, ...namesIn(rows, "metrics")])]
    .filter((metric) => hasValue(rows, metric))
    .slice(0, LEADING_METRICS);
}

/** How far a row is from perfect: as measured, and at the hopeful end of the interval. */
function shortfall({ guide }: Result, { metrics }: BreakdownRow, names: string[]) {
  const gaps = names.map((name) => {
    const estimate = metrics[name];
    return guide.lower_is_better.includes(name)
      ? [estimate?.value ?? 0, estimate?.lower ?? 0]
      : [1 - (estimate?.value ?? 1), 1 - (estimate?.upper ?? 1)];
  });
  return {
    seen: Math.max(0, ...gaps.map(([seen]) => seen)),
    sure: Math.max(0, ...gaps.map(([, sure]) => sure)),
  };
}

/** The imperfect rows, the most surely weak first, so that one unlucky item does not lead. */
export function weakRows(result: Result, rows: BreakdownRow[]): BreakdownRow[] {
  const metrics = leadingMetrics(result, rows);
  return rows
    .map((row) => ({ row, ...shortfall(result, row, metrics) }))
    .filter(({ seen }) => seen > 0)
    .sort((a, b) => b.sure - a.sure || b.seen - a.seen)
    .map(({ row }) => row);
}
