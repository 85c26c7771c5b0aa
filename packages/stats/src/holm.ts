import { type Comparison, groupBy } from "@evalkit/core";

/** Holm's step-down adjustment, within each metric, across the systems that were compared. */
export function holmAdjusted(comparisons: readonly Comparison[]): Comparison[] {
  const adjusted = new Map<Comparison, number>();
  const tested = comparisons.filter(({ p_value }) => p_value !== null);
  for (const family of groupBy(tested, ({ metric }) => metric).values()) {
    let highest = 0;
    family.sort((a, b) => Number(a.p_value) - Number(b.p_value));
    for (const [rank, comparison] of family.entries()) {
      highest = Math.max(highest, Math.min(1, (family.length - rank) * Number(comparison.p_value)));
      adjusted.set(comparison, highest);
    }
  }
  return comparisons.map((comparison) => ({
    ...comparison,
    p_value: adjusted.get(comparison) ?? null,
    p_value_unadjusted: comparison.p_value,
  }));
}
