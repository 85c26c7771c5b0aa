import { markdownText, type Summary, terminalText } from "@evalkit/report";

export type Format = "text" | "markdown";

/** Prints tables and notes. Colour follows the terminal and NO_COLOR. */
export function show(
  summary: Summary,
  format: Format = "text",
  stream: NodeJS.WriteStream = process.stdout,
): void {
  const terminal = { colour: Boolean(stream.isTTY) && stream.hasColors(), columns: stream.columns };
  stream.write(format === "markdown" ? markdownText(summary) : terminalText(summary, terminal));
}
