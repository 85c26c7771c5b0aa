import { frequencies } from "../collections.ts";
import { InputError } from "../errors.ts";
import { firstFew, quoted } from "../text.ts";
import { findColumn } from "./columns.ts";
import { FORMATS } from "./formats/index.ts";
import { bufferOf } from "./source.ts";
import type { OpenTable, Source, Table, TableHeader, TableOptions, TextFormat } from "./types.ts";

/** Where a row is, for messages: "scores.csv, line 14". */
export function placeOf(
  { name, rowUnit }: Pick<TableHeader, "name" | "rowUnit">,
  line: number,
): string {
  return `${name}, ${rowUnit} ${line}`;
}

function textFormatOf({ bytes }: Source): TextFormat {
  const formats = FORMATS.filter((format) => "open" in format);
  return formats.find((format) => format.recognises(bufferOf(bytes))) as TextFormat;
}

/** Opens a table of any format. Every cell is text, as typed or as a CSV export would hold it. */
export function openTable(source: Source, options: TableOptions = {}): OpenTable {
  const table = source.decoded?.open(options) ?? textFormatOf(source).open(source, options);
  if (options.verbatim) refuseRepeatedNames(table);
  return table;
}

export function readTable(source: Source, options: TableOptions = {}): Table {
  const { scan, ...header } = openTable(source, options);
  const table: Table = { ...header, rows: [], lines: [] };
  scan((cells, line) => {
    table.rows.push(cells);
    table.lines.push(line);
  });
  return table;
}

/** Each row as an object with a key for each column. */
export function rowObjects({
  columns,
  rows,
}: Pick<Table, "columns" | "rows">): Record<string, string>[] {
  return rows.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
}

/** Each row's trimmed cell in these columns, blank where there is no such, and where the row is. */
export function listRows<Column extends string>(
  table: Table,
  columns: readonly Column[],
): Record<Column | "place", string>[] {
  const positions = columns.map((column) => findColumn(table, column) ?? -1);
  return table.rows.map((cells, row) => {
    const named = columns.map((column, at) => [column, cells[positions[at]]?.trim() ?? ""]);
    return { ...Object.fromEntries(named), place: placeOf(table, table.lines[row]) };
  });
}

function refuseRepeatedNames({ name, columns }: TableHeader): void {
  const repeated = [...frequencies(columns)].filter(([, count]) => count > 1);
  if (repeated.length === 0) return;
  throw new InputError(
    `${name}: more than one column is named ${firstFew(repeated.map(([column]) => quoted(column)))}`,
    "Columns are matched by name, so give each its own.",
  );
}
