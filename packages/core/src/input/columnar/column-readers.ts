// These are classes, since a loop over at most four of them is compiled with their code inline.
import { type ByteColumn, byteColumn } from "../../byte-column.ts";
import { copyBytes, wordsOf } from "../../bytes.ts";
import type { Hint } from "../../errors.ts";
import type { Row } from "../row.ts";
import type { TableHeader } from "../types.ts";
import { NumberColumn } from "../values.ts";
import { Dictionary } from "./dictionary.ts";
import { grow } from "./grow.ts";

/** Gathers a cell from each row. `index` counts the rows from 0. */
export interface ColumnReader<T> {
  /** Makes room for this many rows in all. */
  reserve(rows: number): void;
  add(row: Row, index: number): void;
  finish(size: number): T;
}

/** Text by row, exactly as typed, with each distinct value held once. */
export interface CodedColumn {
  codes: Int32Array;
  dictionary: Dictionary;
}

function codeCell(dictionary: Dictionary, row: Row, column: number): number {
  return row.parsed
    ? dictionary.codeText(row.parsed[column])
    : dictionary.code(row.words, row.starts[column], row.ends[column] - row.starts[column]);
}

/** Reads text as codes. */
export class CodeReader implements ColumnReader<CodedColumn> {
  readonly #column: number;
  readonly #dictionary = new Dictionary();
  #codes = new Int32Array();

  constructor(column: number) {
    this.#column = column;
  }

  reserve(rows: number): void {
    this.#codes = grow(this.#codes, rows);
  }

  add(row: Row, index: number): void {
    const code = codeCell(this.#dictionary, row, this.#column);
    // A column of one value, such as a run's tag, then takes no memory.
    if (code > 0) this.#codes[index] = code;
  }

  finish(size: number): CodedColumn {
    return { codes: this.#codes.subarray(0, size), dictionary: this.#dictionary };
  }
}

/** Reads text that seldom repeats. It stays where it is in the file, unless a parser has read some. */
export class ByteReader implements ColumnReader<ByteColumn> {
  readonly #column: number;
  #bytes: Buffer = Buffer.alloc(0);
  #starts = new Int32Array();
  #lengths = new Int32Array();
  /** A row whose start is negative has the next of these. */
  readonly #parsed: string[] = [];

  constructor(column: number) {
    this.#column = column;
  }

  reserve(rows: number): void {
    this.#starts = grow(this.#starts, rows);
    this.#lengths = grow(this.#lengths, rows);
  }

  add(row: Row, index: number): void {
    const column = this.#column;
    if (row.parsed) this.#starts[index] = -this.#parsed.push(row.parsed[column]);
    else {
      this.#bytes = row.bytes;
      this.#starts[index] = row.starts[column];
      this.#lengths[index] = row.ends[column] - row.starts[column];
    }
  }

  finish(size: number): ByteColumn {
    const [starts, lengths] = [this.#starts.subarray(0, size), this.#lengths.subarray(0, size)];
    const inFile = { bytes: this.#bytes, words: wordsOf(this.#bytes), starts, lengths };
    if (this.#parsed.length === 0) return inFile;

    const parsed = byteColumn(this.#parsed);
    const bytes = Buffer.allocUnsafe(lengths.reduce((sum, one) => sum + one, parsed.bytes.length));
    const words = wordsOf(bytes);
    for (let row = 0, next = 0, offset = 0; row < size; row++) {
      const from = starts[row] < 0 ? parsed : inFile;
      const at = from === parsed ? next++ : row;
      const start = from.starts[at];
      lengths[row] = from.lengths[at];
      starts[row] = offset;
      offset = copyBytes(from.words, start, lengths[row], words, offset);
    }
    return { bytes, words, starts, lengths };
  }
}

/** Turns a column's cells into numbers. `finish` may refuse the column as a whole. */
export interface CellParser {
  read(cell: string, line: number): number;
  finish(): void;
}

/** Reads a column of few spellings, such as labels. The parser sees each of them once. */
export class LabelReader implements ColumnReader<Float64Array> {
  readonly #column: number;
  readonly #parser: CellParser;
  readonly #spellings = new Dictionary();
  readonly #known: number[] = [];
  #values = new Float64Array();

  constructor(column: number, parser: CellParser) {
    this.#column = column;
    this.#parser = parser;
  }

  reserve(rows: number): void {
    this.#values = grow(this.#values, rows);
  }

  add(row: Row, index: number): void {
    const code = codeCell(this.#spellings, row, this.#column);
    if (code === this.#known.length)
      this.#known.push(this.#parser.read(row.text(this.#column), row.line));
    this.#values[index] = this.#known[code];
  }

  finish(size: number): Float64Array {
    this.#parser.finish();
    return this.#values.subarray(0, size);
  }
}

/** Reads numbers, and refuses what `NumberColumn` does. */
export class NumberReader implements ColumnReader<Float64Array> {
  readonly #parser: NumberColumn;
  #values = new Float64Array();

  constructor(table: TableHeader, column: number, hint?: Hint) {
    this.#parser = new NumberColumn(table, column, hint);
  }

  reserve(rows: number): void {
    this.#values = grow(this.#values, rows);
  }

  add(row: Row, index: number): void {
    this.#values[index] = this.#parser.readFrom(row);
  }

  finish(size: number): Float64Array {
    this.#parser.finish();
    return this.#values.subarray(0, size);
  }
}
