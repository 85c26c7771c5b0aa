import { lstat } from "node:fs/promises";
import { join } from "node:path";
import {
  failureFileName,
  GATES_TABLE,
  type GateOutcome,
  type Result,
  readInput,
  readTable,
  requireColumns,
  resultFileName,
  type Source,
  tableFileName,
  textOf,
  unguarded,
} from "@evalkit/core";
import { readResult } from "@evalkit/core/documents";
import { assertPlainFiles, type RunLocation } from "./folder.ts";

export async function readRunFile(run: RunLocation, file: string): Promise<Source> {
  assertPlainFiles(run);
  return readInput(join(run.path, file), file);
}

export async function resultOf(run: RunLocation): Promise<Result> {
  const result = readResult(await readRunFile(run, resultFileName(run.stem)));
  // Links go by the files that are there.
  return { ...result, guide: { ...result.guide, stem: run.stem } };
}

/** The names of the tables that were saved, such as `errors`. */
export function tablesOf({ stem, entries }: RunLocation): string[] {
  return entries.flatMap((entry) => {
    const table = entry.name.slice(`${stem}_`.length, -".csv".length);
    return entry.isFile() && entry.name === tableFileName(stem, table) ? [table] : [];
  });
}

/** A result holds no gates, so they are read back from their table. */
export async function gatesOf(run: RunLocation): Promise<GateOutcome[]> {
  if (!tablesOf(run).includes(GATES_TABLE)) return [];
  const table = readTable(await readRunFile(run, tableFileName(run.stem, GATES_TABLE)));
  const columns = requireColumns(table, ["gate", "condition", "outcome", "measured"]);
  return table.rows.map((row) => {
    const [kind, name, outcome, detail] = columns.map((column) => unguarded(row[column]));
    return { kind: kind as GateOutcome["kind"], name, passed: outcome === "passed", detail };
  });
}

/** Whether a later run into the same folder failed, and so left these older results. */
export function isStale({ stem, entries }: RunLocation): boolean {
  return entries.some(({ name }) => name === failureFileName(stem));
}

export async function laterFailure(run: RunLocation): Promise<string | undefined> {
  if (!isStale(run)) return undefined;
  const why = textOf(await readRunFile(run, failureFileName(run.stem))).trim();
  return `A later run into this folder was not scored, so these results are older: ${why}`;
}

/** A result holds no time, so this is its file's. */
export async function savedAt({ path, stem }: RunLocation): Promise<Date> {
  return (await lstat(join(path, resultFileName(stem)))).mtime;
}
