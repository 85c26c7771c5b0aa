import {
  type Comparison,
  type Estimate,
  firstFew,
  isEstablished,
  isImprovement,
  type Result,
} from "@evalkit/core";

export type Verdict =
  "better" | "worse" | "higher" | "lower" | "no change" | "not established" | "cannot tell" | "N/A";

const USUAL_DECIMALS = 3;

export function decimalsOf({ guide }: Result): number {
  return guide.decimals ?? USUAL_DECIMALS;
}

/** `least`, and more where rounding would turn a rare event into none, or most into all. */
function decimalsFor(rate: number, least: number): number {
  const distance = Math.min(Math.abs(rate), Math.abs(1 - Math.abs(rate)));
  return distance < 1e-12 ? least : Math.min(9, Math.max(least, Math.ceil(-Math.log10(distance))));
}

export function rateText(rate: number | null, decimals = USUAL_DECIMALS): string {
  return rate === null ? "N/A" : rate.toFixed(decimalsFor(rate, decimals));
}

export function changeText(delta: number | null, decimals?: number): string {
  return (delta !== null && delta > 0 ? "+" : "") + rateText(delta, decimals);
}

/** People have answered all that could change it, so there is no interval to speak of. */
export function isExact({ lower, upper, sample }: Estimate | Comparison): boolean {
  return sample !== undefined && lower !== null && lower === upper;
}

/** Two values, with enough decimals to show a small move between them. */
export function moveTexts(
  before: number | null,
  after: number | null,
  least = USUAL_DECIMALS,
): string[] {
  const decimals = [least, 4, 5, 6].find(
    (count) => count >= least && before?.toFixed(count) !== after?.toFixed(count),
  );
  return [before, after].map((value) => rateText(value, decimals ?? least));
}

export function changeBoundsText(comparison: Comparison, decimals?: number): string {
  const { lower, upper } = comparison;
  if (isExact(comparison)) return "exact";
  return lower === null
    ? "[N/A]"
    : `[${changeText(lower, decimals)}, ${changeText(upper, decimals)}]`;
}

/** A bound may round outwards to 0 or 1, but never so that the interval seems to close. */
export function boundsText(estimate: Estimate, least = USUAL_DECIMALS): string {
  const { value, lower, upper } = estimate;
  if (isExact(estimate)) return "(exact)";
  if (lower === null || upper === null) return "[N/A]";
  // An interval that reaches past 1 is on another scale, where 1 is no end.
  const room = upper > 1 ? 0.5 : Math.min(upper, 1 - lower, 0.5);
  const decimals = decimalsFor(room, decimalsFor(value ?? 0, least));
  return `[${lower.toFixed(decimals)}, ${upper.toFixed(decimals)}]`;
}

export function estimateText(estimate: Estimate | undefined, decimals?: number): string {
  if (!estimate || estimate.value === null) return "N/A";
  return `${rateText(estimate.value, decimals)} ${boundsText(estimate, decimals)}`;
}

export function percentText(fraction: number): string {
  return `${Number((100 * fraction).toPrecision(10))}%`;
}

export function wholePercent(fraction: number): string {
  return percentText(Number(fraction.toFixed(2)));
}

export function confidenceText(result: Result): string {
  return percentText(result.resampling.confidence);
}

export function verdictOf(
  result: Result,
  { metric, delta, lower, upper, p_value, undecided }: Comparison,
): Verdict {
  if (undecided) return "cannot tell";
  if (delta === null || p_value === null) return "N/A";
  if (lower === 0 && upper === 0) return "no change";
  if (!isEstablished({ delta, p_value }, result.resampling.confidence)) return "not established";
  if (result.guide.neutral?.includes(metric)) return delta > 0 ? "higher" : "lower";
  return isImprovement(result, metric, delta) ? "better" : "worse";
}

/** From 0.009 up it is rounded down, so that one under the level never looks as if it had reached it. */
export function pValueText(p: number | null): string {
  if (p !== null && p < 0.001) return "< 0.001";
  return rateText(p === null || p < 0.009 ? p : Math.floor(p * 1000 + 1e-9) / 1000);
}

/** "p = 0.012", or "p < 0.001". */
export function pValueStatement(p: number): string {
  return `p = ${pValueText(p)}`.replace("= <", "<");
}

/** A key of the result document as words: `by_error_type` and `error_type` give "error type". */
export function keyText(key: string): string {
  return key.replace(/^by_/, "").replaceAll("_", " ");
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

const NAMESPACE = /\b(?:https?:\/\/|urn:)[^\s()]*[#/:](?=[^\s()#/:])/;

/** The start that all IRIs among these names share. It tells none apart, so it need not be shown. */
export function sharedNamespace(names: readonly string[]): string | undefined {
  const found = new Set(names.flatMap((name) => NAMESPACE.exec(name)?.[0] ?? []));
  return found.size === 1 ? [...found][0] : undefined;
}

/** "a, b and c", or the first few and how many more. */
export function listText(items: string[], shown = 6): string {
  if (items.length < 2 || items.length > shown) return firstFew(items, shown);
  return `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

export function isAdjusted({ p_value_unadjusted }: Comparison): boolean {
  return p_value_unadjusted !== undefined;
}
