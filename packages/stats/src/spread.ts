import { ascending, memoized, power } from "@evalkit/core";
import { sum } from "d3-array";
import jStat from "jstat";
import type { Replicates } from "./resampler.ts";

/** Values this close are one value: sums taken in another order differ by about this much. */
export const ROUNDING = 1e-12;

/** `a − b`, or 0 if only floating point sets them apart. Its error grows with the values. */
export function gap(a: number, b: number, rounding = ROUNDING): number {
  return Math.abs(a - b) < rounding * Math.max(1, Math.abs(a)) ? 0 : a - b;
}

/** Smaller p-values say no more, and their last digits would only make baselines differ. */
export const SMALLEST_P = 1e-9;
const LEAST_VALID_SHARE = 0.8;

// Thousands of slices come through here, and a typed array's `filter` and `reduce` are slow.
function defined(values: Float64Array): Float64Array {
  return values.includes(Number.NaN) ? values.filter((value) => !Number.isNaN(value)) : values;
}

/** The defined bootstrap values in order, or the reason why they give no interval. */
export function validRounds(
  { bootstrap, strata }: Replicates,
  groups: number,
): Float64Array | string {
  if (groups < 2) return `fewer than two independent groups${strata ? " in a dataset" : ""}`;
  const valid = ascending(defined(bootstrap));
  if (valid.length >= LEAST_VALID_SHARE * bootstrap.length) return valid;
  return `defined in only ${valid.length} of ${bootstrap.length} rounds, fewer than 80%`;
}

/** The linear quantile rule, as NumPy's default. */
export function quantile(sorted: Float64Array, probability: number): number {
  const position = probability * (sorted.length - 1);
  const below = Math.floor(position);
  return sorted[below] + (position - below) * (sorted[Math.ceil(position)] - sorted[below]);
}

function sumOfSquares(values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  const mean = total / values.length;
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += (values[at] - mean) * (values[at] - mean);
  return squares;
}

/** The jackknife's standard error where it was run, and otherwise the bootstrap's. */
export function standardError({ bootstrap, jackknife, strata }: Omit<Replicates, "point">): number {
  if (strata) return Math.sqrt(sum(strata, varianceOf)) / strata.length;
  const leftOut = defined(jackknife);
  if (leftOut.length > 1)
    return Math.sqrt((sumOfSquares(leftOut) * (leftOut.length - 1)) / leftOut.length);
  const rounds = defined(bootstrap);
  return Math.sqrt(sumOfSquares(rounds) / (rounds.length - 1));
}

function varianceOf(replicates: Replicates): number {
  const error = standardError(replicates);
  return error * error;
}

/**
 * The groups behind a standard error, one more than its degrees of freedom. For a macro average
 * those are Welch and Satterthwaite's, since one small dataset may bring most of the variance.
 */
export function effectiveGroups(replicates: Replicates, support: number): number {
  const { strata } = replicates;
  if (!strata || standardError(replicates) < ROUNDING) return support;
  const total = sum(strata, varianceOf);
  const inverse = sum(strata, (stratum) => {
    const share = varianceOf(stratum) / total;
    return (share * share) / (stratum.support - 1);
  });
  return Math.round(1 / inverse) + 1;
}

// Past this many groups t has settled to six digits, and jStat's inverse grows less exact.
const MOST_T_GROUPS = 1_000_001;

export function criticalZ(confidence: number): number {
  return jStat.normal.inv((1 + confidence) / 2, 0, 1);
}

const criticalValues = memoized((confidence: number) =>
  memoized((groups: number) => {
    // jStat searches from a first guess whose last digits depend on the version of Node.
    return Number(jStat.studentt.inv((1 + confidence) / 2, groups - 1).toPrecision(11));
  }),
);

/** Student's t on one degree of freedom fewer than there are groups. */
export function criticalT(confidence: number, groups: number): number {
  return criticalValues(confidence)(Math.min(groups, MOST_T_GROUPS));
}

/** The two-sided p-value of `t`, on the same degrees of freedom as `criticalT`. */
export function pValueOfT(t: number, groups: number): number {
  const freedom = groups - 1;
  return jStat.ibeta(freedom / (freedom + t * t), freedom / 2, 0.5);
}

/**
 * The largest share of groups that could differ from those seen when all that were seen agree:
 * the Clopper–Pearson bound for no event in `groups` trials.
 */
export function unseenShare(confidence: number, groups: number): number {
  return 1 - power((1 - confidence) / 2, 1 / groups);
}
