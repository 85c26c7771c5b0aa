/** A cell that may be empty, without its padding. R writes an empty one as NA. */
export function optionalCell(cells: readonly string[], column: number | undefined): string {
  const text = column === undefined ? "" : cells[column].trim();
  return text === "NA" ? "" : text;
}

/** The names in a cell. No class name holds `|`, or the commas, quotes and brackets of a list. */
export function classList(cell: string): string[] {
  return cell
    .split(/[|,;'"[\]]/)
    .map((name) => name.trim())
    .filter((name) => name !== "");
}
