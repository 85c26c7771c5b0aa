// Made-up scores for fixtures, benchmarks and the coverage study. No real method produced them.
import { type Random, randomNormal } from "@evalkit/core";

/** How one group's scores lie, on the log-odds scale. */
export interface GroupEffect {
  offset: number;
  /** How far its positives lie above its negatives. */
  separation: number;
}

export function groupEffect(random: Random, separation: number): GroupEffect {
  return {
    offset: 0.5 * randomNormal(random),
    separation: separation + 0.5 * randomNormal(random),
  };
}

/** A score from 0 to 1 with six decimals. `noise` is a standard normal draw. */
export function scoreOf(isPositive: boolean, effect: GroupEffect, noise: number): number {
  const logOdds = effect.offset + effect.separation * (isPositive ? 0.5 : -0.5) + noise;
  return Math.round(1e6 / (1 + Math.exp(-logOdds))) / 1e6;
}

/** Draws for several methods that tend to find the same items hard: they share half their variance. */
export function sharedNoise(random: Random, methods: number): number[] {
  const common = randomNormal(random);
  return Array.from({ length: methods }, () => (common + randomNormal(random)) / Math.SQRT2);
}
