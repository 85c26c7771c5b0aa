import { escapeMarkdown } from "@evalkit/core";
import { captionOf, type Emphasis, type Grid } from "../grid.ts";
import type { Summary } from "../summary.ts";

function cellText(text: string, { isBest, mark }: Emphasis = {}): string {
  const value = isBest ? `**${escapeMarkdown(text)}**` : escapeMarkdown(text);
  return mark ? `${value}<sup>${mark}</sup>` : value;
}

function gridText(grid: Grid): string {
  const { header, rows, emphasis } = grid;
  const caption = captionOf(grid);
  const body = rows.map((cells, row) =>
    cells.map((text, at) => cellText(text, emphasis?.[row][at])),
  );
  const lines = [header.map(escapeMarkdown), header.map(() => "---"), ...body];
  const table = lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  return (caption ? `**${escapeMarkdown(caption)}**\n\n` : "") + table;
}

export function markdownText({ title, finding, grids, paper, notes }: Summary): string {
  const leading = paper?.isLeading ? paper.tables : [];
  const blocks = [
    `### ${escapeMarkdown(title)}`,
    finding &&
      [`**${escapeMarkdown(finding.lead)}**`, ...finding.details.map(escapeMarkdown)].join(" "),
    ...leading.map(gridText),
    // They share a legend.
    escapeMarkdown(leading[0]?.legend ?? ""),
    ...grids.map(gridText),
    notes.map((note) => `- ${escapeMarkdown(note)}`).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
