/** Text without the differences that nobody sees: padding, hard spaces and how accents are stored. */
export function tidied(text: string): string {
  return /[^ -~]/.test(text) ? text.normalize().replaceAll("\u00a0", " ").trim() : text.trim();
}

/** A cell that may be empty. R writes an empty one as NA. */
export function optionalCell(cells: readonly string[], column: number | undefined): string {
  const text = column === undefined ? "" : tidied(cells[column]);
  return text === "NA" ? "" : text;
}

/** The names in a cell. No class name holds `|`, or the commas, quotes and brackets of a list. */
export function classList(cell: string): string[] {
  return cell
    .split(/[|,;'"[\]]/)
    .map((name) => name.trim())
    .filter((name) => name !== "");
}
