import { printable } from "@evalkit/core";
import type { Emphasis, Grid } from "../grid.ts";
import type { Summary } from "../summary.ts";

// What a backslash cannot escape, or the default fonts would print as something else.
const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  '"': '\\texttt{"}',
  "↑": "$\\uparrow$",
  "↓": "$\\downarrow$",
};

function escaped(text: string): string {
  return (
    printable(text)
      .replace(/[\\~^<>|`"↑↓#$%&_{}]/g, (mark) => COMMANDS[mark] ?? `\\${mark}`)
      // Two hyphens would join into a dash.
      .replace(/-(?=-)/g, "-{}")
      // At the start of a row, these would be read as options of the line break before it.
      .replace(/^\s*[[*]/, "{}$&")
  );
}

function cellText(text: string, { isBest, mark }: Emphasis = {}): string {
  const value = isBest ? `\\textbf{${escaped(text)}}` : escaped(text);
  return mark ? `${value}\\textsuperscript{${escaped(mark)}}` : value;
}

/** Columns are set flush left, so that digits line up whatever marks follow them. */
function tableText({ caption, legend, header, rows, emphasis }: Grid, title: string): string {
  const line = (cells: string[]) => `    ${cells.join(" & ")} \\\\`;
  return [
    "\\begin{table}[htbp]",
    "  \\centering",
    `  \\caption{${escaped((caption ?? title) + (legend ? `. ${legend}` : ""))}}`,
    `  \\begin{tabular}{${"l".repeat(header.length)}}`,
    "    \\toprule",
    line(header.map(escaped)),
    "    \\midrule",
    ...rows.map((cells, row) => line(cells.map((text, at) => cellText(text, emphasis?.[row][at])))),
    "    \\bottomrule",
    "  \\end{tabular}",
    "\\end{table}",
  ].join("\n");
}

/** Tables to `\input`. The finding and the notes are comments, so that no warning is lost. */
export function latexText({ title, finding, grids, paper, notes }: Summary): string {
  const comments = (lines: string[]) => lines.map((line) => `% ${printable(line)}`).join("\n");
  const sentences = finding ? [finding.lead, ...finding.details] : [];
  const blocks = [
    comments([title, ...sentences, "These tables need \\usepackage{booktabs}."]),
    ...(paper?.tables ?? grids).map((grid) => tableText(grid, title)),
    comments(notes),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
