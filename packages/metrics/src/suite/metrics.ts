import { type CountMetrics, ratio, type Sums } from "@evalkit/stats";

const ERROR_CLASSES = ["real", "canonicalization", "format"] as const;

/** By domain. A dataset's F1 and damage are first averaged over seeds, and then summed here. */
export const SUITE_COUNTS = [
  "domains",
  "domain_f1_sum",
  "real_datasets",
  "real_f1_sum",
  "canonicalization_datasets",
  "canonicalization_f1_sum",
  "format_datasets",
  "format_f1_sum",
  "damage_sum",
  "traps",
  "traps_left_alone",
] as const;

export type SuiteCount = (typeof SUITE_COUNTS)[number];

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const injectedDatasets = (sums: Sums<SuiteCount>): number =>
  sums.canonicalization_datasets + sums.format_datasets;

/** The harmonic mean of two macro averages of F1: by the error classes present, and by domain. */
function north(sums: Sums<SuiteCount>): number {
  const present = ERROR_CLASSES.filter((name) => sums[`${name}_datasets`] > 0);
  const byClass = mean(present.map((name) => sums[`${name}_f1_sum`] / sums[`${name}_datasets`]));
  const byDomain = sums.domain_f1_sum / sums.domains;
  return byClass + byDomain === 0 ? 0 : (2 * byClass * byDomain) / (byClass + byDomain);
}

const NO_CLEAN_TABLE = "the suite has no clean table to corrupt";

export const SUITE_METRICS: CountMetrics<SuiteCount> = {
  north: { value: north, undefinedWhen: "the suite is empty" },
  real_f1: ratio(
    (sums) => sums.real_f1_sum,
    (sums) => sums.real_datasets,
    "the suite has no real pair",
  ),
  injected_f1: ratio(
    (sums) => sums.canonicalization_f1_sum + sums.format_f1_sum,
    injectedDatasets,
    NO_CLEAN_TABLE,
  ),
  damage: ratio(
    (sums) => sums.damage_sum,
    (sums) => sums.real_datasets + injectedDatasets(sums),
    "the suite is empty",
  ),
  abstain_accuracy: ratio(
    (sums) => sums.traps_left_alone,
    (sums) => sums.traps,
    NO_CLEAN_TABLE,
  ),
};
