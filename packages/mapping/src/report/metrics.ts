import { type CountDefinition, type MetricSet, sumByGroup } from "@evalkit/engine";
import { ratio, type Sums, type Tally } from "@evalkit/stats";
import { KINDS, type Kind } from "../entity.ts";
import { CHARTS } from "./charts.ts";
import type { Outcome } from "./outcome.ts";
import { pooledMeasure } from "./pooled-measure.ts";

export const SCOPES = { point: "points", equipment: "equipment" } as const;
const COUNTED = [
  "total",
  "correct",
  "partial",
  "wrong",
  "too_specific",
  "reviews",
  "reviews_with_truth",
  "truth_first",
  "truth_in_top3",
  "lineage_shared",
  "lineage_total",
] as const;

type Counted = (typeof COUNTED)[number];
export type CountKey = `${(typeof SCOPES)[Kind]}_${Counted}`;

function keysByName(kind: Kind): Record<Counted, CountKey> {
  const entries = COUNTED.map((name) => [name, `${SCOPES[kind]}_${name}`]);
  return Object.fromEntries(entries);
}

const KEYS = { point: keysByName("point"), equipment: keysByName("equipment") };

export function countKeys(kinds: readonly Kind[]): CountKey[] {
  return kinds.flatMap((kind) => Object.values(KEYS[kind]));
}

export function countOutcome(tally: Tally<CountKey>, group: number, outcome: Outcome): void {
  const { entity, truth, verdict, rank, overlap } = outcome;
  const keys = KEYS[entity.kind];
  tally.add(group, keys.total);
  tally.add(group, verdict === "review" ? keys.reviews : keys[verdict]);
  if (verdict === "too_specific") tally.add(group, keys.wrong);
  if (verdict === "review" && truth.length > 0) tally.add(group, keys.reviews_with_truth);
  if (rank === 1) tally.add(group, keys.truth_first);
  if (rank >= 1 && rank <= 3) tally.add(group, keys.truth_in_top3);
  tally.add(group, keys.lineage_shared, overlap.shared);
  tally.add(group, keys.lineage_total, overlap.total);
}

function metricsOfKind(kind: Kind): CountDefinition<CountKey>[] {
  const [scope, keys] = [SCOPES[kind], KEYS[kind]];
  const ofAll = (name: string, which: string, parts: Counted[], lowerIsBetter = false) => ({
    name: `${scope}.${name}`,
    description: `The share of ${scope} ${which}`,
    lowerIsBetter,
    ...ratio<CountKey>(
      (sums) => parts.reduce((sum, part) => sum + sums[keys[part]], 0),
      keys.total,
      `the site lists no ${scope}`,
    ),
  });
  const ofReviews = (name: string, where: string, part: Counted) => ({
    name: `${scope}.${name}`,
    description: `The share of reviews of ${scope} that propose a true class ${where}`,
    ...ratio<CountKey>(
      keys[part],
      keys.reviews_with_truth,
      "nothing with a true class was left for review",
    ),
  });
  return [
    ofAll("accuracy", "given a true class", ["correct"]),
    ofAll("auto_accepted", "not left for review", ["correct", "partial", "wrong"]),
    ofAll("auto_accepted_wrong", "given a wrong class", ["wrong"], true),
    ofAll("too_specific", "given a descendant of the truth", ["too_specific"], true),
    ofAll("partial", "given an ancestor of the truth", ["partial"], true),
    ofAll("review", "left for review", ["reviews"], true),
    ofReviews("review_top1", "first", "truth_first"),
    ofReviews("review_top3", "among the first three", "truth_in_top3"),
    {
      name: `${scope}.hierarchical_f1`,
      description: `F1 of the classes of ${scope}, each taken with its ancestors`,
      citation: "Kiritchenko, Matwin and Famili (2005)",
      ...ratio<CountKey>(
        (sums) => 2 * sums[keys.lineage_shared],
        keys.lineage_total,
        `no class of ${scope} is given or true`,
      ),
    },
  ];
}

export function metricsOf(kinds: readonly Kind[]): CountDefinition<CountKey>[] {
  return kinds.flatMap(metricsOfKind);
}

export const MAPPING_METRICS: MetricSet<Sums<CountKey>> = {
  definitions: metricsOf(KINDS),
  headline: "points.accuracy",
  guarded: Object.values(SCOPES).flatMap((scope) => [
    `${scope}.accuracy`,
    `${scope}.auto_accepted_wrong`,
  ]),
  display: {
    shown: Object.values(SCOPES).flatMap((scope) =>
      ["accuracy", "auto_accepted_wrong", "review"].map((name) => `${scope}.${name}`),
    ),
    charts: CHARTS,
  },
  counts: ["points", "equipment", "wrong_unreviewed", "not_in_brick", "reviews_answered"],
  noun: "entities",
  measure: (columns, metrics) => pooledMeasure(sumByGroup(columns), metrics),
};
