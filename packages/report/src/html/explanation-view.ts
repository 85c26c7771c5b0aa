import {
  counted,
  type Explanation,
  type Grade,
  PREVIEW_ROWS,
  resultFileName,
  type Segment,
  withCommas,
} from "@evalkit/core";
import { explanationSummary } from "../explanation.ts";
import { rateText } from "../wording.ts";
import { dataTable } from "./data-table.ts";
import { type Fragment, type Html, html, multiline, section } from "./markup.ts";
import { type Outputs, outputs } from "./outputs.ts";

type Side = "left" | "right";

function linesText({ start_line, end_line }: Segment): string {
  return start_line === end_line ? String(start_line) : `${start_line}–${end_line}`;
}

/** A source's text, with a mark around each matched segment. */
function markedText(explanation: Explanation, side: Side): Fragment[] {
  const { text, segments } = explanation[side];
  const other = side === "left" ? "right" : "left";
  const inOrder = [...explanation.matches.entries()].sort(([, a], [, b]) => a[side] - b[side]);
  let position = 0;
  const parts = inOrder.map(([id, match]) => {
    const { start, end } = segments[match[side]];
    const before = text.slice(position, start);
    const partner = explanation[other].segments[match[other]];
    position = end;
    return html`${multiline(before)}<mark class="${match.grade}" data-match="${id}" title="${rateText(match.score)} with line ${linesText(partner)}">${multiline(text.slice(start, end))}</mark>`;
  });
  return [...parts, multiline(text.slice(position))];
}

function pane(explanation: Explanation, side: Side): Html {
  const { name, text, segments } = explanation[side];
  const numbers = text
    .trimEnd()
    .split("\n")
    .map((_, index) => index + 1);
  const matched = `${withCommas(explanation.matches.length)} of ${counted(segments.length, explanation.settings.segment_mode)} matched`;
  return html`<div class="card pane"><h3>${name} <small>${matched}</small></h3>
<div class="source" tabindex="0"><div class="gutter" aria-hidden="true">${multiline(numbers.join("\n"))}</div><code>${markedText(explanation, side)}</code></div></div>`;
}

function gradeKey({ settings }: Explanation): Html {
  const entries = (Object.entries(settings.grades) as [Grade, number][]).map(
    ([grade, least]) => html`<li><mark class="${grade}">${grade}</mark> from ${least}</li>`,
  );
  return html`<ul class="legend">${entries}</ul>`;
}

function matchTable({ command, left, right, matches }: Explanation): Html {
  return dataTable({
    title: "Best first",
    columns: ["score", "grade", "left line", "right line", "left", "right"],
    rows: matches.slice(0, PREVIEW_ROWS).map((match) => {
      const segments = [left.segments[match.left], right.segments[match.right]];
      return [
        match.score,
        match.grade,
        ...segments.map(({ start_line }) => start_line),
        ...segments.map(({ text }) => text.replaceAll("\n", " ↵ ").replaceAll("\t", " ")),
      ];
    }),
    size: matches.length,
    file: resultFileName(command),
    open: true,
  });
}

export function explanationOutputs(explanation: Explanation): Outputs {
  const { title, finding, notes } = explanationSummary(explanation);
  const panes = html`<div class="panes">${pane(explanation, "left")}${pane(explanation, "right")}</div>`;
  const sections = [
    section(
      "Side by side",
      [gradeKey(explanation), panes],
      "Click a match to bring its partner alongside, or Tab to one and use the arrow keys.",
    ),
    section("Matches", explanation.matches.length > 0 ? [matchTable(explanation)] : []),
  ];
  // The notes say what the matches are not, so they come before them.
  const withNotes = { ...finding, details: [...finding.details, ...notes] };
  return outputs(explanation.command, explanation, {
    title,
    finding: withNotes,
    sections,
    notes: [],
  });
}
