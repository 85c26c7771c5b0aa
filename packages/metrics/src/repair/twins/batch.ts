import { bufferOf, type CsvLayout, InputError, Interner, scanCsvRows } from "@evalkit/core";

/** Some lines of a CSV file, not necessarily neighbours. */
export interface Batch {
  layout: CsvLayout;
  bytes: Uint8Array<ArrayBuffer>;
  lines: number;
}

/** Rows as positions in a list of distinct cells, which is cheap to pass between threads. */
export interface CodedRows {
  width: number;
  cells: string[];
  codes: Uint32Array;
}

/** Undefined unless each line is, on its own, one well-formed row. */
export function parseBatch({ layout, bytes, lines }: Batch): CodedRows | undefined {
  if (bufferOf(bytes).includes("\r")) return undefined;
  const width = layout.columns.length;
  const distinct = new Interner();
  const codes = new Uint32Array(lines * width);
  let filled = 0;
  const keep = (cells: string[], line: number) => {
    if (line * width !== filled) throw new InputError("a row is not one line");
    for (const cell of cells) codes[filled++] = distinct.code(cell);
  };
  try {
    scanCsvRows(bytes, { ...layout, firstLine: 0 }, keep, true);
  } catch (error) {
    // A RangeError is more distinct cells than a Map can hold.
    if (error instanceof InputError || error instanceof RangeError) return undefined;
    throw error;
  }
  return filled === codes.length ? { width, cells: distinct.values, codes } : undefined;
}

export function decodedRows({ width, cells, codes }: CodedRows): string[][] {
  const rows: string[][] = [];
  for (let start = 0; start < codes.length; start += width) {
    const row = new Array<string>(width);
    for (let column = 0; column < width; column++) row[column] = cells[codes[start + column]];
    rows.push(row);
  }
  return rows;
}
