import { type Comparison, power, type ResamplingSettings } from "@evalkit/core";
import { min } from "d3-array";
import type { Variation } from "./power.ts";
import { marginOf, repeatErrors, type StandardError } from "./repeat-error.ts";
import type { ReplicatedMetric, Replicates } from "./resampler.ts";
import { differenceFromSample } from "./sampled/estimates.ts";
import {
  effectiveGroups,
  gap,
  pValueOfT,
  quantile,
  ROUNDING,
  SMALLEST_P,
  standardError,
  unseenShare,
  validRounds,
} from "./spread.ts";

export interface Difference
  extends Pick<
    Comparison,
    "delta" | "lower" | "upper" | "p_value" | "reason" | "identical" | "sample" | "detectable"
  > {
  /** Absent if there is no test, or nothing to tell how far a group could move. */
  variation?: Variation | undefined;
}

/** An interval, and the level at which it would just reach zero. */
interface Test {
  lower: number;
  upper: number;
  p: number;
}

const NO_END = "no group differs, and the scale has no known end";

type Supported = Replicates & { support: number };

function gapsOf(system: Supported, reference: Supported): Supported {
  const { strata: theirs = [] } = reference;
  return {
    support: Math.min(system.support, reference.support),
    point: gap(system.point, reference.point),
    bootstrap: system.bootstrap.map((value, round) => gap(value, reference.bootstrap[round])),
    jackknife: system.jackknife.map((value, group) => gap(value, reference.jackknife[group])),
    strata: system.strata?.map((stratum, at) => gapsOf(stratum, theirs[at])),
  };
}

/** The largest probability whose quantile is not above zero. */
function shareNotAboveZero(sorted: Float64Array): number {
  const above = sorted.findIndex((value) => value > 0);
  if (above <= 0) return above === 0 ? 0 : 1;
  return (above - sorted[above] / (sorted[above] - sorted[above - 1])) / (sorted.length - 1);
}

/** Rounds cannot show a p-value finer than their number, so past the last one `finerP` decides. */
function percentileTest(sorted: Float64Array, confidence: number, finerP: number): Test {
  const tail = (1 - confidence) / 2;
  const mirrored = sorted.map((value) => -value).reverse();
  const finest = Math.min(1 / (sorted.length + 1), tail);
  const p = 2 * Math.min(shareNotAboveZero(sorted), shareNotAboveZero(mirrored));
  const reachesZero = sorted[0] <= 0 && mirrored[0] <= 0;
  return {
    lower: quantile(sorted, tail),
    upper: quantile(sorted, 1 - tail),
    p: reachesZero ? Math.max(finest, p) : Math.min(finest, finerP),
  };
}

/** The most that a group can move: the `width` of the metric's range, if it has one. */
function reachOf(delta: number, width: number): number {
  return Number.isFinite(width) ? width : Math.abs(delta);
}

function tTest(delta: number, spread: StandardError, confidence: number): Test {
  const margin = marginOf(spread, confidence);
  const p = pValueOfT(delta / spread.error, spread.freedom + 1);
  return { lower: delta - margin, upper: delta + margin, p };
}

function smallSampleTest(
  gaps: Replicates,
  groups: number,
  width: number,
  confidence: number,
): Test {
  const delta = gaps.point;
  // Undoes the jackknife's (G − 1) / G, with which five unequal groups gave over 7% false alarms.
  const error = standardError(gaps) * Math.sqrt(groups / (groups - 1));
  if (error >= ROUNDING) return tTest(delta, { error, freedom: groups - 1 }, confidence);
  // Every group moved alike or none did, yet unseen ones might. At the full width this is the sign test.
  const reach = reachOf(delta, width);
  const unseen = unseenShare(confidence, groups);
  const seen = delta * (1 - unseen);
  return {
    lower: seen - unseen * reach,
    upper: seen + unseen * reach,
    p: 2 * power(1 + Math.abs(delta) / reach, -groups),
  };
}

function variationOf(gaps: Replicates, support: number, width: number): Variation | undefined {
  const error = standardError(gaps);
  if (error < ROUNDING) {
    // The groups give no spread to go by, so a change is taken to move whole groups all the way.
    const reach = reachOf(gaps.point, width);
    return reach > 0 ? { support, error, step: reach / support, width } : undefined;
  }
  // A round with no gap drew none of the groups that differ, so those are few.
  const { bootstrap } = gaps;
  const step = bootstrap.includes(0) ? (min(bootstrap, (size) => Math.abs(size) || null) ?? 0) : 0;
  return { support, error, step: Math.min(step, width / support), width };
}

/** Where the noise between repeats gives the widest margin, it decides what can be detected. */
function repeatVariation(
  errors: StandardError[],
  ofGroups: StandardError,
  width: number,
  confidence: number,
): Variation | undefined {
  const widest = errors.reduce(
    (a, b) => (marginOf(b, confidence) > marginOf(a, confidence) ? b : a),
    ofGroups,
  );
  if (widest === ofGroups) return undefined;
  const { error, freedom } = widest;
  // Power allows for the factor G / (G − 1), which these tests do not have.
  const deflated = error * Math.sqrt(freedom / (freedom + 1));
  return { support: freedom + 1, error: deflated, step: 0, width, isOfRepeats: true };
}

/** The p-value is below 1 − confidence exactly when the interval leaves out zero. */
export function pairedDifference(
  system: ReplicatedMetric,
  reference: ReplicatedMetric,
  { confidence, interval }: ResamplingSettings,
): Difference {
  // They differ where a range is inferred from each system's own scores.
  const ends = [...system.range, ...reference.range];
  const width = Math.max(...ends) - Math.min(...ends);
  if (system.estimator && reference.estimator) {
    return differenceFromSample(system.estimator.minus(reference.estimator), confidence, width);
  }
  const untested = { lower: null, upper: null, p_value: null };
  // Checked first, since a system that lacks a dataset also has other strata.
  if (Number.isNaN(system.point - reference.point)) {
    return { delta: null, ...untested, reason: "the metric is undefined for one of the two" };
  }
  const gaps = gapsOf(system, reference);
  const rounds = validRounds(gaps, gaps.support);
  if (typeof rounds === "string") return { delta: gaps.point, ...untested, reason: rounds };

  const groups = effectiveGroups(gaps, gaps.support);
  const identical = gaps.point === 0 && standardError(gaps) < ROUNDING && { identical: true };
  if (identical && !Number.isFinite(width))
    return { delta: 0, ...untested, ...identical, reason: NO_END };
  const smallSample = smallSampleTest(gaps, groups, width, confidence);
  const tests = [percentileTest(rounds, confidence, smallSample.p)];
  if (interval === "corrected") tests.push(smallSample);
  const ofGroups = { error: standardError(gaps), freedom: groups - 1 };
  const noises = [system, reference].flatMap(({ noise }) => noise ?? []);
  const ofRepeats = repeatErrors(ofGroups, noises);
  tests.push(...ofRepeats.map((error) => tTest(gaps.point, error, confidence)));
  return {
    delta: gaps.point,
    lower: Math.max(-width, Math.min(...tests.map(({ lower }) => lower))),
    upper: Math.min(width, Math.max(...tests.map(({ upper }) => upper))),
    p_value: Math.min(1, Math.max(SMALLEST_P, ...tests.map(({ p }) => p))),
    ...identical,
    variation:
      repeatVariation(ofRepeats, ofGroups, width, confidence) ?? variationOf(gaps, groups, width),
  };
}
