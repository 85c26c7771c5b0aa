import { InputError } from "../errors.ts";
import { isBlank } from "./header-row.ts";
import { asPlain, exactInteger } from "./json.ts";
import { refusePastLimits, sizeOf } from "./table-size.ts";
import type { OpenTable, TableHeader, TableOptions } from "./types.ts";

/** Rows that are held in memory, and made into text one at a time. */
export interface Rows {
  count: number;
  cellsAt(index: number): string[];
  /** By default, the row's position from 1. */
  lineAt?(index: number): number;
}

/** A value as a cell. Null and NaN are empty, and a list or an object is its JSON. */
export function cellOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (value instanceof Date) return cellOf(value.toJSON());
  return typeof value === "object" ? JSON.stringify(value, withExactIntegers) : String(value);
}

function withExactIntegers(_key: string, value: unknown): unknown {
  return typeof value === "bigint" || typeof value === "number"
    ? exactInteger(value)
    : asPlain(value);
}

export function openRows(header: TableHeader, rows: Rows, { verbatim }: TableOptions): OpenTable {
  if (header.columns.length === 0) throw new InputError(`${header.name} is empty`);
  refusePastLimits(header.name, sizeOf(rows.count, header.columns.length));
  return {
    ...header,
    scan(visit) {
      for (let index = 0; index < rows.count; index++) {
        const cells = rows.cellsAt(index);
        if (verbatim || !isBlank(cells)) visit(cells, rows.lineAt?.(index) ?? index + 1);
      }
    },
  };
}
