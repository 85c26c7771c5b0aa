import { counted, type Explanation, type Segment, withCommas } from "@evalkit/core";
import type { Finding } from "./finding.ts";
import type { SummaryWithFinding } from "./summary.ts";
import { listText, rateText, shortened } from "./wording.ts";

const MATCHES_SHOWN = 10;
const EXCERPT_LENGTH = 34;

function excerpt({ start_line, text }: Segment): string {
  return `${start_line}: ${shortened(text.replace(/\s+/g, " "), EXCERPT_LENGTH)}`;
}

function explanationFinding(explanation: Explanation): Finding {
  const { left, right, counts, matches, settings, scored_row: row } = explanation;
  const total = counted(left.segments.length, settings.segment_mode);
  const grades = (["high", "medium", "low"] as const).map(
    (grade) => `${withCommas(counts[grade])} ${grade}`,
  );
  const label = row?.label === undefined ? "" : `, and its label is ${row.label}`;
  const detector =
    row &&
    `The detector scored this pair ${rateText(row.score)}${label} (score_row_index ${row.score_row_index}).`;
  return {
    lead: `${withCommas(matches.length)} of ${total} in ${left.name} ${matches.length === 1 ? "has" : "have"} a match in ${right.name}.`,
    details: [
      `Matches: ${listText(grades)}. Unmatched in ${right.name}: ${counted(counts.unmatched_right, settings.segment_mode)}.`,
      ...(detector ? [detector] : []),
    ],
  };
}

export function explanationSummary(explanation: Explanation): SummaryWithFinding {
  const { command, left, right, matches, notes } = explanation;
  const rows = matches
    .slice(0, MATCHES_SHOWN)
    .map((match) => [
      rateText(match.score),
      match.grade,
      excerpt(left.segments[match.left]),
      excerpt(right.segments[match.right]),
    ]);
  const best = { caption: "Best matches", header: ["score", "grade", "left", "right"], rows };
  return {
    title: `${command}: ${left.name} and ${right.name}`,
    finding: explanationFinding(explanation),
    grids: rows.length > 0 ? [best] : [],
    notes,
  };
}
