import type { MetricGuide } from "@evalkit/core";
import { type CountMetrics, ratio, type Tally } from "@evalkit/stats";
import { KINDS, type Kind } from "../entity.ts";
import type { Outcome } from "./outcome.ts";

const SCOPES = { point: "points", equipment: "equipment" } as const;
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
  const { entity, truth, verdict, rank } = outcome;
  const keys = KEYS[entity.kind];
  tally.add(group, keys.total);
  tally.add(group, verdict === "review" ? keys.reviews : keys[verdict]);
  if (verdict === "too_specific") tally.add(group, keys.wrong);
  if (verdict === "review" && truth.length > 0) tally.add(group, keys.reviews_with_truth);
  if (rank === 1) tally.add(group, keys.truth_first);
  if (rank >= 1 && rank <= 3) tally.add(group, keys.truth_in_top3);
}

function metricsOfKind(kind: Kind): CountMetrics<CountKey> {
  const [scope, keys] = [SCOPES[kind], KEYS[kind]];
  const ofAll = (...parts: Counted[]) =>
    ratio<CountKey>(
      (sums) => parts.reduce((sum, part) => sum + sums[keys[part]], 0),
      (sums) => sums[keys.total],
      `the site lists no ${scope}`,
    );
  const ofReviews = (part: Counted) =>
    ratio<CountKey>(
      (sums) => sums[keys[part]],
      (sums) => sums[keys.reviews_with_truth],
      "nothing with a true class was left for review",
    );
  return {
    [`${scope}.accuracy`]: ofAll("correct"),
    [`${scope}.auto_accepted`]: ofAll("correct", "partial", "wrong"),
    [`${scope}.auto_accepted_wrong`]: ofAll("wrong"),
    [`${scope}.too_specific`]: ofAll("too_specific"),
    [`${scope}.partial`]: ofAll("partial"),
    [`${scope}.review`]: ofAll("reviews"),
    [`${scope}.review_top1`]: ofReviews("truth_first"),
    [`${scope}.review_top3`]: ofReviews("truth_in_top3"),
  };
}

export function metricsOf(kinds: readonly Kind[]): CountMetrics<CountKey> {
  return Object.assign({}, ...kinds.map(metricsOfKind));
}

/** Every top-level metric, as a function of the columns of the `groups` table. */
export const MAPPING_METRICS = metricsOf(KINDS);

const inBothScopes = (...names: string[]): string[] =>
  KINDS.flatMap((kind) => names.map((name) => `${SCOPES[kind]}.${name}`));

export const GUIDE: MetricGuide = {
  headline: "points.accuracy",
  guarded: inBothScopes("accuracy", "auto_accepted_wrong"),
  lower_is_better: inBothScopes("auto_accepted_wrong", "too_specific", "partial", "review"),
};
