import { type ByteColumn, byteColumn } from "../../byte-column.ts";
import { wordsOf } from "../../bytes.ts";
import type { Hint } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { Row } from "../row.ts";
import { stoppable } from "../stoppable.ts";
import { refusePastLimits } from "../table-size.ts";
import type { OpenTable, TableHeader } from "../types.ts";
import { NumberColumn } from "../values.ts";
import { Dictionary } from "./dictionary.ts";
import { type Growable, grow } from "./grow.ts";
import { plainDecimal } from "./plain-decimal.ts";

/** Gathers something from each row. `index` counts the rows from 0. */
export interface ColumnReader<T> {
  add(row: Row, index: number): void;
  finish(size: number): T;
}

/** Text by row, exactly as typed, with each distinct value held once. */
export interface CodedColumn {
  codes: Int32Array;
  dictionary: Dictionary;
}

type Columns<Readers> = {
  [At in keyof Readers]: Readers[At] extends ColumnReader<infer T> ? T : never;
};

const FIRST_CAPACITY = 1024;

/** A full column with room for the rest of the file, if its rows are like those so far. */
function withRoom<T extends Growable>(column: T, { parsed, bytes, starts }: Row): T {
  // Memory that is never written is never taken, so too much costs less than another copy.
  const expected = parsed ? 0 : Math.ceil((1.25 * column.length * bytes.length) / starts[0]);
  return grow(column, Math.min(expected, LIMITS.rows));
}

function codeCell(dictionary: Dictionary, row: Row, column: number): number {
  return row.parsed
    ? dictionary.codeText(row.parsed[column])
    : dictionary.code(row.words, row.starts[column], row.ends[column] - row.starts[column]);
}

/** Reads text as codes. Give it another column's dictionary to compare the two by code. */
export function codedColumn(
  column: number,
  dictionary = new Dictionary(),
): ColumnReader<CodedColumn> {
  let codes = new Int32Array(FIRST_CAPACITY);
  return {
    add(row, index) {
      if (index === codes.length) codes = withRoom(codes, row);
      const code = codeCell(dictionary, row, column);
      // A column of one value, such as a run's tag, then takes no memory.
      if (code > 0) codes[index] = code;
    },
    finish: (size) => ({ codes: codes.subarray(0, size), dictionary }),
  };
}

/** Reads text that seldom repeats. It stays where it is in the file, unless a parser has read some. */
export function bytesColumn(column: number): ColumnReader<ByteColumn> {
  let starts = new Int32Array(FIRST_CAPACITY);
  let lengths = new Int32Array(FIRST_CAPACITY);
  let bytes: Buffer = Buffer.alloc(0);
  // A row whose start is negative has the next of these.
  const parsed: string[] = [];

  function merged(size: number): Buffer {
    const others = byteColumn(parsed);
    const all = Buffer.allocUnsafe(lengths.reduce((sum, one) => sum + one, others.bytes.length));
    for (let row = 0, other = 0, at = 0; row < size; row++) {
      const source = starts[row] < 0 ? others.bytes : bytes;
      if (source !== bytes) {
        starts[row] = others.starts[other];
        lengths[row] = others.lengths[other++];
      }
      let from = starts[row];
      starts[row] = at;
      for (const end = at + lengths[row]; at < end; ) all[at++] = source[from++];
    }
    return all;
  }
  return {
    add(row, index) {
      if (index === starts.length)
        [starts, lengths] = [withRoom(starts, row), withRoom(lengths, row)];
      if (row.parsed) starts[index] = -parsed.push(row.parsed[column]);
      else {
        bytes = row.bytes;
        starts[index] = row.starts[column];
        lengths[index] = row.ends[column] - row.starts[column];
      }
    },
    finish(size) {
      [starts, lengths] = [starts.subarray(0, size), lengths.subarray(0, size)];
      if (parsed.length > 0) bytes = merged(size);
      return { bytes, words: wordsOf(bytes), starts, lengths };
    },
  };
}

/** Turns a column's cells into numbers. `finish` may refuse the column as a whole. */
export interface CellParser {
  read(cell: string, line: number): number;
  finish(): void;
}

/** Reads a column of few spellings, such as labels. The parser sees each of them once. */
export function parsedColumn(column: number, parser: CellParser): ColumnReader<Float64Array> {
  const dictionary = new Dictionary();
  const known: number[] = [];
  let values = new Float64Array(FIRST_CAPACITY);
  return {
    add(row, index) {
      if (index === values.length) values = withRoom(values, row);
      const code = codeCell(dictionary, row, column);
      if (code === known.length) known.push(parser.read(row.text(column), row.line));
      values[index] = known[code];
    },
    finish(size) {
      parser.finish();
      return values.subarray(0, size);
    },
  };
}

/** Reads numbers that are only checked, such as ranks. What is no number is NaN. */
export function roughColumn(column: number): ColumnReader<Float32Array> {
  let values = new Float32Array(FIRST_CAPACITY);
  return {
    add(row, index) {
      if (index === values.length) values = withRoom(values, row);
      const { parsed, bytes, starts, ends } = row;
      const value = parsed ? Number.NaN : plainDecimal(bytes, starts[column], ends[column]);
      values[index] = Number.isNaN(value) ? Number.parseFloat(row.text(column)) : value;
    },
    finish: (size) => values.subarray(0, size),
  };
}

/** Reads numbers, and refuses what `NumberColumn` does. */
export function decimalColumn(
  table: TableHeader,
  column: number,
  hint?: Hint,
): ColumnReader<Float64Array> {
  const parser = new NumberColumn(table, column, hint);
  let values = new Float64Array(FIRST_CAPACITY);
  return {
    add(row, index) {
      if (index === values.length) values = withRoom(values, row);
      values[index] = parser.readFrom(row);
    },
    finish(size) {
      parser.finish();
      return values.subarray(0, size);
    },
  };
}

/** Visits each row of a table in any format, or its first `limit`. `index` counts them from 0. */
export function scanRows(
  table: OpenTable,
  visit: (row: Row, index: number) => void,
  limit = Infinity,
): void {
  let size = 0;
  stoppable((stop) => {
    function add(row: Row): void {
      if (size === LIMITS.rows) refusePastLimits(table.name, { rows: size + 1 });
      visit(row, size);
      if (++size >= limit) stop();
    }
    if (table.scanBytes) return table.scanBytes(add);
    const row = new Row();
    table.scan((cells, line) => add(row.setParsed(cells, line)));
  });
}

/** Reads a table into columns in one pass. `lines` has each row's place, for messages. */
export function readColumns<const Readers extends readonly ColumnReader<unknown>[]>(
  table: OpenTable,
  readers: Readers,
): { lines: Int32Array; columns: Columns<Readers> } {
  let lines = new Int32Array(FIRST_CAPACITY);
  let size = 0;
  scanRows(table, (row, index) => {
    if (index === lines.length) lines = withRoom(lines, row);
    lines[size++] = row.line;
    for (let at = 0; at < readers.length; at++) readers[at].add(row, index);
  });
  const columns = readers.map((reader) => reader.finish(size)) as Columns<Readers>;
  return { lines: lines.subarray(0, size), columns };
}
