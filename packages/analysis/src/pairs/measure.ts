import { gather, indices } from "@evalkit/core";
import type { Groups, Metric } from "@evalkit/engine";
import { BATCH, type Measure, type Weights } from "@evalkit/stats";
import { inBuckets } from "../units.ts";
import { asPairMetric, CALLED, NEGATIVE, type PairInput, POSITIVE } from "./pair-metric.ts";
import { type Ranking, rankPairs, type ScoredPairs } from "./ranking.ts";
import { type Roc, rocTracer } from "./roc.ts";
import { sweeper } from "./sweep.ts";

/** Counts the units that have a pair of any of the given kinds. */
function unitCounter({ labels, scores, threshold }: ScoredPairs, { count, ends }: Groups) {
  const held = new Uint8Array(count);
  for (const end of ends) {
    for (let pair = 0; pair < end.length; pair++) {
      held[end[pair]] |=
        (labels[pair] ? POSITIVE : NEGATIVE) | (scores[pair] >= threshold ? CALLED : 0);
    }
  }
  const unitsHolding = new Int32Array((POSITIVE | NEGATIVE | CALLED) + 1);
  for (let unit = 0; unit < count; unit++) unitsHolding[held[unit]]++;
  return (kinds: number): number =>
    unitsHolding.reduce((sum, units, own) => sum + (own & kinds ? units : 0), 0);
}

interface Weighing {
  /** Its items are positions in the weights, of which there are `size`. */
  ranking: Ranking;
  size: number;
  weigh(draws: Weights, lane: number): Weights;
}

/** A pair counts as often as its group is drawn, or across two as the product of their draws. */
function weighingOf(ranking: Ranking, { count, ends }: Groups): Weighing {
  const [left, right] = ends.map((end) => gather(end, ranking.items));
  if (!right) return { ranking: { ...ranking, items: left }, size: count, weigh: (draws) => draws };

  const products: Weights[] = [];
  function weigh(draws: Weights, lane: number): Weights {
    products[lane] ??= new Int32Array(left.length);
    const weights = products[lane];
    for (let at = 0; at < left.length; at++) {
      weights[at] = draws[left[at]] * (left[at] === right[at] ? 1 : draws[right[at]]);
    }
    return weights;
  }
  return { ranking: { ...ranking, items: indices(left.length) }, size: left.length, weigh };
}

export function pairMeasure(
  pairs: ScoredPairs,
  units: Groups,
  metrics: readonly Metric<PairInput>[],
  ranked = rankPairs(pairs),
): Measure {
  const unitsWith = unitCounter(pairs, units);
  const drawn = inBuckets(units);
  const { ranking, size, weigh } = weighingOf(ranked, drawn);
  const sweep = sweeper(ranking, size);
  const trace = rocTracer(ranking);
  let batch: Weights[] = [];
  let traced: Roc | undefined;
  // Slices make millions of evaluations, so each lane keeps one input for all of them.
  // Sums that began as 0 would change their layout in V8, and the sweep would lose its compiled code.
  const inputs = Array.from(
    { length: BATCH },
    (_, lane): PairInput => ({
      pairs: Number.NaN,
      positives: Number.NaN,
      called: Number.NaN,
      hits: Number.NaN,
      precisions: Number.NaN,
      inversions: Number.NaN,
      roc: () => (traced ??= trace(batch[lane])),
    }),
  );
  return {
    metrics: metrics.map((metric) => ({
      ...metric,
      support: Math.min(...(asPairMetric(metric).restsOn ?? [POSITIVE | NEGATIVE]).map(unitsWith)),
    })),
    buckets: drawn.count,
    evaluate(draws) {
      batch = draws.map(weigh);
      sweep(batch, inputs);
      return batch.map((_, lane) => {
        const values = new Array<number>(metrics.length);
        for (let at = 0; at < metrics.length; at++) values[at] = metrics[at].value(inputs[lane]);
        traced = undefined;
        return values;
      });
    },
  };
}
