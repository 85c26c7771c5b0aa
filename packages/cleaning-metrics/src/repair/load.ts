import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Input, InputError, nameOf, readInput, type Source, systemNames } from "@evalkit/core";
import { cataloguePair } from "@evalkit/corpora/data";
import {
  argument,
  type Dataset,
  input,
  list,
  type OptionsOf,
  optional,
  type System,
  scoringOptions,
  spotCheckOptions,
  text,
  toggle,
  wholeNumber,
} from "@evalkit/engine";
import { type CellTable, fitPlan } from "@evalkit/plans";
import {
  dataDir,
  key,
  missingRows,
  preserveFormats,
  protocol,
  repairSettings,
} from "../options.ts";
import { loadPlan } from "../planners.ts";
import { type Blocks, blocksOf } from "./blocks.ts";
import { readCorrections, readDetections } from "./cell-lists.ts";
import { pairHash } from "./hash.ts";
import { labelledPart, type Pair, readPair } from "./pair.ts";
import type { RepairAnswer } from "./planned.ts";
import { loadProtocol, type Protocol } from "./protocols.ts";
import { benchmarkSources, type TableVersion, tableUnderRepair } from "./read.ts";
import { rowItems } from "./records.ts";
import { readRepaired } from "./repaired.ts";

export type RepairSystem = System<CellTable, RepairAnswer>;

export interface RepairData extends Dataset {
  pair: Pair;
  /** Its rows that have a truth, or all. */
  scored: Pair;
  blocks: Blocks;
  protocol: Protocol;
  /** The systems whose answers are the user's files or plan. */
  given: RepairSystem[];
  /** The name of the one that `--reference` stands for, which may be none of those. */
  reference: string | undefined;
}

const DEFAULT_BENCHMARK = "hospital";

export const GOALPOSTS = ["repair_recall>=0.3", "repair_prec>=0.7"];

export const repairOptions = {
  benchmark: argument(
    optional("[benchmark]", "hospital (default), beers, flights, rayyan or movies_1", text),
  ),
  dirty: optional("<file>", "your own table with errors, in place of a benchmark", input),
  clean: optional(
    "<file>",
    "the same table without them; leave it out for an audit of what changed",
    input,
  ),
  repaired: optional("<file...>", "score any tool's output table", list(input)),
  corrections: optional("<file>", "score a list of row,column,value; rows count from 1", input),
  detections: optional("<file>", "score a list of row,column for the cells found wrong", input),
  plan: optional("<file>", "score this plan", input),
  reference: optional(
    "<file>",
    "compare with this repaired table, or with the system of this name (default: heuristic)",
    input,
  ),
  key,
  missingRows,
  rows: optional("<n>", "score only the dirty table's first n rows", wholeNumber(1)),
  protocol,
  dataDir,
  preserveFormats,
  goalposts: toggle(`fail unless ${GOALPOSTS.join(" and ")}`),
  ...spotCheckOptions,
  ...scoringOptions(),
};

export type RepairOptions = OptionsOf<typeof repairOptions>;

async function pairSources(options: RepairOptions): Promise<Source[]> {
  const { benchmark, dirty, clean } = options;
  if (dirty === undefined && clean === undefined) {
    return benchmarkSources(cataloguePair(benchmark ?? DEFAULT_BENCHMARK), options.dataDir);
  }
  if (benchmark !== undefined) {
    throw new InputError("give a benchmark's name, or --dirty and --clean, but not both");
  }
  if (dirty === undefined)
    throw new InputError("--clean needs --dirty", "Give both versions of the table.");
  const sources = [await readInput(dirty, "dirty", options)];
  return clean === undefined ? sources : [...sources, await readInput(clean, "clean", options)];
}

function candidate(name: string, answer: RepairAnswer): RepairSystem {
  return { name, role: "candidate", ask: () => answer };
}

const isBuiltIn = (name: string): boolean => name === "no-op" || name === "heuristic";

const pathOf = (file: Input): string =>
  typeof file === "string" ? nameOf(file) : "bytes" in file ? (file as Source).name : "repaired";

/** The repaired tables by name, with `--reference` first if it is one more. */
function namedTables({ repaired = [], reference, name }: RepairOptions) {
  const paths = repaired.map(pathOf);
  const isFile =
    reference !== undefined &&
    (typeof reference !== "string" || reference === "-" || existsSync(reference));
  const isMore =
    isFile &&
    !repaired.includes(reference) &&
    !systemNames(paths, false).includes(reference as string);
  const files = isMore ? [reference, ...repaired] : repaired;
  const all = isMore ? [pathOf(reference), ...paths] : paths;
  const names = systemNames(all, isMore).map((own, at) =>
    (all.length === 1 && !isMore) || isBuiltIn(own) ? basename(all[at]) : own,
  );
  if (name !== undefined && repaired.length > 0) names[names.length - 1] = name;
  return {
    files,
    names,
    reference: names[files.indexOf(reference as Input)] ?? (reference as string | undefined),
  };
}

/** `dirty` is the whole table, of which `--rows` may leave only the start in `pair`. */
async function givenSystems(
  pair: Pair,
  dirty: TableVersion,
  options: RepairOptions,
): Promise<Pick<RepairData, "given" | "reference">> {
  if (options.repaired?.length === 0) throw new InputError("repaired is empty");
  const { files, names, reference } = namedTables(options);
  const given: RepairSystem[] = [];
  for (const [at, file] of files.entries()) {
    const source = await readInput(file, "repaired", options);
    const repair = readRepaired(pair, source, { wholeDirty: dirty, limit: options.rows });
    given.push(candidate(names[at], { repair }));
  }
  if (options.plan !== undefined) {
    const { name, plan } = await loadPlan(options.plan, options);
    given.push(
      candidate(options.name ?? name, {
        plan: fitPlan(plan, { ...dirty, name: "the dirty table" }),
      }),
    );
  }
  for (const [option, read] of [
    ["corrections", readCorrections],
    ["detections", readDetections],
  ] as const) {
    if (options[option] === undefined) continue;
    const source = await readInput(options[option], option, options);
    const repair = read(source, { ...pair, dirty });
    const rows = repair.rows.head(options.rows);
    given.push(candidate(options.name ?? basename(source.name), { repair: { ...repair, rows } }));
  }
  return { given, reference };
}

export async function loadRepair(options: RepairOptions): Promise<RepairData> {
  const { benchmark = DEFAULT_BENCHMARK, rows = null } = options;
  const [dirtySource, cleanSource] = await pairSources(options);
  const dirty = tableUnderRepair(dirtySource, { needed: options.rows });
  const name = options.dirty === undefined ? benchmark : basename(dirty.name);
  const pair = readPair(name, dirty, cleanSource, options);
  const scored = labelledPart(pair);
  const blocks = blocksOf(scored.dirty.size);
  return {
    name,
    sha256: pairHash(scored),
    size: scored.dirty.size * pair.columns.length,
    settings: { rows, ...repairSettings(options) },
    unit: blocks.unit,
    items: [rowItems(scored, blocks)],
    notes: pair.notes,
    pair,
    scored,
    blocks,
    protocol: await loadProtocol(options.protocol),
    ...(await givenSystems(pair, dirty, options)),
  };
}
