// A table that evalkit saved, by column, and its split into each system, repeat and dataset.
import {
  bucket,
  bucketed,
  Dictionary,
  Grid,
  gather,
  InputError,
  indices,
  openOwnTable,
  quoted,
  type Result,
  type Source,
  scanRows,
  type TextColumn,
  unguarded,
} from "@evalkit/core";

export const EDITED = "The files were edited, or come from different runs.";

/** Its cells stay bytes until they are asked for. A column is given by its position, or -1. */
export class SavedTable {
  readonly name: string;
  readonly header: string[];
  readonly rows: Int32Array;
  readonly #cells: Grid;

  constructor(source: Source) {
    const table = openOwnTable(source);
    this.name = source.name;
    this.header = table.columns.map(unguarded);
    this.#cells = new Grid(table.columns.length);
    const positions = [...table.columns.keys()];
    scanRows(table, (row) => this.#cells.add(row, positions));
    this.rows = indices(this.#cells.size);
  }

  /** A reader of the column among `rows`. Undefined if there is none. */
  text(at: number, rows: Int32Array): ((row: number) => string) | undefined {
    const cells = this.#cells;
    return at < 0 ? undefined : (row) => unguarded(cells.text(rows[row] * cells.width + at));
  }

  /** The same, with its values numbered as they first appear. */
  coded(at: number, rows: Int32Array): TextColumn | undefined {
    if (at < 0) return undefined;
    const cells = this.#cells;
    const dictionary = new Dictionary();
    const codes = rows.map((row) => cells.code(row * cells.width + at, dictionary));
    return { codes, values: dictionary.texts().map(unguarded) };
  }

  /** A blank is NaN. */
  numbers(at: number, rows: Int32Array): Float64Array {
    if (at < 0) throw new InputError(`${this.name} lacks a column`, EDITED);
    const cells = this.#cells;
    const values = new Float64Array(rows.length).fill(Number.NaN);
    for (let index = 0; index < rows.length; index++) {
      const cell = rows[index] * cells.width + at;
      if (cells.length(cell) === 0) continue;
      values[index] = cells.number(cell);
      if (!Number.isNaN(values[index])) continue;
      throw new InputError(`${this.name}: ${quoted(cells.text(cell))} is not a number`, EDITED);
    }
    return values;
  }

  /** The rows under each value of the column. All are under `absent` without it. */
  split<T>(at: number, rows: Int32Array, absent: T): Map<string | T, Int32Array> {
    const column = this.coded(at, rows);
    if (!column) return new Map([[absent, rows]]);
    const buckets = bucketed(column.codes, column.values.length);
    return new Map(
      column.values.map((value, code) => [value, gather(rows, bucket(buckets, code))]),
    );
  }
}

/** How many groups the result says that a dataset has. */
export function countGroups({ datasets, resampling }: Result, dataset: string | undefined): number {
  return (datasets?.find(({ name }) => name === dataset) ?? resampling).groups;
}

/** Groups by their numbers, which must be among those that the result counts. */
export function numberedGroups(table: SavedTable, ends: Float64Array[], count: number) {
  if (ends.every((end) => end.every((group) => group >= 0 && group < count))) {
    return { count, ends: ends.map((end) => new Int32Array(end)) };
  }
  throw new InputError(`${table.name} has other groups than the result beside it`, EDITED);
}
