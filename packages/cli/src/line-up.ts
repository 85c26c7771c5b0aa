import { InputError, quoted } from "@evalkit/core";
import type { Planner } from "@evalkit/metrics";
import { loadPlanner, type PlannerName } from "@evalkit/planners";

interface Reference {
  name: string;
  planner: Planner;
}

interface Naming {
  /** What to call the last system. */
  name?: string | undefined;
  /** The built-in planner that is the user's system, and so is not also a reference. */
  planner?: unknown;
}

/** The reference planners, and then the user's system if there is one. */
export async function lineUp<Own extends { name: string }>(
  references: readonly PlannerName[],
  own: Own | undefined,
  naming: Naming,
): Promise<(Reference | Own)[]> {
  const names = references.filter((name) => name !== naming.planner);
  const systems: (Reference | Own)[] = await Promise.all(
    names.map(async (name) => ({ name, planner: await loadPlanner(name) })),
  );
  const last = own ?? (systems.pop() as Reference);
  const name = naming.name ?? last.name;
  // Found here, the slip does not cost a long run.
  if (systems.some((system) => system.name === name)) {
    throw new InputError(`${quoted(name)} names a reference system`, "Choose another --name.");
  }
  return [...systems, { ...last, name }];
}
