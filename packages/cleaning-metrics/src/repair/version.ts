// A version of a table stays bytes, and cells are compared as those.
import { type Dictionary, Grid, gather, indices } from "@evalkit/core";
import { type Cell, cellText, trimmedLowerCase } from "@evalkit/plans";

/** No row. */
export const NONE = -1;

/** A version's rows in the dirty table's order, and undefined for each that it lacks. */
export type MatchedRows = (Cell[] | undefined)[];

const WHOLE_NUMBER = /^0*(\d+?)(?:\.0*)?$/;
const LONGEST_NUMBER = 40;
const [ZERO] = Buffer.from("0");
const IS_PLAIN = new Uint8Array(256);
for (const byte of Buffer.from("0123456789abcdefghijklmnopqrstuvwxyz-_")) IS_PLAIN[byte] = 1;

/** A cell without what tools often change in passing: case, padding, leading zeros and `.0`. */
export function looseText(cell: Cell): string {
  const text = trimmedLowerCase(cellText(cell));
  const mayBePadded = text[0] === "0" || text.endsWith("0") || text.endsWith(".");
  return mayBePadded && text.length <= LONGEST_NUMBER
    ? (WHOLE_NUMBER.exec(text)?.[1] ?? text)
    : text;
}

/** Whether a cell's bytes show that it is its own `looseText`, as most keys are. */
function isPlain({ bytes, offsets }: Grid, cell: number): boolean {
  for (let at = offsets[cell]; at < offsets[cell + 1] - 1; at++)
    if (!IS_PLAIN[bytes[at]]) return false;
  return bytes[offsets[cell]] !== ZERO;
}

export class Version {
  readonly grid: Grid;
  readonly width: number;
  /** Where each row is in the grid, or `NONE` if this version lacks it. */
  readonly places: Int32Array;
  readonly size: number;
  /** By place, the rows that a plan or a list wrote over those. Their cells keep their types. */
  readonly #edited: MatchedRows;
  #rows: MatchedRows | undefined;
  #lastPick: [rows: Int32Array, picked: Version] | undefined;
  #lastDifferences: [from: Version, cells: number[]] | undefined;

  constructor(grid: Grid, places = indices(grid.size), edited: MatchedRows = []) {
    this.grid = grid;
    this.width = grid.width;
    this.places = places;
    this.size = places.length;
    this.#edited = edited;
  }

  static from(width: number, rows: Cell[][]): Version {
    const grid = new Grid(width);
    for (const cells of rows) for (let at = 0; at < width; at++) grid.addText(cellText(cells[at]));
    const version = new Version(grid);
    version.#rows = rows;
    return version;
  }

  has(row: number): boolean {
    return row >= 0 && row < this.size && this.places[row] !== NONE;
  }

  /** Of a row that it has. */
  cell(row: number, at: number): Cell {
    const cells = this.#rows?.[row] ?? this.#edited[this.places[row]];
    return cells ? cells[at] : this.grid.text(this.inGrid(row, at));
  }

  text(row: number, at: number): string {
    return cellText(this.cell(row, at));
  }

  row(row: number): Cell[] {
    const cells = this.#rows?.[row] ?? this.#edited[this.places[row]];
    return cells ? [...cells] : this.grid.row(this.places[row]);
  }

  /** Every cell as a value, for whatever cannot work on bytes. */
  rows(): MatchedRows {
    this.#rows ??= Array.from({ length: this.size }, (_, row) =>
      this.has(row) ? this.row(row) : undefined,
    );
    return this.#rows;
  }

  /** The rows that it has, made one at a time. */
  *keptRows(): Generator<Cell[]> {
    for (let row = 0; row < this.size; row++) if (this.has(row)) yield this.row(row);
  }

  /** The grid's number for a cell, which holds it as it was read. */
  inGrid(row: number, at: number): number {
    return this.places[row] * this.width + at;
  }

  /** The code of a cell's text, or of its `looseText`. The version must be as it was read. */
  code(row: number, at: number, dictionary: Dictionary, isLoose: boolean): number {
    const cell = this.inGrid(row, at);
    return !isLoose || isPlain(this.grid, cell)
      ? this.grid.code(cell, dictionary)
      : dictionary.codeText(looseText(this.cell(row, at)));
  }

  /** Of rows that both have. */
  isSame(row: number, at: number, other: Version, otherRow: number): boolean {
    return this.#edited[this.places[row]] || other.#edited[other.places[otherRow]]
      ? this.cell(row, at) === other.cell(otherRow, at)
      : this.grid.isSame(this.inGrid(row, at), other.grid, other.inGrid(otherRow, at));
  }

  /** The cells, numbered row × width + column, that differ or whose row is missing. In order. */
  differencesFrom(dirty: Version): readonly number[] {
    if (this.#lastDifferences?.[0] === dirty) return this.#lastDifferences[1];
    const { grid, width, places } = this;
    const cells: number[] = [];
    for (let row = 0; row < this.size; row++) {
      const isAsRead = places[row] !== NONE && !this.#edited[places[row]];
      if (isAsRead && grid.isSame(this.inGrid(row, 0), dirty.grid, dirty.inGrid(row, 0), width))
        continue;
      for (let at = 0; at < width; at++)
        if (places[row] === NONE || !this.isSame(row, at, dirty, row)) cells.push(row * width + at);
    }
    this.#lastDifferences = [dirty, cells];
    return cells;
  }

  /** These rows, in this order. It lacks those that are `NONE`. */
  pick(rows: Int32Array): Version {
    if (this.#lastPick?.[0] !== rows) {
      const places = gather(this.places, rows);
      for (let at = 0; at < rows.length; at++) if (rows[at] === NONE) places[at] = NONE;
      this.#lastPick = [rows, new Version(this.grid, places, this.#edited)];
    }
    return this.#lastPick[1];
  }

  head(size = this.size): Version {
    return size < this.size ? this.pick(indices(size)) : this;
  }

  /** With other values in some cells, each numbered row × width + column. */
  withCells(cells: ReadonlyMap<number, Cell>): Version {
    const { width } = this;
    const edited: MatchedRows = new Array(this.grid.size);
    for (const [cell, value] of cells) {
      const row = Math.floor(cell / width);
      const own = edited[this.places[row]] ?? this.row(row);
      own[cell % width] = value;
      edited[this.places[row]] = own;
    }
    return new Version(this.grid, this.places, edited);
  }

  /** Another version, from rows that were made of this one's. */
  withRows(rows: MatchedRows): Version {
    const own = this.rows();
    const edited: MatchedRows = new Array(this.grid.size);
    const places = this.places.map((place, row) => {
      if (rows[row] !== own[row]) edited[place] = rows[row];
      return rows[row] ? place : NONE;
    });
    return new Version(this.grid, places, edited);
  }
}
