import type { Column } from "./column-table.ts";
import { decimalDifference } from "./decimal.ts";

/** What an errors table gains from a reference, whose score is NaN where it has none. */
export function referenceColumns(
  score: (row: number) => number,
  referenceScore: (row: number) => number,
  disagrees: (row: number) => boolean,
): Column[] {
  return [
    { name: "reference_score", at: referenceScore },
    { name: "score_delta", at: (row) => decimalDifference(score(row), referenceScore(row)) },
    { name: "decision_disagreement", values: [false, true], at: (row) => Number(disagrees(row)) },
  ];
}
