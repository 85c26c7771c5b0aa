import type { Evaluation, ResamplingSettings } from "@evalkit/core";
import { evaluateGold, type GoldSet, type PlanSet, planSetOf } from "@evalkit/metrics/gold";
import { loadPlanner } from "@evalkit/planners";

/** A gold run, for the command and the library: the oracle, the heuristic, then the user's plans. */
export async function scoreAgainstHeuristic(
  gold: GoldSet,
  plans: PlanSet | undefined,
  resampling: ResamplingSettings,
): Promise<Evaluation> {
  const heuristic = await planSetOf(gold, {
    name: "heuristic",
    plan: await loadPlanner("heuristic"),
  });
  return evaluateGold(gold, plans ? [heuristic, plans] : [heuristic], resampling);
}
