import {
  type ByteColumn,
  bucketed,
  type OpenTable,
  placeOf,
  quoted,
  type TextColumn,
  textAt,
} from "@evalkit/core";

/** A file of scores or judgments, by column. A column that was not wanted is empty. */
export interface Rows {
  table: OpenTable;
  size: number;
  /** Where each row is in the file. */
  lines: Int32Array;
  /** With one, `second` is blank. With none, `first` is also made up: it numbers the rows. */
  idColumns: number;
  /** The left id or the query. */
  first: TextColumn;
  /** The right id or the document. */
  second: TextColumn;
  /** A run that has judgments apart has its documents here, and no `second` or `order`. */
  documents: ByteColumn | undefined;
  truth: Float64Array;
  scores: Float64Array;
  /** Where a run has its own ranks. They and its tags are only checked, never scored. */
  rankColumn: number | undefined;
  runTags: TextColumn | undefined;
  group: TextColumn | undefined;
  slices: Map<string, TextColumn>;
  /** Rows by first id, then second id, then position: an order that the file's own cannot change. */
  order: Int32Array;
}

type Ids = Pick<Rows, "first" | "second">;

/** Rows by first id, then second id, then their place in `order`. */
export function orderByIds({ first, second }: Ids, order?: Int32Array): Int32Array {
  const bySecond = bucketed(second.codes, second.values.length, order).items;
  return bucketed(first.codes, first.values.length, bySecond).items;
}

export function hasSameIds({ first, second }: Ids, row: number, other: number): boolean {
  return first.codes[row] === first.codes[other] && second.codes[row] === second.codes[other];
}

/** Scores as they are ranked, with the best highest. */
export function oriented(scores: Float64Array, lowerIsBetter: boolean): Float64Array {
  return lowerIsBetter ? scores.map((score) => -score) : scores;
}

/** Where these rows are, for messages. */
export function placesOf({ table, lines }: Rows, rows: readonly number[]): string[] {
  return rows.map((row) => placeOf(table, lines[row]));
}

/** A row's ids, for messages. */
export function idsText({ idColumns, first, second }: Rows, row: number): string {
  if (idColumns < 2) return idColumns === 0 ? `row ${row + 1}` : quoted(textAt(first, row));
  return `(${quoted(textAt(first, row))}, ${quoted(textAt(second, row))})`;
}
