import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  counted,
  fileError,
  InputError,
  lastSystem,
  NumberColumn,
  openTable,
  outputStem,
  type Result,
  readSource,
  requireColumns,
  type Source,
  type SourceOptions,
  tableFileName,
  unguarded,
} from "@evalkit/core";
import { readResult } from "@evalkit/core/documents";
import { MAPPING_METRICS } from "@evalkit/mapping";
import { GOLD_METRICS, REPAIR_METRICS, SUITE_METRICS } from "@evalkit/metrics";
import { type CountMetrics, type Measure, Tally } from "@evalkit/stats";

const METRICS = {
  "run-gold": GOLD_METRICS,
  "run-real": REPAIR_METRICS,
  "run-suite": SUITE_METRICS,
  mapping: MAPPING_METRICS,
};

const EDITED = "The files were edited or come from different runs. Run the command again.";

export type Comparable = keyof typeof METRICS;

/** The last system of a run, as its output folder holds it. */
export interface SavedRun {
  folder: string;
  result: Result;
  groupNames: string[];
  measure: Measure;
  /** From 0 to 1. An item that is absent had nothing wrong. */
  itemScores: Map<string, number>;
}

const resultPath = (folder: string, command: string): string =>
  join(folder, `${outputStem(command)}.json`);

/** The one command whose results both folders hold. */
export function commandIn(folders: string[]): Comparable {
  const commands = Object.keys(METRICS) as Comparable[];
  const held = folders.map((folder) =>
    commands.filter((command) => existsSync(resultPath(folder, command))),
  );
  for (const [index, folder] of folders.entries()) {
    if (held[index].length > 0) continue;
    if (!existsSync(folder)) throw fileError("read", folder, { code: "ENOENT" });
    throw new InputError(
      `${folder} is not the --output-dir of one of ${commands.join(", ")}`,
      "Give two such folders. To compare two score files, use analyze-results with --reference.",
    );
  }
  const common = commands.filter((command) => held.every((list) => list.includes(command)));
  if (common.length === 1) return common[0];
  throw new InputError(
    folders.map((folder, index) => `${folder} holds ${held[index].join(" and ")}`).join(", and "),
    common.length > 1 ? "Choose one with --command." : "Compare two runs of one command.",
  );
}

/** The rows of a saved table: the name in `nameColumn`, and the numbers in `wanted` or all others. */
function readNumbers(source: Source, nameColumn: string, wanted?: string[]) {
  const table = openTable(source, { known: [nameColumn, ...(wanted ?? [])] });
  const [nameAt] = requireColumns(table, [nameColumn]);
  const keys = wanted ?? table.columns.filter((_, column) => column !== nameAt);
  const columns = requireColumns(table, keys).map((at) => ({
    at,
    numbers: new NumberColumn(table, at),
  }));
  const rows: [name: string, values: number[]][] = [];
  table.scan((cells, line) => {
    rows.push([
      unguarded(cells[nameAt]),
      columns.map(({ at, numbers }) => numbers.read(cells[at], line)),
    ]);
  });
  for (const { numbers } of columns) numbers.finish();
  return { keys, rows };
}

export async function readSavedRun(
  folder: string,
  command: Comparable,
  options: SourceOptions,
): Promise<SavedRun> {
  const result = readResult(await readSource(resultPath(folder, command)));
  const pathOf = (table: string) => join(folder, tableFileName(command, table));
  const groups = readNumbers(await readSource(pathOf("groups"), options), "group");
  const items = readNumbers(await readSource(pathOf("items"), options), "item", ["score"]);

  const tally = new Tally(groups.keys, groups.rows.length);
  for (const [group, [, counts]] of groups.rows.entries()) {
    for (const [index, key] of groups.keys.entries()) tally.add(group, key, counts[index]);
  }
  const definitions = METRICS[command] as CountMetrics<string>;
  const totals = tally.totals();
  for (const [metric, { value }] of Object.entries(definitions)) {
    const [saved, recounted] = [lastSystem(result).metrics[metric]?.value, value(totals)];
    if (saved === null ? Number.isNaN(recounted) : Math.abs(saved - recounted) < 1e-9) continue;
    throw new InputError(
      `${pathOf("groups")} gives ${metric} ${recounted}, but the result beside it says ${saved}`,
      EDITED,
    );
  }
  const itemScores = new Map(items.rows.map(([item, [score]]) => [item, score]));
  // run-real lists only the cells that were wrong or were made so; the others list every item.
  const listed = command === "run-real" ? totals.errors + totals.broken : result.dataset.size;
  if (itemScores.size !== listed) {
    throw new InputError(
      `${pathOf("items")} names ${counted(itemScores.size, "item")}, but the run had ${listed}`,
      EDITED,
    );
  }
  return {
    folder,
    result,
    groupNames: groups.rows.map(([name]) => name),
    measure: tally.measure(definitions),
    itemScores,
  };
}
