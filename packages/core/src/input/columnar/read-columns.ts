import { LIMITS } from "../../limits.ts";
import { Row } from "../row.ts";
import { stoppable } from "../stoppable.ts";
import { refusePastLimits } from "../table-size.ts";
import type { OpenTable } from "../types.ts";
import type { ColumnReader } from "./column-readers.ts";
import { grow } from "./grow.ts";

const FIRST_CAPACITY = 1024;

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

/** Room for the whole file, if its other rows are like the `count` before this one. */
function expectedRows({ parsed, bytes, starts }: Row, count: number): number {
  // Memory that is never written is never taken, so too much costs less than another copy.
  const expected = parsed || count === 0 ? 0 : (1.25 * count * bytes.length) / starts[0];
  return Math.max(FIRST_CAPACITY, Math.ceil(Math.min(expected, LIMITS.rows)));
}

/**
 * Reads a table into columns in one pass, calling `prepare` first for each row. `lines` has each
 * row's place, for messages.
 */
export function readColumns<T>(
  table: OpenTable,
  readers: readonly ColumnReader<T>[],
  prepare?: (row: Row, index: number) => void,
): { lines: Int32Array; columns: T[] } {
  let lines = new Int32Array();
  let size = 0;
  scanRows(table, (row, index) => {
    if (index === lines.length) {
      lines = grow(lines, expectedRows(row, index));
      for (const reader of readers) reader.reserve(lines.length);
    }
    lines[size++] = row.line;
    prepare?.(row, index);
    for (let at = 0; at < readers.length; at++) readers[at].add(row, index);
  });
  return { lines: lines.subarray(0, size), columns: readers.map((reader) => reader.finish(size)) };
}
