// The tables behind a report: a run's own files, or the items that moved between two runs.

import { basename } from "node:path";
import {
  GATES_TABLE,
  type GatedRun,
  InputError,
  isModulePath,
  kindColumnOf,
  MOVED_LAYOUT,
  MOVED_TABLE,
  type OpenTable,
  openTable,
  type Result,
  type Source,
  type TableLayout,
  tableFileName,
} from "@evalkit/core";
import { parseOptions } from "@evalkit/library/command";
import compare from "@evalkit/library/commands/compare";
import { dataTable, inReadingOrder, type PlacedTable } from "@evalkit/report/html";
import { layoutOf } from "./earlier.ts";
import { findRun, type RunLocation } from "./folder.ts";
import { readRunFile, resultOf, savedAt, tablesOf } from "./run.ts";

/** The engine's own tables serve gates and `compare`. */
const ENGINE_TABLES = ["records", "groups", GATES_TABLE];

export interface SavedTable {
  name: string;
  source: Source;
  file: OpenTable;
  layout: TableLayout;
  /** In the order that they are shown in. */
  columns: readonly string[];
}

/** What a request says, by the name of its field. */
type Fields = (name: string) => string | undefined;

/** It changes when any of these runs is saved again. */
export async function versionOf(...runs: RunLocation[]): Promise<string> {
  return (await Promise.all(runs.map(savedAt))).map((time) => time.getTime()).join("-");
}

export async function markedRuns(root: string, fields: Fields): Promise<RunLocation[]> {
  const runs: RunLocation[] = [];
  for (const side of ["before", "after"]) {
    const id = fields(side);
    if (id === undefined) throw new InputError(`Mark one run as ${side}`);
    runs.push(await findRun(root, id));
  }
  return runs;
}

export function compareSaved([before, after]: RunLocation[], options = {}): Promise<GatedRun> {
  if (before.command !== after.command || after.command === "compare") {
    throw new InputError(
      `${before.name} is a run of ${before.command}, and ${after.name} of ${after.command}`,
      "Mark two runs of one scoring command.",
    );
  }
  // A file's name never says which code to run, so `compare` finds a user's module by the config.
  const command = isModulePath(after.command) ? undefined : after.command;
  const given = { before: before.path, after: after.path, command, ...options };
  return compare.run(parseOptions(compare.options, given));
}

function savedTable(name: string, source: Source, result: Result): SavedTable {
  const file = openTable(source);
  const own = name === MOVED_TABLE ? MOVED_LAYOUT : layoutOf(result, name, file.columns);
  const layout: TableLayout = ENGINE_TABLES.includes(name) ? { place: "support" } : own;
  const { columns } = inReadingOrder({ columns: file.columns, rows: [], layout });
  return { name, source, file, layout, columns };
}

export async function runTable(
  run: RunLocation,
  result: Result,
  name: string,
): Promise<SavedTable> {
  if (!tablesOf(run).includes(name)) throw new InputError(`${run.name} has no table ${name}`);
  return savedTable(name, await readRunFile(run, tableFileName(run.stem, name)), result);
}

export function movedTable({ result, tables: [moved] }: GatedRun): SavedTable {
  const bytes = Buffer.concat([...(moved?.csv() ?? [])].map((chunk) => Buffer.from(chunk)));
  return savedTable(
    MOVED_TABLE,
    { name: tableFileName(result.command, MOVED_TABLE), bytes },
    result,
  );
}

/** The table that a request names. It is refused if the report above it is of an earlier run. */
export async function findTable(root: string, fields: Fields): Promise<SavedTable> {
  const [id, name = "", version] = ["run", "table", "version"].map(fields);
  const runs = id === undefined ? await markedRuns(root, fields) : [await findRun(root, id)];
  if (version !== undefined && version !== (await versionOf(...runs))) {
    throw new InputError("A later run has replaced this one", "Reload the page to see it.");
  }
  // Which items moved does not depend on the rounds.
  if (id === undefined) return movedTable(await compareSaved(runs, { rounds: 2 }));
  return runTable(runs[0], await resultOf(runs[0]), name);
}

/** A card with no rows, which the script fetches. `place` is what `findTable` needs. None if it is empty. */
export function tableCards(table: SavedTable, place: Record<string, string>): PlacedTable[] {
  const { name, source, file, layout, columns } = table;
  const kindAt = kindColumnOf({ columns: file.columns, layout });
  const kindCounts = new Map<string, number>();
  let size = 0;
  if (kindAt < 0) (file.scanBytes ?? file.scan)(() => size++);
  else {
    file.scan((cells) => {
      size++;
      kindCounts.set(cells[kindAt], (kindCounts.get(cells[kindAt]) ?? 0) + 1);
    });
  }
  const card = dataTable({
    title: name === MOVED_TABLE ? "Items that moved" : name.replaceAll("_", " "),
    columns,
    rows: [],
    size,
    kindCounts,
    file: basename(source.name),
    source: `saved-table?${new URLSearchParams({ ...place, table: name })}`,
    open: layout.place !== "support",
  });
  return size > 0 ? [[layout.place, card]] : [];
}
