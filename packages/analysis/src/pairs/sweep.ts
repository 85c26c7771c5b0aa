import { BATCH, type Weights } from "@evalkit/stats";
import { MOST_BUCKETS } from "../scramble.ts";
import { BUCKETS_PER_STEP, type Ranking } from "./ranking.ts";

/** Weighted sums over a ranking, from which every pair metric follows. */
export interface PairSums {
  pairs: number;
  positives: number;
  /** Pairs at or above the threshold, and the positives among them. */
  called: number;
  hits: number;
  /** Over positives: the precision at each one's score. */
  precisions: number;
  /** Over positives: the negatives ranked above each, with ties as half. */
  inversions: number;
}

// Blocks this small stay in the processor's nearest cache.
const STEPS_PER_BLOCK = 128;
const totals = new Float64Array((STEPS_PER_BLOCK * BUCKETS_PER_STEP + 1) * BATCH);
// Shared, so that it stays in the cache from one slice to the next.
const sharedLanes = new Float64Array(MOST_BUCKETS * BATCH);

/**
 * Continues `totals` from its first entry: the weight up to the end of each bucket, under eight
 * weightings. Resampling spends its time here, and eight locals stay in registers as no array would.
 */
function accumulate(
  { items, starts }: Ranking,
  from: number,
  to: number,
  lanes: Float64Array,
): void {
  let a = totals[0];
  let b = totals[1];
  let c = totals[2];
  let d = totals[3];
  let e = totals[4];
  let f = totals[5];
  let g = totals[6];
  let h = totals[7];
  let at = starts[from];
  for (let bucket = from, out = BATCH; bucket < to; bucket++, out += BATCH) {
    for (const end = starts[bucket + 1]; at < end; at++) {
      const lane = items[at] << 3;
      a += lanes[lane];
      b += lanes[lane + 1];
      c += lanes[lane + 2];
      d += lanes[lane + 3];
      e += lanes[lane + 4];
      f += lanes[lane + 5];
      g += lanes[lane + 6];
      h += lanes[lane + 7];
    }
    totals[out] = a;
    totals[out + 1] = b;
    totals[out + 2] = c;
    totals[out + 3] = d;
    totals[out + 4] = e;
    totals[out + 5] = f;
    totals[out + 6] = g;
    totals[out + 7] = h;
  }
}

function addSteps(sums: PairSums, lane: number, steps: number): void {
  let { positives, precisions, inversions } = sums;
  for (let step = 0, at = BATCH + lane; step < steps; step++, at += BUCKETS_PER_STEP * BATCH) {
    const above = totals[at];
    const withTies = totals[at + BATCH];
    const through = totals[at + 2 * BATCH];
    const found = through - withTies;
    inversions += found * ((above + withTies) / 2 - positives);
    positives += found;
    if (through > 0) precisions += found * (positives / through);
  }
  sums.positives = positives;
  sums.precisions = precisions;
  sums.inversions = inversions;
}

/** Puts each unit's weights side by side, so that one read from memory brings them all. */
function interleave(batch: readonly Weights[], lanes: Float64Array): void {
  const [a, b = a, c = a, d = a, e = a, f = a, g = a, h = a] = batch;
  for (let unit = 0, lane = 0; unit < a.length; unit++, lane += BATCH) {
    lanes[lane] = a[unit];
    lanes[lane + 1] = b[unit];
    lanes[lane + 2] = c[unit];
    lanes[lane + 3] = d[unit];
    lanes[lane + 4] = e[unit];
    lanes[lane + 5] = f[unit];
    lanes[lane + 6] = g[unit];
    lanes[lane + 7] = h[unit];
  }
}

/** Sweeps a ranking whose items are among `units` units, once for a whole batch of weightings, into `sums`. */
export function sweeper(
  ranking: Ranking,
  units: number,
): (batch: readonly Weights[], sums: PairSums[]) => void {
  const size = units * BATCH;
  const lanes = size > sharedLanes.length ? new Float64Array(size) : sharedLanes;

  function sweep(sums: PairSums[], fromStep: number, toStep: number): void {
    for (let first = fromStep; first < toStep; first += STEPS_PER_BLOCK) {
      const steps = Math.min(STEPS_PER_BLOCK, toStep - first);
      const buckets = steps * BUCKETS_PER_STEP;
      accumulate(ranking, first * BUCKETS_PER_STEP, first * BUCKETS_PER_STEP + buckets, lanes);
      for (let lane = 0; lane < sums.length; lane++) addSteps(sums[lane], lane, steps);
      totals.copyWithin(0, buckets * BATCH, (buckets + 1) * BATCH);
    }
  }

  return (batch, sums) => {
    interleave(batch, lanes);
    for (const sum of sums) sum.positives = sum.precisions = sum.inversions = 0;
    totals.fill(0, 0, BATCH);
    sweep(sums, 0, ranking.thresholdStep + 1);
    for (let lane = 0; lane < BATCH; lane++) {
      sums[lane].called = totals[lane];
      sums[lane].hits = sums[lane].positives;
    }
    sweep(sums, ranking.thresholdStep + 1, ranking.steps);
    const below = ranking.steps * BUCKETS_PER_STEP;
    accumulate(ranking, below, below + 1, lanes);
    for (let lane = 0; lane < BATCH; lane++) sums[lane].pairs = totals[BATCH + lane];
  };
}
