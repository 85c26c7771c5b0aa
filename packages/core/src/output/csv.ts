import { type Options, stringify } from "csv-stringify/sync";
import type { Scalar } from "../result.ts";

/** A `report` is guarded against spreadsheet formulas; `data` keeps every cell exactly. */
export type CsvKind = "report" | "data";

const ROWS_PER_CALL = 2000;
const CHUNK_LENGTH = 2 ** 17;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/;
// Most ids are such, and csv-stringify takes longer to set up than to find nothing to escape.
const PLAIN = /^(?:[\p{L}\p{N}_<([/#.][^,;"\t\r\n]*)?$/u;

// Quoted, no reader can take these for a separator or a line end.
const DATA: Options = { quoted_match: /[;\t\r]/, cast: { boolean: String } };
const REPORT: Options = {
  ...DATA,
  escape_formulas: true,
  cast: {
    boolean: String,
    string(value) {
      if (NEGATIVE_NUMBER.test(value)) return { value, escape_formulas: false };
      // Its own apostrophe would be taken for a guard.
      return unguarded(value) === value ? value : `'${value}`;
    },
  },
};

const holds = (row: readonly Scalar[], text: string): boolean =>
  row.some((cell) => typeof cell === "string" && cell.includes(text));

/** A table as CSV text, in pieces small enough to write as they are made. */
export function* csvChunks(
  columns: readonly string[],
  rows: Iterable<readonly Scalar[]>,
  kind: CsvKind,
  delimiter = ",",
): Generator<string> {
  // A lone empty cell is quoted, or its row would be a blank line.
  const options = {
    ...(kind === "report" ? REPORT : DATA),
    delimiter,
    quoted_empty: columns.length === 1 || undefined,
  };
  // Unless all its cells are quoted, such a row can look like rows between two stray quotes.
  const mimicsRows = (row: readonly Scalar[]) =>
    (holds(row, "\n") || holds(row, "\r")) && holds(row, delimiter);
  const rowText = (row: readonly Scalar[]) =>
    stringify([row], mimicsRows(row) ? { ...options, quoted: true, quoted_empty: true } : options);
  const isPlain = (cell: Scalar) =>
    typeof cell !== "string" || (PLAIN.test(cell) && !cell.includes(delimiter));
  const escapeRows = (some: (readonly Scalar[])[]) =>
    some.some(mimicsRows) ? some.map(rowText).join("") : stringify(some, options);
  yield stringify([columns], options);
  let text = "";
  const waiting: (readonly Scalar[])[] = [];
  for (const row of rows) {
    const needsNoEscape = columns.length > 1 && row.every(isPlain);
    if (waiting.length > 0 && (needsNoEscape || waiting.length === ROWS_PER_CALL))
      text += escapeRows(waiting.splice(0));
    if (needsNoEscape) text += `${row.join(delimiter)}\n`;
    else waiting.push(row);
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  if (text || waiting.length > 0) yield text + escapeRows(waiting);
}

/** One cell of a report, for writers that escape each distinct string once. */
export function reportCell(text: string): string {
  return PLAIN.test(text) ? text : stringify([[text]], { ...REPORT, eof: false });
}

/** A cell read back from a report, without the apostrophe that guards it. */
export function unguarded(cell: string): string {
  if (!cell.startsWith("'")) return cell;
  const text = cell.replace(/^'+/, "");
  return /^"?'/.test(reportCell(text)) ? cell.slice(1) : cell;
}
