import { basename } from "node:path";
import { InputError, readSource } from "@evalkit/core";
import {
  GOLD_GOALPOSTS,
  type GoldSet,
  generateGold,
  type PlanSet,
  planSetOf,
  readGold,
  readPredictions,
  refuseOverlap,
} from "@evalkit/metrics/gold";
import { resamplingOf } from "@evalkit/stats";
import { scoreAgainstHeuristic } from "../against-heuristic.ts";
import type { RunGoldFlags } from "../commands/run-gold.ts";
import { score } from "../score.ts";
import { withPlanner } from "../systems/planner.ts";

function userPlans(gold: GoldSet, flags: RunGoldFlags): Promise<PlanSet | undefined> {
  return withPlanner(flags, async (system) => {
    if (system) return planSetOf(gold, system);
    if (flags.predictions !== undefined) {
      const source = await readSource(flags.predictions, flags);
      return { name: flags.name ?? basename(source.name), plans: readPredictions(source, gold) };
    }
    if (flags.name === undefined) return undefined;
    throw new InputError(
      "--name is given, but no system to name",
      "Add --planner or --predictions.",
    );
  });
}

export function run(flags: RunGoldFlags): Promise<void> {
  return score({ command: "run-gold", flags, goalposts: GOLD_GOALPOSTS }, async () => {
    const gold =
      flags.gold === undefined
        ? generateGold(flags)
        : readGold(await readSource(flags.gold, flags));
    if (flags.exclude !== undefined) refuseOverlap(gold, await readSource(flags.exclude, flags));
    const isReference = flags.planner === "heuristic" && flags.name === undefined;
    const plans = await userPlans(gold, flags);
    return scoreAgainstHeuristic(gold, isReference ? undefined : plans, resamplingOf(flags));
  });
}
