import {
  counted,
  InputError,
  type ItemTable,
  itemTable,
  LATENCY_TABLE,
  USAGE_COUNTS,
} from "@evalkit/core";
import { quantile } from "@evalkit/stats";
import type { Scores, System } from "./evaluation.ts";
import type { Requirement } from "./gates/requirement.ts";

type Metered = Pick<System<never, unknown>, "name" | "usage">;

/** A gate that could only fail is refused before the answers are paid for. */
export function refuseUnmetered(
  requirements: readonly Requirement[],
  { name, usage }: Metered,
): void {
  const counts = usage?.().counts ?? {};
  const unmet = requirements.find(
    (one) => USAGE_COUNTS.includes(one.name) && !(one.name in counts),
  );
  if (!unmet) return;
  throw new InputError(
    `--require ${unmet.text}: ${name} will have no ${unmet.name}`,
    usage
      ? "Give its --price."
      : "Only a model, a command, a module or a planner function reports its usage.",
  );
}

export function withUsage<S extends Pick<Scores, "counts" | "notes">>(
  scores: S,
  { usage }: Metered,
): S {
  if (!usage) return scores;
  const { counts, notes } = usage();
  return {
    ...scores,
    counts: { ...scores.counts, ...counts },
    notes: [...(scores.notes ?? []), ...notes],
  };
}

export function describeReuse(systems: readonly Metered[]): string[] {
  return systems.flatMap(({ name, usage }) => {
    const reused = usage?.().reused;
    return reused
      ? `${counted(reused, "answer")} of ${name} came from a recording, and not from asking it now.`
      : [];
  });
}

/** None if no system was timed. */
export function latencyTables(systems: readonly Metered[]): ItemTable[] {
  const rows = systems.flatMap(({ name, usage }) => {
    const sorted = Float64Array.from(usage?.().latencies ?? []).sort();
    const quantiles = [0.5, 0.95].map((share) => Math.round(quantile(sorted, share)));
    return sorted.length > 0 ? [[name, sorted.length, ...quantiles]] : [];
  });
  const columns = ["system", "answers", "median_ms", "p95_ms"];
  return rows.length > 0
    ? [
        itemTable(
          { name: LATENCY_TABLE, title: "Latency", columns, layout: { place: "figures" } },
          rows,
        ),
      ]
    : [];
}
