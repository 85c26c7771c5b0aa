import { compareText, groupBy, InputError, memoized } from "@evalkit/core";
import type { Slice } from "@evalkit/engine";
import { type NamedMetrics, ratio, Tally } from "@evalkit/stats";
import { KINDS } from "../entity.ts";
import { BUILDING_COLUMN, cellsOf, type Site } from "../site/site.ts";
import { countKeys, countOutcome, metricsOf } from "./metrics.ts";
import type { Judge, Outcome } from "./outcome.ts";
import { pooledMeasure } from "./pooled-measure.ts";

/** The columns that `--slice` names, with the cell of each entity of every site. */
export type Slicing = [column: string, cells: readonly string[]][];

const USUAL_BREAKDOWNS = ["step", "class", "naming_style", "description"];
const BLANK = "(blank)";

/** A slice resamples its own groups. With this many or more, it shares the whole site's resamples. */
const LARGE_SLICE = 500;

const CLASS_KEYS = ["entities", "accepted", "correct"] as const;
const CLASS_METRICS: NamedMetrics<(typeof CLASS_KEYS)[number]> = [
  { name: "precision", ...ratio("correct", "accepted", "the class was never accepted") },
  { name: "recall", ...ratio("correct", "entities", "no entity has the class") },
];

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

/** The groups that a slice resamples, and how many the whole has. */
interface Groups {
  count: number;
  of(outcome: Outcome): number;
}

function sliceOf<K extends string>(
  whole: Groups,
  outcomes: readonly Outcome[],
  keys: readonly K[],
  metrics: NamedMetrics<K>,
  count: (tally: Tally<K>, group: number, outcome: Outcome) => void,
): Pick<Slice, "sample" | "counts"> {
  const groups: number[] = [];
  const placeOf = memoized((group: number) => groups.push(group) - 1);
  const places = outcomes.map((outcome) => placeOf(whole.of(outcome)));
  const tally = new Tally(keys, groups.length);
  for (let at = 0; at < outcomes.length; at++) count(tally, places[at], outcomes[at]);
  const counts = tally.totals();
  if (groups.length < LARGE_SLICE) return { sample: tally.sample(metrics), counts };
  const measure = () => pooledMeasure(tally, metrics, new Int32Array(groups));
  return { sample: { groups: whole.count, measure }, counts };
}

function verdictSlices(
  outcomes: readonly Outcome[],
  groups: Groups,
  keyOf: (outcome: Outcome) => string,
) {
  return [...groupBy(outcomes, keyOf)].map(([key, members]) => {
    const kinds = KINDS.filter((kind) => members.some(({ entity }) => entity.kind === kind));
    return {
      key,
      ...sliceOf(groups, members, countKeys(kinds), metricsOf(kinds), countOutcome),
    };
  });
}

function classSlices(outcomes: readonly Outcome[], groups: Groups) {
  const byTruth = groupBy(outcomes, trueClassOf);
  const mistaken = groupBy(
    outcomes.filter(({ verdict }) => verdict !== "correct"),
    ({ accepted }) => accepted,
  );
  const names = new Set([...byTruth.keys(), ...mistaken.keys()].filter((name) => name != null));
  return [...names].map((key) => ({
    key,
    ...sliceOf(
      groups,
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

export function slicingOf(sites: readonly Site[], columns: readonly string[]): Slicing {
  const taken = columns.find((column) => USUAL_BREAKDOWNS.includes(column));
  if (taken) {
    throw new InputError(
      `--slice ${taken} would take the place of the usual breakdown by ${taken}`,
      "Give the column another name.",
    );
  }
  return columns
    .filter(
      (column) => column !== BUILDING_COLUMN || sites.some((site) => site.columns?.has(column)),
    )
    .map((column) => [column, sites.flatMap((site) => cellsOf(site, column))]);
}

export function breakdownsOf(
  system: string,
  outcomes: readonly Outcome[],
  data: { judge: Judge; slicing: Slicing; sites: readonly Site[] },
): Record<string, Slice[]> {
  const groups: Groups = { count: data.judge.groupNames.length, of: ({ group }) => group };
  const points = outcomes.filter(({ entity }) => entity.kind === "point");
  const inOrder = (slices: Omit<Slice, "system">[]) =>
    slices.map((slice) => ({ system, ...slice })).sort((a, b) => compareText(a.key, b.key));
  const byData = (members: readonly Outcome[], keyOf: (outcome: Outcome) => string) =>
    inOrder(verdictSlices(members, groups, keyOf).map((slice) => ({ ...slice, isPaired: true })));
  const sliced = data.slicing.map(([column, cells]) => [
    column,
    byData(outcomes, ({ position }) => cells[position] || BLANK),
  ]);
  return {
    // Several buildings are datasets, which the engine breaks down.
    ...(data.sites.length === 1 && {
      [BUILDING_COLUMN]: byData(outcomes, ({ building }) => building),
    }),
    ...Object.fromEntries(sliced),
    step: inOrder(verdictSlices(outcomes, groups, ({ answer }) => answer.step)),
    class: inOrder(classSlices(outcomes, groups)),
    naming_style: byData(points, ({ entity }) => namingStyle(entity.label)),
    description: byData(points, ({ entity }) => (entity.description ? "with" : "without")),
  };
}
