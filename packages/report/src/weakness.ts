import { type BreakdownRow, isWatchedForRise, type Result } from "@evalkit/core";
import { hasValue, namesIn } from "./outline.ts";

/** A breakdown this short is read whole, so it keeps its own order. */
export const SHORT_BREAKDOWN = 12;
const LEADING_METRICS = 2;

/** The metrics that a breakdown is judged by: the headline and guarded ones, if it has them. */
export function leadingMetrics({ guide }: Result, rows: BreakdownRow[]): string[] {
  const preferred = hasValue(rows, guide.headline)
    ? [guide.headline, ...guide.guarded]
    : [guide.dataset_headline ?? []].flat();
  return [...new Set([...preferred, ...namesIn(rows, "metrics")])]
    .filter((metric) => hasValue(rows, metric))
    .slice(0, LEADING_METRICS);
}

/** A perfect rate, or on a wider scale the best that any row has. */
function bestOf({ guide }: Result, rows: BreakdownRow[], name: string) {
  const isLoss = isWatchedForRise(guide, name);
  const values = rows.flatMap(({ metrics }) => metrics[name]?.value ?? []);
  return { name, isLoss, best: isLoss ? Math.min(0, ...values) : Math.max(1, ...values) };
}

/** How far a row is from the best: as measured, and at the hopeful end of the interval. */
function shortfall({ metrics }: BreakdownRow, bests: ReturnType<typeof bestOf>[]) {
  const gaps = bests.map(({ name, isLoss, best }) => {
    const { value, lower, upper } = metrics[name] ?? {};
    return isLoss
      ? [(value ?? best) - best, (lower ?? best) - best]
      : [best - (value ?? best), best - (upper ?? best)];
  });
  return {
    seen: Math.max(0, ...gaps.map(([seen]) => seen)),
    sure: Math.max(0, ...gaps.map(([, sure]) => sure)),
  };
}

/**
 * The imperfect rows, the most surely weak first, so that one unlucky item does not lead.
 * Those that are weak in what a gate guards come before all others.
 */
export function weakRows(result: Result, rows: BreakdownRow[]): BreakdownRow[] {
  const bests = leadingMetrics(result, rows).map((name) => bestOf(result, rows, name));
  const guarded = bests.filter(({ name }) => result.guide.guarded.includes(name));
  return rows
    .map((row) => ({ row, ...shortfall(row, bests), isGuarded: shortfall(row, guarded).seen > 0 }))
    .filter(({ seen }) => seen > 0)
    .sort((a, b) => Number(b.isGuarded) - Number(a.isGuarded) || b.sure - a.sure || b.seen - a.seen)
    .map(({ row }) => row);
}
