import { markdownText, type Summary, terminalText } from "@evalkit/report";

export type Format = "text" | "markdown";

/** Prints tables and notes. Colour follows the terminal and NO_COLOR. */
export function show(
  summary: Summary,
  format: Format = "text",
  stream: NodeJS.WriteStream = process.stdout,
): void {
  const colour = Boolean(stream.isTTY) && stream.hasColors();
  stream.write(format === "markdown" ? markdownText(summary) : terminalText(summary, colour));
}
