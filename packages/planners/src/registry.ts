import type { CellTable, Plan } from "@evalkit/metrics";
import { fingerprint } from "./fingerprint.ts";
import { heuristic } from "./heuristic.ts";
import { knn } from "./knn.ts";

export type ReferencePlanner = (table: CellTable) => Plan;

const LOADERS = {
  "no-op": () => () => ({ table_operations: [], columns: [] }),
  heuristic: () => heuristic,
  fingerprint: () => fingerprint,
  knn: () => knn,
} satisfies Record<string, () => ReferencePlanner | Promise<ReferencePlanner>>;

export type PlannerName = keyof typeof LOADERS;

export const PLANNER_NAMES = Object.keys(LOADERS) as PlannerName[];

export function isPlannerName(name: string): name is PlannerName {
  return Object.hasOwn(LOADERS, name);
}

export async function loadPlanner(name: PlannerName): Promise<ReferencePlanner> {
  return LOADERS[name]();
}
