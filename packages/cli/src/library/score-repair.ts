import { basename } from "node:path";
import {
  isRecord,
  type ResamplingSettings,
  type ResultWithTables,
  readSource,
  resultWithTables,
} from "@evalkit/core";
import type { Cell, CellTable, Plan, Planner } from "@evalkit/metrics";
import type { NamedTable, RepairSystem } from "@evalkit/metrics/repair";
import { tableInMemory } from "./table-in-memory.ts";

/** A file's path, columns and rows, or one record a row. */
export type TableInput = string | CellTable | readonly Record<string, Cell | undefined>[];

export interface ScoreRepairOptions extends Partial<ResamplingSettings> {
  /** What to call the system. */
  name?: string;
  /** Skip the operations that only change representation. */
  preserveFormats?: boolean;
  /** Of files without a byte-order mark. */
  encoding?: string;
}

const ROLES = ["dirty", "clean", "repaired"];

/** The files among the inputs are read together, since that is quicker. */
async function tablesOf(inputs: unknown[], options: ScoreRepairOptions): Promise<NamedTable[]> {
  const { readVersions } = await import("@evalkit/metrics/repair");
  const paths = inputs.filter((input) => typeof input === "string");
  const files = await readVersions(await Promise.all(paths.map((at) => readSource(at, options))));
  return inputs.map((input, at) =>
    typeof input === "string" ? files[paths.indexOf(input)] : tableInMemory(ROLES[at], input),
  );
}

/** Scores a repaired table, a plan or a planner against the clean table, as `evalkit run-real` does. */
export async function scoreRepair(
  dirty: TableInput,
  clean: TableInput,
  system: TableInput | Plan | Planner,
  options: ScoreRepairOptions = {},
): Promise<ResultWithTables> {
  const { evaluateRepair, pairOf } = await import("@evalkit/metrics/repair");
  const { repairReferences } = await import("../repair-references.ts");
  const plans = typeof system === "function" || (isRecord(system) && "table_operations" in system);
  const inputs = plans ? [dirty, clean] : [dirty, clean, system];
  const [before, truth, repaired] = await tablesOf(inputs, options);
  const own: RepairSystem = plans
    ? {
        name: options.name ?? "planner",
        plan: typeof system === "function" ? system : () => system,
      }
    : { name: options.name ?? basename(repaired.name), repaired };
  const pair = pairOf(basename(before.name), before, truth);
  const systems = [...(await repairReferences(before)), own];
  return resultWithTables(await evaluateRepair(pair, systems, options));
}
