import { basename, parse } from "node:path";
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
import type { RunRealFlags } from "../commands/run-real.ts";
import { lineUp } from "../line-up.ts";
import { score } from "../score.ts";
import { withPlanner } from "../systems/planner.ts";

const GOALPOSTS = ["repair_recall>=0.3", "repair_prec>=0.7"];

async function readPair(name: string | undefined, flags: RunRealFlags): Promise<Pair> {
  const { dirty, clean } = flags;
  if (!dirty && !clean) return benchmarkPair(cataloguePair(name ?? "hospital"), flags);
  if (!dirty || !clean || name) throw new InputError("give a name, or both --dirty and --clean");
  return pairOf(
    basename(dirty),
    tableUnderRepair(await readSource(dirty, flags), flags.rows),
    tableUnderRepair(await readSource(clean, flags), flags.rows),
  );
}

export function run(name: string | undefined, flags: RunRealFlags): Promise<void> {
  return score({ command: "run-real", flags, goalposts: GOALPOSTS }, async () => {
    const pair = await readPair(name, flags);
    return withPlanner(flags, async (system) => {
      let own: RepairSystem | undefined = system && { ...system, planner: system.plan };
      if (flags.repaired) {
        const repaired = tableUnderRepair(await readSource(flags.repaired, flags), flags.rows);
        own = { name: parse(flags.repaired).name, repaired };
      }
      return evaluateRepair(pair, await lineUp(["no-op", "heuristic"], own, flags), flags);
    });
  });
}
