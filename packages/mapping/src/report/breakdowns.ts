import { type BreakdownRow, compareText, groupBy, type ResamplingSettings } from "@evalkit/core";
import { type CountMetrics, estimate, ratio, Tally } from "@evalkit/stats";
import { KINDS } from "../entity.ts";
import { countKeys, countOutcome, metricsOf } from "./metrics.ts";
import type { Outcome } from "./outcome.ts";

type Slice = Pick<BreakdownRow, "metrics" | "counts">;

const CLASS_KEYS = ["entities", "accepted", "correct"] as const;
const CLASS_METRICS: CountMetrics<(typeof CLASS_KEYS)[number]> = {
  precision: ratio(
    (sums) => sums.correct,
    (sums) => sums.accepted,
    "the class was never accepted",
  ),
  recall: ratio(
    (sums) => sums.correct,
    (sums) => sums.entities,
    "no entity has the class",
  ),
};

function namingStyle(label: string): string {
  if (!/\p{Ll}/u.test(label)) return "UPPER-CASE";
  if (label.includes(" ")) return "Spaced Words";
  if (label.includes("_")) return "snake_case";
  if (label.includes("-")) return "kebab-case";
  return /[\p{Ll}\d]\p{Lu}/u.test(label) ? "CamelCase" : "other";
}

/** Of several true classes, an entity counts under the one accepted, or else the first. */
export function trueClassOf({ truth, accepted, verdict }: Outcome): string | undefined {
  return verdict === "correct" ? (accepted as string) : truth[0];
}

/** Resamples only the groups that the outcomes occur in. */
function sliceOf<K extends string>(
  outcomes: readonly Outcome[],
  keys: readonly K[],
  metrics: CountMetrics<K>,
  count: (tally: Tally<K>, group: number, outcome: Outcome) => void,
  resampling: ResamplingSettings,
): Slice {
  const groups = [...groupBy(outcomes, ({ group }) => group).values()];
  const tally = new Tally(keys, groups.length);
  for (const [group, members] of groups.entries()) {
    for (const outcome of members) count(tally, group, outcome);
  }
  return {
    metrics: estimate(tally.measure(metrics), tally.groups, resampling),
    counts: tally.totals(),
  };
}

function verdictSlice(outcomes: Outcome[], resampling: ResamplingSettings): Slice {
  const kinds = KINDS.filter((kind) => outcomes.some(({ entity }) => entity.kind === kind));
  return sliceOf(outcomes, countKeys(kinds), metricsOf(kinds), countOutcome, resampling);
}

function classSlices(outcomes: readonly Outcome[], resampling: ResamplingSettings) {
  const byTruth = groupBy(outcomes, trueClassOf);
  const mistaken = groupBy(
    outcomes.filter(({ verdict }) => verdict !== "correct"),
    ({ accepted }) => accepted,
  );
  const names = new Set([...byTruth.keys(), ...mistaken.keys()].filter((name) => name != null));
  return [...names].map((name): [string, Slice] => {
    const members = [...(byTruth.get(name) ?? []), ...(mistaken.get(name) ?? [])];
    const slice = sliceOf(
      members,
      CLASS_KEYS,
      CLASS_METRICS,
      (tally, group, outcome) => {
        if (trueClassOf(outcome) === name) tally.add(group, "entities");
        if (outcome.accepted === name) tally.add(group, "accepted");
        if (outcome.verdict === "correct") tally.add(group, "correct");
      },
      resampling,
    );
    return [name, slice];
  });
}

export function breakdownsOf(
  system: string,
  outcomes: readonly Outcome[],
  resampling: ResamplingSettings,
): Record<string, BreakdownRow[]> {
  const rows = (slices: [string, Slice][]): BreakdownRow[] =>
    slices.sort(([a], [b]) => compareText(a, b)).map(([key, slice]) => ({ system, key, ...slice }));
  const points = outcomes.filter(({ entity }) => entity.kind === "point");
  const by = (among: readonly Outcome[], keyOf: (outcome: Outcome) => string) =>
    rows(
      [...groupBy(among, keyOf)].map(([key, members]) => [key, verdictSlice(members, resampling)]),
    );
  return {
    step: by(outcomes, ({ answer }) => answer.step),
    class: rows(classSlices(outcomes, resampling)),
    naming_style: by(points, ({ entity }) => namingStyle(entity.label)),
    description: by(points, ({ entity }) => (entity.description ? "with" : "without")),
  };
}
