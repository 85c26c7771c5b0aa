// How large a true change must be for the paired test to establish it. docs/intervals.md has the method.
import type { ResamplingSettings } from "@evalkit/core";
import { criticalT, criticalZ, ROUNDING } from "./spread.ts";

/** How a paired difference varies, as far as the groups that were seen can tell. */
export interface Variation {
  /** The groups that the metric rests on. */
  support: number;
  /** The difference's standard error. */
  error: number;
  /** Where few groups differ, how far one of them moves the difference. Otherwise 0. */
  step: number;
  /** The width of the metric's range. */
  width: number;
  /** The noise between repeats is what counts, so more groups may not help. */
  isOfRepeats?: boolean;
}

/** The test that a change must pass. */
export interface Hurdle extends Pick<ResamplingSettings, "interval"> {
  /** The unadjusted p-value must be below this. */
  level: number;
}

/** The normal quantile for a power of 80%. */
export const POWER_Z = 0.8416212335729143;
const MOST_GROUPS = 1e9;
const SIGNIFICANT_DIGITS = 4;

/** The least ratio of a difference to its standard error that the test accepts. */
function criticalRatio({ level, interval }: Hurdle, groups: number): number {
  const inflation = Math.sqrt(groups / (groups - 1));
  return interval === "corrected"
    ? criticalT(1 - level, groups) * inflation
    : criticalZ(1 - level) / inflation;
}

/**
 * How many standard errors a change must be, if it varies between groups as this one does. It is
 * the normal approximation to the noncentral t (Abramowitz and Stegun 26.7.10), with a second
 * term since the error in hand is an estimate too: m (k − c) = POWER_Z √(1 + v (k² + c²)), solved for k.
 */
function errorsNeeded(critical: number, groups: number): number {
  const mean = 1 - 1 / (4 * (groups - 1));
  const variance = 1 / (2 * (groups - 1));
  const a = mean * mean - POWER_Z * POWER_Z * variance;
  const b = mean * mean * critical;
  const c = a * critical * critical - POWER_Z * POWER_Z;
  return (b + Math.sqrt(b * b - a * c)) / a;
}

/** If groups either move alike or not at all, the share that must move. It may be more than all. */
function shareNeeded(critical: number, { level, interval }: Hurdle, groups: number): number {
  // With k of G groups moved, the ratio is √(k (G − 1) / (G − k)), and e⁻ᵏ of the rounds draw none.
  const squared = critical * critical;
  const toPassT = interval === "corrected" ? (squared * groups) / (groups - 1 + squared) : 0;
  const toPassRounds = groups * -Math.expm1(Math.log(level / 2) / groups);
  const moved = Math.ceil(Math.max(toPassT, toPassRounds));
  // Then all must move, and the sign test decides.
  if (moved >= groups && interval === "corrected" && groups <= Math.log2(2 / level)) {
    return Number.POSITIVE_INFINITY;
  }
  // Wilson's bound: the share that gives at least that many in 80% of samples.
  const count = moved - 0.5;
  const margin = POWER_Z * Math.sqrt(count * (1 - count / groups) + (POWER_Z * POWER_Z) / 4);
  return (count + (POWER_Z * POWER_Z) / 2 + margin) / (groups + POWER_Z * POWER_Z);
}

/** The smallest change that `groups` groups like those seen would establish 80% of the time. */
function detectableWith(groups: number, variation: Variation, hurdle: Hurdle): number {
  const { support, error, step } = variation;
  const critical = criticalRatio(hurdle, groups);
  const asShift = errorsNeeded(critical, groups) * error * Math.sqrt(support / groups);
  if (step < ROUNDING) return asShift;
  return Math.max(asShift, shareNeeded(critical, hurdle, groups) * step * support);
}

/** Null if no change that the metric can make would do. */
export function detectableChange(variation: Variation, hurdle: Hurdle): number | null {
  const change = detectableWith(variation.support, variation, hurdle);
  const isPossible = Number.isFinite(change) && change <= variation.width;
  return isPossible ? Number(change.toPrecision(SIGNIFICANT_DIGITS)) : null;
}

/** The fewest groups, more than those seen, at which a change of `size` is detectable. */
export function supportNeeded(size: number, variation: Variation, hurdle: Hurdle): number | null {
  const isEnough = (groups: number) => detectableWith(groups, variation, hurdle) <= size;
  let tooFew = variation.support;
  let enough = 2 * tooFew;
  while (!isEnough(enough)) {
    if (enough > MOST_GROUPS) return null;
    [tooFew, enough] = [enough, 2 * enough];
  }
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
