import { copyBytes, isSameBytes, wordsOf, writeText } from "../../bytes.ts";
import { LIMITS } from "../../limits.ts";
import type { Row } from "../row.ts";
import { bufferOf } from "../source.ts";
import type { Dictionary } from "./dictionary.ts";
import { grow } from "./grow.ts";
import { plainDecimal } from "./plain-decimal.ts";

const FIRST_CAPACITY = 1024;
/** In `positions`, a column that is blank. */
export const BLANK = -1;

/**
 * A table that is kept whole, as UTF-8 with a NUL after each cell. A row is then one stretch of
 * bytes, however its file was saved. Cells are numbered row × width + column.
 */
export class Grid {
  readonly width: number;
  bytes: Buffer = Buffer.alloc(FIRST_CAPACITY);
  words = wordsOf(this.bytes);
  /** Where each cell starts, and then where the next one would. */
  offsets = new Uint32Array(FIRST_CAPACITY);
  #cells = 0;

  constructor(width: number) {
    this.width = width;
  }

  /** How many rows it has. */
  get size(): number {
    return this.#cells / this.width || 0;
  }

  /** Adds a row of the scanned one's cells at `positions`. */
  add(row: Row, positions: readonly number[]): void {
    const { parsed, words, starts, ends } = row;
    if (parsed) {
      for (const at of positions) this.addText(parsed[at] ?? "");
      return;
    }
    if (!this.#hasRoom(ends[row.count - 1] - starts[0])) {
      // Room for the whole file: memory that is never written is never taken.
      this.#grow(row.bytes.length, Math.min(row.bytes.length, LIMITS.cells));
    }
    for (let column = 0; column < positions.length; column++) {
      const at = positions[column];
      if (at === BLANK) this.#addBytes(words, 0, 0);
      else this.#addBytes(words, starts[at], ends[at] - starts[at]);
    }
  }

  addText(text: string): void {
    if (!this.#hasRoom(3 * text.length)) this.#grow(3 * text.length, 0);
    this.#endCell(writeText(this.bytes, this.offsets[this.#cells], text));
  }

  /** These columns, each at most once. */
  select(positions: readonly number[]): Grid {
    if (positions.length === this.width && positions.every((at, column) => at === column))
      return this;
    const selected = new Grid(positions.length);
    selected.#grow(this.offsets[this.#cells], this.#cells);
    for (let first = 0; first < this.#cells; first += this.width) {
      for (const at of positions)
        selected.#addBytes(this.words, this.offsets[first + at], this.length(first + at));
    }
    return selected;
  }

  /** In bytes. */
  length(cell: number): number {
    return this.offsets[cell + 1] - this.offsets[cell] - 1;
  }

  text(cell: number): string {
    return this.bytes.toString("utf8", this.offsets[cell], this.offsets[cell + 1] - 1);
  }

  row(row: number): string[] {
    const { offsets, width } = this;
    const first = row * width;
    const start = offsets[first];
    // Slicing a string is several times as fast as decoding each cell.
    const line = this.bytes.toString("utf8", start, offsets[first + width]);
    const isAscii = line.length === offsets[first + width] - start;
    const cells = new Array<string>(width);
    for (let at = 0; at < width; at++) {
      cells[at] = isAscii
        ? line.slice(offsets[first + at] - start, offsets[first + at + 1] - start - 1)
        : this.text(first + at);
    }
    return cells;
  }

  /** As `Number` reads the cell. */
  number(cell: number): number {
    const value = plainDecimal(this.bytes, this.offsets[cell], this.offsets[cell + 1] - 1);
    return Number.isNaN(value) ? Number(this.text(cell)) : value;
  }

  code(cell: number, dictionary: Dictionary): number {
    return dictionary.code(this.words, this.offsets[cell], this.length(cell));
  }

  /** Whether `count` cells in a row are the same as those of another grid. */
  isSame(cell: number, other: Grid, otherCell: number, count = 1): boolean {
    const [own, theirs] = [this.offsets, other.offsets];
    const shift = theirs[otherCell] - own[cell];
    for (let at = 1; at <= count; at++)
      if (own[cell + at] + shift !== theirs[otherCell + at]) return false;
    const length = own[cell + count] - own[cell];
    return isSameBytes(this.words, own[cell], other.words, theirs[otherCell], length);
  }

  #addBytes(words: DataView, start: number, length: number): void {
    this.#endCell(copyBytes(words, start, length, this.words, this.offsets[this.#cells]));
  }

  /** New memory is zero, so the NUL is there already. */
  #endCell(end: number): void {
    this.offsets[++this.#cells] = end + 1;
  }

  /** For one more row, with so many bytes of text. */
  #hasRoom(bytes: number): boolean {
    return (
      this.#cells + this.width < this.offsets.length &&
      this.offsets[this.#cells] + bytes + this.width <= this.bytes.length
    );
  }

  #grow(bytes: number, cells: number): void {
    const [end, last] = [this.offsets[this.#cells] + bytes, this.#cells + cells];
    if (last + this.width >= this.offsets.length)
      this.offsets = grow(this.offsets, last + this.width + 1);
    if (end + this.width <= this.bytes.length) return;
    this.bytes = bufferOf(grow(new Uint8Array(this.bytes.buffer), end + this.width));
    this.words = wordsOf(this.bytes);
  }
}
