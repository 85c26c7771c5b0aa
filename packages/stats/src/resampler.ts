import {
  createRandom,
  memoized,
  type Random,
  type ResamplingSettings,
  startProgress,
} from "@evalkit/core";
import { BATCH, type Measure, type MetricInfo, RATE, type Range, type Weights } from "./measure.ts";

/** One metric under every weighting. */
export interface Replicates {
  point: number;
  bootstrap: Float64Array;
  /** With each group left out in turn. Empty when groups are many. */
  jackknife: Float64Array;
  /** For a macro average, which has no jackknife of its own: the same metric on each dataset. */
  strata?: readonly (Replicates & { support: number })[] | undefined;
}

/** How a metric differs between the repeats of one system. */
export interface RepeatNoise {
  /** Each repeat's value, NaN where undefined. */
  values: number[];
  /** How many are defined. */
  repeats: number;
  variance: number;
  /** The part of `variance` that moves the groups together, which resampling them cannot see. */
  unseen: number;
  spansGroups: boolean;
}

/** It is plain data, so systems can be replicated in different threads and still be paired. */
export type ReplicatedMetric = Replicates &
  MetricInfo & { range: Range; groups: number; support: number; noise?: RepeatNoise };

// Past this, the bootstrap's own spread is as good as the jackknife's, and costs no extra pass.
const MOST_JACKKNIFE_GROUPS = 100;

// These take 32 MB.
const MOST_KEPT_DRAWS = 2 ** 22;

type Streams = (batchIndex: number, groups: number) => Random;

/**
 * Each batch has its own stream, so batches give the same weights in any order or thread. Samples
 * of every size read the same streams, so short ones are kept if `isReadAgain`.
 */
export function bootstrapStreams(
  { seed, rounds }: ResamplingSettings,
  isReadAgain: boolean,
): Streams {
  const open = (batchIndex: number) => createRandom(seed, "bootstrap", batchIndex);
  const kept = memoized((batchIndex: number) => ({
    random: open(batchIndex),
    drawn: [] as number[],
  }));
  return (batchIndex, groups) => {
    if (!isReadAgain || rounds * groups > MOST_KEPT_DRAWS) return open(batchIndex);
    const { random, drawn } = kept(batchIndex);
    while (drawn.length < BATCH * groups) drawn.push(random());
    let next = 0;
    return () => drawn[next++];
  };
}

function drawGroups(batch: Weights[], random: Random): void {
  for (const weights of batch) {
    const groups = weights.length;
    weights.fill(0);
    for (let draw = 0; draw < groups; draw++) weights[(random() * groups) | 0]++;
  }
}

/** Evaluates every measure on the same weightings. The result is indexed by measure, then metric. */
export function replicate(
  measures: readonly Measure[],
  groups: number,
  { rounds, interval }: ResamplingSettings,
  streams: Streams,
  showsProgress: boolean,
): ReplicatedMetric[][] {
  const bootstrapRounds = groups < 2 ? 0 : rounds;
  const needsJackknife = interval === "corrected" && groups >= 2 && groups <= MOST_JACKKNIFE_GROUPS;
  const jackknifeRounds = needsJackknife ? groups : 0;
  const buffers = Array.from(
    { length: BATCH },
    () => new Int32Array(measures[0].buckets ?? groups),
  );

  const replicates = measures.map((measure) =>
    Array.from(measure.evaluate([buffers[0].fill(1)])[0], (point, index) => {
      const {
        name,
        undefinedWhen,
        range = RATE,
        support = groups,
        estimator,
      } = measure.metrics[index];
      const bootstrap = new Float64Array(bootstrapRounds);
      const jackknife = new Float64Array(jackknifeRounds);
      return {
        name,
        undefinedWhen,
        range,
        groups,
        support,
        point,
        bootstrap,
        jackknife,
        estimator,
      };
    }),
  );

  const progress = showsProgress
    ? startProgress("resampling", bootstrapRounds + jackknifeRounds)
    : undefined;
  function run(
    kind: "bootstrap" | "jackknife",
    total: number,
    weigh: (batch: Weights[], first: number) => void,
  ) {
    for (let first = 0; first < total; first += BATCH) {
      const batch = buffers.slice(0, total - first);
      weigh(batch, first);
      for (let system = 0; system < measures.length; system++) {
        const values = measures[system].evaluate(batch);
        for (let metric = 0; metric < replicates[system].length; metric++) {
          const column = replicates[system][metric][kind];
          for (let at = 0; at < batch.length; at++) column[first + at] = values[at][metric];
        }
      }
      progress?.advance(batch.length);
    }
  }
  run("bootstrap", bootstrapRounds, (batch, first) =>
    drawGroups(batch, streams(first / BATCH, batch[0].length)),
  );
  run("jackknife", jackknifeRounds, (batch, first) => {
    for (const [offset, weights] of batch.entries()) weights.fill(1)[first + offset] = 0;
  });
  progress?.done();
  return replicates;
}
