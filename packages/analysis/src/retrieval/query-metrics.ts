export const QUERY_METRICS = [
  "mean_average_precision",
  "mean_reciprocal_rank",
  "precision_at_k",
  "recall_at_k",
  "ndcg_at_k",
] as const;

export type QueryMetric = (typeof QUERY_METRICS)[number];

/** What the judgments say of one query. */
export interface Ideal {
  relevant: number;
  /** The discounted gain of the best possible top k. */
  gain: number;
}

/** Linear gain, discounted by the logarithm of the rank. */
function discountedGain(gains: Float64Array, k: number): number {
  let sum = 0;
  for (let at = 0; at < Math.min(k, gains.length); at++) sum += gains[at] / Math.log2(at + 2);
  return sum;
}

/** It sorts its argument. */
export function idealOf(gains: Float64Array, k: number): Ideal {
  const best = gains.sort().reverse();
  const relevant = best.indexOf(0);
  return { relevant: relevant < 0 ? best.length : relevant, gain: discountedGain(best, k) };
}

/** `gains` is the relevance of each result, best first. A query with nothing relevant scores 0. */
export function queryMetrics(
  gains: Float64Array,
  ideal: Ideal,
  k: number,
): Record<QueryMetric, number> {
  let hits = 0;
  let hitsInTop = 0;
  let precisions = 0;
  let reciprocalRank = 0;
  for (let rank = 1; rank <= gains.length; rank++) {
    if (gains[rank - 1] === 0) continue;
    precisions += ++hits / rank;
    reciprocalRank ||= 1 / rank;
    if (rank <= k) hitsInTop++;
  }
  return {
    mean_average_precision: hits && precisions / ideal.relevant,
    mean_reciprocal_rank: reciprocalRank,
    precision_at_k: hitsInTop / k,
    recall_at_k: hits && hitsInTop / ideal.relevant,
    ndcg_at_k: hits && discountedGain(gains, k) / ideal.gain,
  };
}

/** The gains with each run of equal scores put in its worst order, and in its best; if that matters. */
export function tieExtremes(gains: Float64Array, scores: Float64Array): Float64Array[] | undefined {
  let extremes: Float64Array[] | undefined;
  for (let start = 0, end = 1; start < gains.length; start = end++) {
    let isMixed = false;
    for (; scores[end] === scores[start]; end++) isMixed ||= gains[end] !== gains[start];
    if (!isMixed) continue;
    extremes ??= [gains.slice(), gains.slice()];
    extremes[0].subarray(start, end).sort();
    extremes[1].subarray(start, end).sort().reverse();
  }
  return extremes;
}
