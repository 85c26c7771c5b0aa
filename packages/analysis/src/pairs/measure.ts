import type { Measure, Weights } from "@evalkit/stats";
import { gather } from "../arrays.ts";
import type { Ranking, ScoredPairs } from "./ranking.ts";
import { type Sums, sweeper } from "./sweep.ts";
import type { Units } from "./units.ts";

// Kinds of pair, as bits.
const POSITIVE = 1;
const NEGATIVE = 2;
const CALLED = 4;

interface PairMetric {
  /** NaN where undefined. */
  value(sums: Sums): number;
  undefinedWhen: string;
  /** It needs pairs of each of these kinds, so units without them are no evidence. */
  restsOn: number[];
}

const hasBothLabels = ({ positives, pairs }: Sums): boolean => positives > 0 && positives < pairs;

const PAIR_METRICS: Record<string, PairMetric> = {
  precision: {
    value: ({ hits, called }) => hits / called,
    undefinedWhen: "no pair reaches the threshold",
    restsOn: [CALLED],
  },
  recall: {
    value: ({ hits, positives }) => hits / positives,
    undefinedWhen: "no pair is labelled positive",
    restsOn: [POSITIVE],
  },
  f1: {
    value: ({ hits, called, positives }) => (2 * hits) / (called + positives),
    undefinedWhen: "no pair is labelled positive or reaches the threshold",
    restsOn: [POSITIVE | CALLED],
  },
  accuracy: {
    value: ({ hits, called, positives, pairs }) => (pairs - called - positives + 2 * hits) / pairs,
    undefinedWhen: "there are no pairs",
    restsOn: [POSITIVE | NEGATIVE],
  },
  average_precision: {
    value: (sums) => (hasBothLabels(sums) ? sums.precisions / sums.positives : Number.NaN),
    undefinedWhen: "all pairs have the same label",
    restsOn: [POSITIVE, NEGATIVE],
  },
  auroc: {
    value: ({ inversions, positives, pairs }) => 1 - inversions / (positives * (pairs - positives)),
    undefinedWhen: "all pairs have the same label",
    restsOn: [POSITIVE, NEGATIVE],
  },
};

/** Counts the units that have a pair of any of the given kinds. */
function unitCounter({ labels, scores, threshold }: ScoredPairs, { count, ends }: Units) {
  const held = new Uint8Array(count);
  for (const end of ends) {
    for (let pair = 0; pair < end.length; pair++) {
      held[end[pair]] |=
        (labels[pair] ? POSITIVE : NEGATIVE) | (scores[pair] >= threshold ? CALLED : 0);
    }
  }
  return (kinds: number): number => held.reduce((sum, own) => sum + Number((own & kinds) > 0), 0);
}

/** A pair counts as often as its group is drawn, or as the product of its two sources' draws. */
function weigher(ranking: Ranking, { count, ends }: Units): (batch: readonly Weights[]) => Sums[] {
  const [left, right] = ends.map((end) => gather(end, ranking.items));
  if (!right) return sweeper({ ...ranking, items: left }, count);

  const sweep = sweeper({ ...ranking, items: left.map((_, place) => place) }, left.length);
  const products: Weights[] = [];
  return (batch) =>
    sweep(
      batch.map((draws, lane) => {
        products[lane] ??= new Int32Array(left.length);
        const weights = products[lane];
        for (let at = 0; at < left.length; at++) weights[at] = draws[left[at]] * draws[right[at]];
        return weights;
      }),
    );
}

export function pairMeasure(pairs: ScoredPairs, ranking: Ranking, units: Units): Measure {
  const unitsWith = unitCounter(pairs, units);
  const sumsOf = weigher(ranking, units);
  const metrics = Object.values(PAIR_METRICS);
  return {
    metrics: Object.entries(PAIR_METRICS).map(([name, { undefinedWhen, restsOn }]) => ({
      name,
      undefinedWhen,
      support: Math.min(...restsOn.map(unitsWith)),
    })),
    evaluate: (batch) => sumsOf(batch).map((sums) => metrics.map(({ value }) => value(sums))),
  };
}
