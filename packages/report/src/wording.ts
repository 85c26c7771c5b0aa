import { type Comparison, type Estimate, isImprovement, type Result } from "@evalkit/core";

export type Verdict = "better" | "worse" | "no change" | "not established" | "N/A";

/** Three decimals, and more where rounding would turn a rare event into none, or most into all. */
export function rateText(rate: number | null): string {
  if (rate === null) return "N/A";
  const distance = Math.min(Math.abs(rate), Math.abs(1 - Math.abs(rate)));
  const decimals =
    distance < 1e-12 ? 3 : Math.min(9, Math.max(3, Math.ceil(-Math.log10(distance))));
  return rate.toFixed(decimals);
}

export function changeText(delta: number | null): string {
  return (delta !== null && delta > 0 ? "+" : "") + rateText(delta);
}

export function boundsText(
  { lower, upper }: Pick<Estimate, "lower" | "upper">,
  text = rateText,
): string {
  return lower === null ? "[N/A]" : `[${text(lower)}, ${text(upper)}]`;
}

export function estimateText(estimate: Estimate | undefined): string {
  if (!estimate || estimate.value === null) return "N/A";
  return `${rateText(estimate.value)} ${boundsText(estimate)}`;
}

export function percentText(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(10))}%`;
}

export function confidenceText(result: Result): string {
  return percentText(result.resampling.confidence);
}

/** Decided by the paired test alone. Whether two systems' intervals overlap says nothing. */
export function verdictOf(
  result: Result,
  { metric, delta, lower, upper, p_value }: Comparison,
): Verdict {
  if (delta === null || p_value === null) return "N/A";
  if (lower === 0 && upper === 0) return "no change";
  if (delta === 0 || p_value + result.resampling.confidence >= 1) return "not established";
  return isImprovement(result, metric, delta) ? "better" : "worse";
}

/** Rounded down, so that a p-value under the level never looks as if it had reached it. */
export function pValueText(p: number | null): string {
  return rateText(p === null || p < 0.001 ? p : Math.floor(p * 1000 + 1e-9) / 1000);
}

/** A key of the result document as words: `by_error_type` and `error_type` give "error type". */
export function keyText(key: string): string {
  return key.replace(/^by_/, "").replaceAll("_", " ");
}
