import { parse } from "node:path";
import { frequencies } from "./collections.ts";
import { csvChunks } from "./output/csv.ts";
import type { Content } from "./output/staged-file.ts";
import { PREVIEW_ROWS, sharedAmongKinds } from "./preview.ts";
import type {
  Comparison,
  GateOutcome,
  Result,
  Scalar,
  SystemResult,
  TableLayout,
} from "./result.ts";

/** The table of what each gate found. A result holds no gates. */
export const GATES_TABLE = "gates";

/** The table of how long systems took. That differs from run to run, so no result holds it. */
export const LATENCY_TABLE = "latency";

/** The table of the items that moved between two runs. */
export const MOVED_TABLE = "moved";

export type MovedNames = Pick<Result, "items" | "items_left_out">;

export const MOVED_LAYOUT: TableLayout = {
  first: ["item", "move", "was", "now", "truth"],
  kind: "move",
  place: "moves",
  versions: ["was", "now", "truth"],
};

/** The rows behind a result: complete as CSV, and the worst few for a page. */
export interface ItemTable {
  /** The end of the file name: `errors` is written as `<stem>_errors.csv`. */
  name: string;
  title: string;
  columns: readonly string[];
  size: number;
  layout?: TableLayout | undefined;
  /** Usually up to `PREVIEW_ROWS` rows, worst first, shared among the kinds of row if it has any. */
  preview(): Scalar[][];
  /** How many rows of each kind the preview was chosen from. */
  kindCounts?(): Map<string, number>;
  /** All its rows about these items of the table that it `opensFrom`. */
  rowsOfItems?(items: string[]): Scalar[][];
  /** The header and then whole rows, in separate chunks, guarded against spreadsheet formulas. */
  csv(): Iterable<string | Uint8Array>;
}

export interface ScoredRun {
  result: Result;
  tables: ItemTable[];
  /** What an output folder keeps besides the tables, by the end of each file's name. */
  files?: (() => Map<string, Content>) | undefined;
  /** Whose answers came from a recording. The result is the same either way, so it does not say. */
  reuseNotes?: string[];
}

/** How a system differs from the one in its baseline, on the items that they share. */
export interface BaselineChange {
  before: SystemResult;
  after: SystemResult;
  changes: Comparison[];
  /** Empty unless the baseline has its records beside it. */
  moved: MovedNames;
  movedTable: ItemTable | undefined;
}

/** What the gates said. That stays out of the result, which may become a baseline. */
export interface Judgement {
  gates: GateOutcome[];
  gateNotes: string[];
  /** Which systems `--check` held to which, and where those are saved. */
  checkedAgainst?: string | undefined;
  /** Of the first system that failed, or else of the last. */
  sinceBaseline?: BaselineChange | undefined;
  /** The change from the baseline of another commit, and the falls in it. No gate rests on it. */
  sinceBase?: (BaselineChange & { falls: GateOutcome[]; loosened: string[] }) | undefined;
}

export interface GatedRun extends ScoredRun, Judgement {
  /** Why its scores say nothing of a system, if they do not. */
  disqualified?: string | undefined;
  /** The two files of a baseline made from it. */
  asBaseline?: (() => { document: string; records: Content }) | undefined;
}

/** The position of the column that holds each row's kind, or -1. */
export function kindColumnOf({ columns, layout }: Pick<ItemTable, "columns" | "layout">): number {
  return layout?.kind === undefined ? -1 : columns.indexOf(layout.kind);
}

/** The result with these tables' layouts in its guide, by which their saved files are drawn. */
export function withLayouts(result: Result, tables: readonly ItemTable[]): Result {
  const layouts = tables.flatMap(({ name, layout }) => (layout ? [[name, layout]] : []));
  return { ...result, guide: { ...result.guide, tables: Object.fromEntries(layouts) } };
}

/** An item table from rows that are already in order, worst first. */
export function itemTable(
  table: Pick<ItemTable, "name" | "title" | "columns" | "layout">,
  rows: readonly Scalar[][],
  previewRows?: number,
): ItemTable {
  return lazyItemTable({ ...table, size: rows.length }, () => rows, previewRows);
}

/** The same, with rows that are made only once they are read. Most runs print none. */
export function lazyItemTable(
  table: Pick<ItemTable, "name" | "title" | "columns" | "layout" | "size">,
  makeRows: () => readonly Scalar[][],
  previewRows?: number,
): ItemTable {
  let made: readonly Scalar[][] | undefined;
  const rows = () => (made ??= makeRows());
  const kindAt = kindColumnOf(table);
  const kindOf = (row: Scalar[]) => String(row[kindAt]);
  return {
    ...table,
    preview: () => sharedAmongKinds(rows(), kindOf, previewRows),
    ...(kindAt >= 0 && { kindCounts: () => frequencies(rows().map(kindOf)) }),
    csv: () => csvChunks(table.columns, rows(), "report"),
  };
}

/**
 * A table of millions of rows, each made as it is written. `counts` has the rows of each kind,
 * and `rows` may stop after `limit` of each, which is all that a preview needs.
 */
export function streamedItemTable(
  table: Pick<ItemTable, "name" | "title" | "columns" | "layout">,
  counts: [kind: string, rows: number][],
  rows: (limit?: number) => Iterable<Scalar[]>,
): ItemTable {
  const kindAt = kindColumnOf(table);
  return {
    ...table,
    size: counts.reduce((sum, [, count]) => sum + count, 0),
    preview: () => sharedAmongKinds([...rows(PREVIEW_ROWS)], (row) => row[kindAt]),
    kindCounts: () => new Map(counts.filter(([, count]) => count > 0)),
    csv: () => csvChunks(table.columns, rows(), "report"),
  };
}

/** What the files of an output folder are named after: the command, unless it has a `stem`. */
export function fileStem(command: string, { stem }: { stem?: string | undefined } = {}): string {
  return stem ?? parse(command).name;
}

export function resultFileName(stem: string): string {
  return `${stem}.json`;
}

/** Lies beside a folder's results for as long as a later run has failed to replace them. */
export function failureFileName(stem: string): string {
  return `${stem}.failed`;
}

export function tableFileName(stem: string, table: string): string {
  return `${stem}_${table}.csv`;
}
