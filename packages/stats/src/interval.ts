import type { Estimate, ResamplingSettings } from "@evalkit/core";
import type { Replicates } from "./resampler.ts";
import {
  criticalT,
  quantile,
  ROUNDING,
  standardError,
  unseenShare,
  validRounds,
} from "./spread.ts";

const logit = (rate: number): number => Math.log(rate / (1 - rate));
const expit = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
const isAtEdge = (rate: number): boolean => rate < ROUNDING || rate > 1 - ROUNDING;

function logitError(replicates: Replicates): number {
  const { point, bootstrap, jackknife } = replicates;
  if (jackknife.length > 0 && !jackknife.some(isAtEdge)) {
    return standardError({ bootstrap, jackknife: jackknife.map(logit) });
  }
  // The delta method, since 0 and 1 have no logit.
  return standardError(replicates) / (point * (1 - point));
}

/** Bounds that still hold where the bootstrap is too narrow: with few groups or few events. */
function smallSampleBounds(replicates: Replicates, groups: number, confidence: number): number[] {
  const { point } = replicates;
  const t = criticalT(confidence, groups);
  const error = isAtEdge(point) ? 0 : standardError(replicates);
  // The most that the groups seen allow, and then a share of unseen ones that are all 0 or all 1.
  const unseen = unseenShare(confidence, groups);
  const lowest = Math.max(0, point - t * error) * (1 - unseen);
  const highest = 1 - Math.max(0, 1 - point - t * error) * (1 - unseen);
  if (error < ROUNDING) return [lowest, highest];

  // Next to 0 or 1, a tiny spread is huge on the logit scale.
  const margin = t * logitError(replicates);
  return [
    Math.max(lowest, expit(logit(point) - margin)),
    Math.min(highest, expit(logit(point) + margin)),
  ];
}

/** A rate that is defined on the whole data, with its interval. docs/intervals.md has the method. */
export function rateEstimate(
  replicates: Replicates,
  groups: number,
  { confidence, interval }: ResamplingSettings,
): Estimate {
  const value = replicates.point;
  const rounds = validRounds(replicates, groups);
  if (typeof rounds === "string") return { value, lower: null, upper: null, reason: rounds };

  const bounds = [quantile(rounds, (1 - confidence) / 2), quantile(rounds, (1 + confidence) / 2)];
  if (interval === "corrected")
    bounds.push(value, ...smallSampleBounds(replicates, groups, confidence));
  return { value, lower: Math.min(...bounds), upper: Math.max(...bounds) };
}
