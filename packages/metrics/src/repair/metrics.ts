import { type CountMetrics, ratio } from "@evalkit/stats";

export const REPAIR_COUNTS = [
  "cells",
  "errors",
  "changed",
  "fixed",
  "broken",
  "real_changes",
  "good_changes",
  "damaged",
] as const;

export type RepairCount = (typeof REPAIR_COUNTS)[number];

const NO_ERRORS = "there are no errors";

/** The first three follow Raha's protocol; the rest are churn-neutral. docs/repair.md defines them. */
export const REPAIR_METRICS: CountMetrics<RepairCount> = {
  repair_recall: ratio(
    (sums) => sums.fixed,
    (sums) => sums.errors,
    NO_ERRORS,
  ),
  repair_prec: ratio(
    (sums) => sums.fixed,
    (sums) => sums.changed,
    "nothing was changed",
  ),
  recovery: ratio(
    (sums) => sums.cells - sums.errors + sums.fixed - sums.broken,
    (sums) => sums.cells,
    "there are no cells",
  ),
  precision: ratio(
    (sums) => sums.good_changes,
    (sums) => sums.real_changes,
    "no real change was made",
  ),
  recall: ratio(
    (sums) => sums.good_changes,
    (sums) => sums.errors,
    NO_ERRORS,
  ),
  // Written on the counts, so that a system that changes nothing scores 0 and not N/A.
  f1: ratio(
    (sums) => 2 * sums.good_changes,
    (sums) => sums.real_changes + sums.errors,
    "there are no errors and no real change was made",
  ),
  damage: ratio(
    (sums) => sums.damaged,
    (sums) => sums.cells - sums.errors,
    "there are no good cells",
  ),
};
