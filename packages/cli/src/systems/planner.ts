import { InputError, quoted, type Settings } from "@evalkit/core";
import type { Planner } from "@evalkit/metrics";
import { isPlannerName, loadPlanner } from "@evalkit/planners";
import type { SystemFlags } from "../flags/systems.ts";

export interface PlannerSystem {
  name: string;
  config: Settings;
  /** May be called any number of times at once. */
  plan: Planner;
}

/** Lends `use` the planner that the flags name, if any, and closes it whatever happens. */
export async function withPlanner<T>(
  flags: SystemFlags,
  use: (system: PlannerSystem | undefined) => Promise<T>,
): Promise<T> {
  const { planner } = flags;
  if (planner === undefined) return use(undefined);
  if (!isPlannerName(planner)) throw new InputError(`${quoted(planner)} is no built-in planner`);
  return use({ name: flags.name ?? planner, config: {}, plan: await loadPlanner(planner) });
}
