import { basename } from "node:path";
import { resultFileName } from "@evalkit/core";
import { evaluationOutputs, type PlacedTable } from "@evalkit/report/html";
import type { Report } from "../protocol.ts";
import { withDisplay } from "../saved/earlier.ts";
import { findRun } from "../saved/folder.ts";
import { gatesOf, laterFailure, readRunFile, resultOf, tablesOf } from "../saved/run.ts";
import { runList } from "../saved/run-list.ts";
import {
  compareSaved,
  markedRuns,
  movedTable,
  runTable,
  tableCards,
  versionOf,
} from "../saved/tables.ts";
import { type Reply, reportOf, type Tab } from "../tab.ts";
import type { Upload } from "../upload.ts";

export async function savedRunsTab(root: string): Promise<Tab> {
  return {
    title: "Saved Runs",
    command: "compare",
    introduction:
      "Open a run by its name, or mark one as before and one as after to compare them item by item.",
    fields: await runList(root),
    action: "Compare",
  };
}

/** The report is drawn anew from the result, so no script in the folder ever runs on this page. */
export async function openRun(root: string, upload: Upload): Promise<Reply<Report>> {
  const run = await findRun(root, upload.text("run") ?? "");
  const place = { run: run.id, version: await versionOf(run) };
  const saved = await withDisplay(await resultOf(run));
  const failure = await laterFailure(run);
  const warnings = [...(failure ? [failure] : []), ...(saved.warnings ?? [])];
  const judged = { result: { ...saved, warnings }, tables: [], gates: await gatesOf(run) };
  const wholeTables: PlacedTable[] = [];
  for (const name of tablesOf(run))
    wholeTables.push(...tableCards(await runTable(run, saved, name), place));
  const { view } = evaluationOutputs(judged, { wholeTables });
  const { name, bytes } = await readRunFile(run, resultFileName(run.stem));
  return reportOf({ view, files: new Map([[basename(name), bytes]]) }, { Folder: run.path });
}

export async function compareRuns(root: string, upload: Upload): Promise<Reply<Report>> {
  const runs = await markedRuns(root, (field) => upload.text(field));
  const [before, after] = runs;
  const place = { before: before.id, after: after.id, version: await versionOf(...runs) };
  const run = await compareSaved(runs);
  const wholeTables = run.tables.length > 0 ? tableCards(movedTable(run), place) : [];
  // The page that is downloaded has no server to ask, so it keeps its preview.
  const outputs = { ...evaluationOutputs(run), view: evaluationOutputs(run, { wholeTables }).view };
  return reportOf(outputs, { Before: before.name, After: after.name });
}
