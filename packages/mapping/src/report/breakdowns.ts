import {
  type BreakdownRow,
  type Counts,
  compareText,
  groupBy,
  type ResamplingSettings,
} from "@evalkit/core";
import {
  type CountMetrics,
  estimate,
  findingsOf,
  type Measure,
  type ReplicatedMetric,
  ratio,
  Tally,
} from "@evalkit/stats";
import { KINDS } from "../entity.ts";
import { countKeys, countOutcome, metricsOf } from "./metrics.ts";
import type { Outcome } from "./outcome.ts";
import { pooledMeasure } from "./pooled-measure.ts";

interface Slice {
  measure: Measure;
  groups: number;
  isLarge: boolean;
  counts: Counts;
}

/** A slice resamples its own groups. From this size on, it shares the whole site's resamples. */
const LARGE_SLICE = 500;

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

function sliceOf<K extends string>(
  outcomes: readonly Outcome[],
  keys: readonly K[],
  metrics: CountMetrics<K>,
  count: (tally: Tally<K>, group: number, outcome: Outcome) => void,
): Slice {
  const groups = groupBy(outcomes, ({ group }) => group);
  const tally = new Tally(keys, groups.size);
  for (const [place, members] of [...groups.values()].entries()) {
    for (const outcome of members) count(tally, place, outcome);
  }
  const isLarge = groups.size >= LARGE_SLICE;
  const measure = isLarge
    ? pooledMeasure(tally, metrics, Int32Array.from(groups.keys()))
    : tally.measure(metrics);
  return { measure, groups: groups.size, isLarge, counts: tally.totals() };
}

function verdictSlices(outcomes: readonly Outcome[], keyOf: (outcome: Outcome) => string) {
  return [...groupBy(outcomes, keyOf)].map(([key, members]) => {
    const kinds = KINDS.filter((kind) => members.some(({ entity }) => entity.kind === kind));
    return { key, ...sliceOf(members, countKeys(kinds), metricsOf(kinds), countOutcome) };
  });
}

function classSlices(outcomes: readonly Outcome[]) {
  const byTruth = groupBy(outcomes, trueClassOf);
  const mistaken = groupBy(
    outcomes.filter(({ verdict }) => verdict !== "correct"),
    ({ accepted }) => accepted,
  );
  const names = new Set([...byTruth.keys(), ...mistaken.keys()].filter((name) => name != null));
  return [...names].map((key) => ({
    key,
    ...sliceOf(
      [...(byTruth.get(key) ?? []), ...(mistaken.get(key) ?? [])],
      CLASS_KEYS,
      CLASS_METRICS,
      (tally, group, outcome) => {
        if (trueClassOf(outcome) === key) tally.add(group, "entities");
        if (outcome.accepted === key) tally.add(group, "accepted");
        if (outcome.verdict === "correct") tally.add(group, "correct");
      },
    ),
  }));
}

/** The breakdowns. `shared` must first be replicated on the whole site's resamples. */
export function breakdownsOf(
  system: string,
  outcomes: readonly Outcome[],
  resampling: ResamplingSettings,
) {
  const points = outcomes.filter(({ entity }) => entity.kind === "point");
  const breakdowns = Object.entries({
    step: verdictSlices(outcomes, ({ answer }) => answer.step),
    class: classSlices(outcomes),
    naming_style: verdictSlices(points, ({ entity }) => namingStyle(entity.label)),
    description: verdictSlices(points, ({ entity }) => (entity.description ? "with" : "without")),
  });
  const large = breakdowns.flatMap(([, slices]) => slices.filter(({ isLarge }) => isLarge));
  const rows = (replicates: readonly ReplicatedMetric[][]): Record<string, BreakdownRow[]> => {
    const named = replicates.map((replicated, index) => ({ name: String(index), replicated }));
    const { metrics } = findingsOf(named, undefined, resampling);
    const rowOf = (slice: Slice & { key: string }): BreakdownRow => ({
      system,
      key: slice.key,
      metrics: metrics[large.indexOf(slice)] ?? estimate(slice.measure, slice.groups, resampling),
      counts: slice.counts,
    });
    return Object.fromEntries(
      breakdowns.map(([name, slices]) => [
        name,
        slices.map(rowOf).sort((a, b) => compareText(a.key, b.key)),
      ]),
    );
  };
  return { shared: large.map(({ measure }) => measure), rows };
}
