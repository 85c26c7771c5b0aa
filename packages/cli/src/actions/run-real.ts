import { basename } from "node:path";
import { InputError, readSource } from "@evalkit/core";
import { cataloguePair } from "@evalkit/metrics/data";
import {
  benchmarkPair,
  evaluateRepair,
  type Pair,
  pairOf,
  type RepairSystem,
  tableUnderRepair,
} from "@evalkit/metrics/repair";
import { loadPlanner, type PlannerName } from "@evalkit/planners";
import type { ScoringFlags } from "../flags/shared.ts";
import { score } from "../score.ts";

type Flags = ScoringFlags & {
  dirty?: string;
  clean?: string;
  rows?: number;
  planner?: string;
  repaired?: string;
  dataDir?: string;
};

async function readPair(name: string | undefined, flags: Flags): Promise<Pair> {
  const { dirty, clean } = flags;
  if (!dirty && !clean) return benchmarkPair(cataloguePair(name ?? "hospital"), flags);
  if (!dirty || !clean || name) throw new InputError("give a name, or both --dirty and --clean");
  return pairOf(
    basename(dirty),
    tableUnderRepair(await readSource(dirty, flags), flags.rows),
    tableUnderRepair(await readSource(clean, flags), flags.rows),
  );
}

export function run(name: string | undefined, flags: Flags): Promise<void> {
  const goalposts = ["repair_recall>=0.3", "repair_prec>=0.7"];
  return score({ command: "run-real", flags, goalposts }, async () => {
    const pair = await readPair(name, flags);
    const names = new Set(["no-op", "heuristic", flags.planner ?? "heuristic"] as PlannerName[]);
    const systems: RepairSystem[] = [];
    for (const name of names) systems.push({ name, planner: await loadPlanner(name) });
    if (flags.repaired) {
      const repaired = tableUnderRepair(await readSource(flags.repaired, flags), flags.rows);
      systems.push({ name: flags.name ?? basename(flags.repaired), repaired });
    }
    return evaluateRepair(pair, systems, flags);
  });
}
