import { bufferOf, type CsvLayout, InputError, Interner, scanCsvRows } from "@evalkit/core";

/** Some lines of a CSV file, not necessarily neighbours. */
export interface Batch {
  layout: CsvLayout;
  bytes: Uint8Array<ArrayBuffer>;
  lines: number;
}

/** Rows as positions in each column's list of cells, which is cheap to pass between threads. */
export interface CodedRows {
  cells: string[][];
  codes: Uint32Array;
}

const MOST_REPEATING_VALUES = 20_000;

/** Looking for repeats in a column of ids or measurements would cost more than it saves. */
function codeOf(column: Interner, cell: string): number {
  const { values } = column;
  return values.length < MOST_REPEATING_VALUES ? column.code(cell) : values.push(cell) - 1;
}

/** Undefined unless each line is, on its own, one well-formed row. */
export function parseBatch({ layout, bytes, lines }: Batch): CodedRows | undefined {
  if (bufferOf(bytes).includes("\r")) return undefined;
  const width = layout.columns.length;
  const columns = layout.columns.map(() => new Interner());
  const codes = new Uint32Array(lines * width);
  let filled = 0;
  const keep = (cells: string[], line: number) => {
    if (line * width !== filled) throw new InputError("a row is not one line");
    for (let at = 0; at < width; at++) codes[filled++] = codeOf(columns[at], cells[at]);
  };
  try {
    scanCsvRows(bytes, { ...layout, firstLine: 0 }, keep, true);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  return filled === codes.length
    ? { cells: columns.map(({ values }) => values), codes }
    : undefined;
}

export function decodedRows({ cells, codes }: CodedRows): string[][] {
  const width = cells.length;
  const rows: string[][] = [];
  for (let start = 0; start < codes.length; start += width) {
    const row = new Array<string>(width);
    for (let at = 0; at < width; at++) row[at] = cells[at][codes[start + at]];
    rows.push(row);
  }
  return rows;
}
