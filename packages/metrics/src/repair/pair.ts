import { counted, InputError, sha256, withCommas } from "@evalkit/core";
import type { Cell, CellTable } from "../plan-types.ts";
import { type ColumnMatch, matchCleanColumns, matchRepairedColumns } from "./columns.ts";

export interface NamedTable extends CellTable {
  /** How messages name it. */
  name: string;
}

/** A dirty table and its truth, cell for cell. */
export interface Pair {
  name: string;
  columns: string[];
  /** What the clean table calls each of `columns`. */
  cleanColumns: string[];
  dirty: Cell[][];
  clean: Cell[][];
  notes: string[];
}

/** A system's output, in the pair's rows and columns. */
export interface Repair {
  rows: Cell[][];
  notes: string[];
  /** Why its plan could not be used. */
  fault?: string;
}

const ROWS_PER_HASHED_PART = 1000;

function rearranged({ columns, rows }: CellTable, { positions }: ColumnMatch): Cell[][] {
  const isInOrder = positions.length === columns.length && positions.every((at, i) => at === i);
  if (isInOrder) return rows;
  return rows.map((row) => positions.map((at) => (at === undefined ? null : row[at])));
}

function requireRowCount(table: NamedTable, expected: number, other: string): void {
  const found = table.rows.length;
  if (found === expected) return;
  throw new InputError(
    `${table.name} has ${counted(found, "row")}, but ${other} has ${withCommas(expected)}`,
    `Rows are compared by position, so none may be added or dropped. If one table is the start of the other, pass --rows ${Math.min(found, expected) || "<n>"}.`,
  );
}

export function pairOf(name: string, dirty: NamedTable, clean: NamedTable): Pair {
  const match = matchCleanColumns(dirty, clean);
  if (dirty.rows.length === 0) throw new InputError(`${dirty.name} has no rows`);
  requireRowCount(clean, dirty.rows.length, dirty.name);
  return {
    name,
    columns: dirty.columns,
    cleanColumns: match.positions.map((at) => clean.columns[at as number]),
    dirty: dirty.rows,
    clean: rearranged(clean, match),
    notes: match.notes,
  };
}

/** Lines any tool's output up with the pair. A dropped column comes back blank. */
export function alignedRepair(pair: Pair, repaired: NamedTable): Repair {
  const match = matchRepairedColumns(pair.columns, pair.cleanColumns, repaired);
  requireRowCount(repaired, pair.dirty.length, "the dirty table");
  return { rows: rearranged(repaired, match), notes: match.notes };
}

/** Covers the cells, not the way they were saved. The truth goes in as its differences. */
export function pairHash({ columns, dirty, clean }: Pair): string {
  function* parts(): Generator<string> {
    yield JSON.stringify(columns);
    for (let start = 0; start < dirty.length; start += ROWS_PER_HASHED_PART) {
      const rows = dirty.slice(start, start + ROWS_PER_HASHED_PART);
      const corrections: Cell[] = [];
      for (const [offset, row] of rows.entries()) {
        const truth = clean[start + offset];
        for (let column = 0; column < row.length; column++) {
          if (row[column] !== truth[column]) corrections.push(offset, column, truth[column]);
        }
      }
      yield JSON.stringify([rows, corrections]);
    }
  }
  return sha256(parts());
}
