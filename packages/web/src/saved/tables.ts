// The tables behind a report: a run's own files, or the items that moved between two runs.

import {
  counted,
  type GatedRun,
  InputError,
  isModulePath,
  MOVED_LAYOUT,
  MOVED_TABLE,
  openTable,
  type Source,
  type TableLayout,
  tableFileName,
} from "@evalkit/core";
import { parseOptions } from "@evalkit/library/command";
import compare from "@evalkit/library/commands/compare";
import { type Html, html } from "@evalkit/report/html";
import { layoutOf } from "./earlier.ts";
import { findRun, type RunLocation } from "./folder.ts";
import { readRunFile, resultOf, savedAt, tablesOf } from "./run.ts";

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

/** The table that a request names. It is refused if the report above it is of an earlier run. */
export async function findTable(root: string, fields: Fields): Promise<Source> {
  const [id, name = "", version] = ["run", "table", "version"].map(fields);
  const runs = id === undefined ? await markedRuns(root, fields) : [await findRun(root, id)];
  if (version !== undefined && version !== (await versionOf(...runs))) {
    throw new InputError("A later run has replaced this one", "Reload the page to see it.");
  }
  const [run] = runs;
  if (id === undefined) {
    // Which items moved does not depend on the rounds.
    const [moved] = (await compareSaved(runs, { rounds: 2 })).tables;
    const bytes = Buffer.concat([...(moved?.csv() ?? [])].map((chunk) => Buffer.from(chunk)));
    return { name: tableFileName("compare", name), bytes };
  }
  if (tablesOf(run).includes(name)) return readRunFile(run, tableFileName(run.stem, name));
  throw new InputError(`${run.name} has no table ${name}`);
}

/** How the run that a request names lays out that table. */
export async function findLayout(
  root: string,
  fields: Fields,
  columns: string[],
): Promise<TableLayout> {
  const [id, name = ""] = ["run", "table"].map(fields);
  if (id === undefined || name === MOVED_TABLE) return MOVED_LAYOUT;
  return layoutOf(await resultOf(await findRun(root, id)), name, columns);
}

export async function countRows(run: RunLocation, table: string): Promise<number> {
  const { scan, scanBytes = scan } = openTable(
    await readRunFile(run, tableFileName(run.stem, table)),
  );
  let count = 0;
  scanBytes(() => count++);
  return count;
}

interface Card {
  file: string;
  size: number;
  isOpen: boolean;
  /** What `findTable` needs. */
  place: Record<string, string>;
}

/** The script fetches its rows once it is unfolded. */
export function tableCard({ file, size, isOpen, place }: Card): Html {
  const hidden = Object.entries({ ...place, sort: "", order: "" }).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<details class="card data paged"${isOpen && html` open`}><summary><h3>${file}</h3> <small>${counted(size, "row")}</small></summary>
<form class="tools">${hidden}<input type="search" name="filter" placeholder="Filter" aria-label="Filter rows"><select name="kind" aria-label="Kind of row" hidden><option value="">every kind</option></select><output></output>
<a href="saved-table?${String(new URLSearchParams(place))}" download>Download</a>
<span class="pager"><button type="button" value="-1">Previous</button><input type="number" name="page" value="1" min="1" required aria-label="Page"><span></span><button type="button" value="1">Next</button></span></form>
<div class="scroll" tabindex="0"></div></details>`;
}
