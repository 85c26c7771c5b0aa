// A figure from a sample, as a result holds it.

import type { Estimate } from "@evalkit/core";
import type { Range, SampledFigure } from "../measure.ts";
import { POWER_Z } from "../power.ts";
import { criticalZ, ROUNDING, SMALLEST_P } from "../spread.ts";

export function estimateFromSample(
  figure: SampledFigure,
  confidence: number,
  [min, max]: Range,
): Estimate {
  const { reason } = figure;
  const clamp = (value: number) =>
    Math.min(max, Math.max(min, Math.abs(value) < ROUNDING ? 0 : value));
  const value = Number.isNaN(figure.value) ? null : clamp(figure.value);
  if (value === null || reason) return { value, lower: null, upper: null, reason };
  const [lower, upper] = figure.bounds(confidence).map(clamp);
  return { value, lower, upper, sample: figure.basis(confidence) };
}

/** The level at which the interval just reaches zero, found by bisection. */
function pValue({ bounds }: SampledFigure): number {
  const leavesOutZero = (p: number) => {
    const [lower, upper] = bounds(1 - p);
    return lower > ROUNDING || upper < -ROUNDING;
  };
  let [low, high] = [SMALLEST_P, 1];
  for (let step = 0; step < 30; step++) {
    const middle = Math.sqrt(low * high);
    if (leavesOutZero(middle)) high = middle;
    else low = middle;
  }
  return Number(high.toPrecision(6));
}

export function differenceFromSample(figure: SampledFigure, confidence: number, width: number) {
  const { value: delta, ...rest } = estimateFromSample(figure, confidence, [-width, width]);
  if (delta === null) return { delta, ...rest, p_value: null };
  if (rest.lower === null || rest.upper === null)
    return { delta, ...rest, p_value: null, sample: figure.basis(confidence) };
  const margin = (rest.upper - rest.lower) / 2;
  return {
    delta,
    ...rest,
    p_value: pValue(figure),
    detectable: margin * (1 + POWER_Z / criticalZ(confidence)),
  };
}
