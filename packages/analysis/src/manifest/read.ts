import { dirname, isAbsolute, join } from "node:path";
import {
  groupBy,
  type Input,
  InputError,
  listRows,
  quoted,
  readInput,
  readTable,
  requireColumns,
  type SourceOptions,
} from "@evalkit/core";

const COLUMNS = ["dataset", "system", "scores"] as const;
const LAYOUT = "A manifest has the columns dataset, system and scores, and may have qrels.";

type Entry = Record<(typeof COLUMNS)[number] | "qrels" | "place", string>;

export interface Manifest {
  name: string;
  /** In order of first appearance, as are the datasets. */
  systems: string[];
  datasets: {
    name: string;
    /** The path of each system's scores, by its name, in the order of `systems`. */
    scores: Map<string, string>;
    qrels: string | undefined;
  }[];
}

async function readEntries(input: Input, options: SourceOptions) {
  const table = readTable(await readInput(input, "manifest", options), {
    known: [...COLUMNS, "qrels"],
  });
  requireColumns(table, COLUMNS, LAYOUT);
  const folder = typeof input === "string" ? dirname(input) : ".";
  const pathOf = (path: string) => (isAbsolute(path) ? path : join(folder, path));

  const entries = listRows(table, [...COLUMNS, "qrels"]).map((row): Entry => {
    const blank = COLUMNS.find((column) => row[column] === "");
    if (blank) throw new InputError(`${row.place}: ${blank} is blank`, LAYOUT);
    return { ...row, scores: pathOf(row.scores), qrels: row.qrels && pathOf(row.qrels) };
  });
  if (entries.length === 0) throw new InputError(`${table.name} lists no scores`, LAYOUT);
  return { name: table.name, entries };
}

/** It is enough for one of a dataset's rows to name its judgments. */
function qrelsOf(entries: readonly Entry[]): string | undefined {
  const [first, ...others] = entries.filter(({ qrels }) => qrels);
  const other = others.find(({ qrels }) => qrels !== first.qrels);
  if (!other) return first?.qrels;
  throw new InputError(
    `${other.place}: ${quoted(other.dataset)} is judged by both ${first.qrels} and ${other.qrels}`,
    "All systems on a dataset share its judgments.",
  );
}

function scoresOf(entries: readonly Entry[], systems: string[]): Map<string, string> {
  const bySystem = groupBy(entries, ({ system }) => system);
  const dataset = quoted(entries[0].dataset);
  for (const [, again] of bySystem.values()) {
    if (!again) continue;
    throw new InputError(`${again.place}: ${quoted(again.system)} is listed twice for ${dataset}`);
  }
  const listed = systems.flatMap((system) => bySystem.get(system) ?? []);
  return new Map(listed.map(({ system, scores }) => [system, scores]));
}

/** The systems' scores on each dataset. Paths are relative to the manifest. */
export async function readManifest(input: Input, options: SourceOptions): Promise<Manifest> {
  const { name, entries } = await readEntries(input, options);
  const systems = [...new Set(entries.map(({ system }) => system))];
  const datasets = [...groupBy(entries, ({ dataset }) => dataset)].map(([dataset, own]) => ({
    name: dataset,
    scores: scoresOf(own, systems),
    qrels: qrelsOf(own),
  }));
  return { name, systems, datasets };
}
