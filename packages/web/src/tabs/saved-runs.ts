import { MOVED_TABLE, type Result, resultFileName, tableFileName } from "@evalkit/core";
import { evaluationOutputs, type Html, html, section } from "@evalkit/report/html";
import { type Reply, reportOf } from "../jobs/job.ts";
import type { Report } from "../protocol.ts";
import { layoutOf, withDisplay } from "../saved/earlier.ts";
import { findRun, type RunLocation } from "../saved/folder.ts";
import { gatesOf, laterFailure, readRunFile, resultOf, tablesOf } from "../saved/run.ts";
import { runList } from "../saved/run-list.ts";
import { compareSaved, countRows, markedRuns, tableCard, versionOf } from "../saved/tables.ts";
import type { Tab } from "../tab.ts";
import type { Upload } from "../upload.ts";

/** The engine's own tables serve gates and `compare`. */
const ENGINE_TABLES = ["records", "groups", "gates"];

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

function tableSection(title: string, cards: Html[]): string {
  return String(html`${section(title, cards, "Filters and sorting take in every row.")}`);
}

async function completeTables(run: RunLocation, result: Result, version: string) {
  const isLast = (name: string) =>
    Number(ENGINE_TABLES.includes(name) || layoutOf(result, name).place === "support");
  const names = tablesOf(run).toSorted((a, b) => isLast(a) - isLast(b));
  const tables: { table: string; size: number }[] = [];
  for (const table of names) tables.push({ table, size: await countRows(run, table) });
  const cardsOf = (some: typeof tables) =>
    some.map((each) =>
      tableCard({
        file: tableFileName(run.stem, each.table),
        size: each.size,
        isOpen: each === some.find(({ size }) => size > 0),
        place: { run: run.id, table: each.table, version },
      }),
    );
  const moved = tables.filter(({ table, size }) => table === MOVED_TABLE && size > 0);
  return {
    moved: tableSection("Items that moved", cardsOf(moved)),
    tables: tableSection(
      "Complete tables",
      cardsOf(tables.filter((each) => !moved.includes(each))),
    ),
  };
}

/** The report is drawn anew from the result, so no script in the folder ever runs on this page. */
export async function openRun(root: string, upload: Upload): Promise<Reply<Report>> {
  const run = await findRun(root, upload.text("run") ?? "");
  const version = await versionOf(run);
  const saved = await withDisplay(await resultOf(run));
  const failure = await laterFailure(run);
  const warnings = [...(failure ? [failure] : []), ...(saved.warnings ?? [])];
  const judged = { result: { ...saved, warnings }, tables: [], gates: await gatesOf(run) };
  const { answer } = reportOf(evaluationOutputs(judged), { Folder: run.path });
  const document = resultFileName(run.stem);
  return {
    answer: { ...answer, ...(await completeTables(run, saved, version)) },
    files: new Map([[document, (await readRunFile(run, document)).bytes]]),
  };
}

export async function compareRuns(root: string, upload: Upload): Promise<Reply<Report>> {
  const runs = await markedRuns(root, (field) => upload.text(field));
  const [before, after] = runs;
  const version = await versionOf(...runs);
  const run = await compareSaved(runs);
  const cards = run.tables
    .filter(({ size }) => size > 0)
    .map(({ name: table, size }) =>
      tableCard({
        file: tableFileName("compare", table),
        size,
        isOpen: true,
        place: { before: before.id, after: after.id, table, version },
      }),
    );
  // The page shows the whole table in place of the report's preview.
  const outputs = {
    ...evaluationOutputs(run),
    view: evaluationOutputs({ ...run, tables: [] }).view,
  };
  const { answer, files } = reportOf(outputs, { Before: before.name, After: after.name });
  return { answer: { ...answer, moved: tableSection("Items that moved", cards) }, files };
}
