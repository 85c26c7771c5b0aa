import { styleText } from "node:util";
import { printable } from "@evalkit/core";
import stringWidth from "fast-string-width";
import type { Grid, Summary } from "../summary.ts";

type Style = Parameters<typeof styleText>[0];

const VERDICT_STYLES = new Map<string, Style>([
  ["better", "green"],
  ["passed", "green"],
  ["worse", "red"],
  ["FAILED", "red"],
]);

export function terminalText({ title, grids, notes }: Summary, colour: boolean): string {
  const styled = (style: Style | undefined, text: string) =>
    colour && style ? styleText(style, text, { validateStream: false }) : text;

  function gridText({ caption, header, rows }: Grid): string {
    const cells = [header, ...rows].map((row) => row.map(printable));
    const widths = header.map((_, column) =>
      cells.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0),
    );
    const lines = cells.map((row, index) =>
      row
        .map(
          (cell, column) =>
            styled(index === 0 ? "dim" : VERDICT_STYLES.get(cell), cell) +
            " ".repeat(widths[column] - stringWidth(cell)),
        )
        .join("  ")
        .trimEnd(),
    );
    return [...(caption ? [styled("bold", printable(caption))] : []), ...lines].join("\n");
  }

  const blocks = [
    styled("bold", printable(title)),
    ...grids.map(gridText),
    notes.map(printable).join("\n"),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
