import { groupBy, type Metrics, type ResamplingSettings, startProgress } from "@evalkit/core";
import { estimateOf } from "./interval.ts";
import type { Measure } from "./measure.ts";
import { meanOverRepeats, type RepeatDesign, spreadOf } from "./repeats.ts";
import { bootstrapStreams, type ReplicatedMetric, replicate } from "./resampler.ts";

/** Groups to resample, with the measure over them; or the outcome, if a worker thread has done it. */
export type Sample = { groups: number } & (
  | { measure(): Measure; replicated?: undefined }
  | { replicated: readonly ReplicatedMetric[] }
);

/** One system's samples, one for each time that it was asked. */
export type RepeatedSample = RepeatDesign & { repeats: readonly Sample[] };

// Samples with as many groups get the same draws, so they share them. This many bounds the memory.
const SAMPLES_AT_ONCE = 64;

/** Resamples every item, and keeps what `summarize` makes of its replicates. */
export function resampleEach<Item extends { sample: Sample | RepeatedSample }, Summary>(
  items: readonly Item[],
  settings: ResamplingSettings,
  summarize: (metrics: readonly ReplicatedMetric[], item: Item) => Summary,
): Summary[] {
  const summaries: Summary[] = [];
  const pending: { index: number; groups: number; measure(): Measure }[] = [];
  for (const [index, item] of items.entries()) {
    const { sample } = item;
    if ("repeats" in sample) {
      const repeats = sample.repeats.map((repeat) => ({ sample: repeat }));
      const replicated = resampleEach(repeats, settings, (metrics) => metrics);
      summaries[index] = summarize(meanOverRepeats(replicated, sample), item);
    } else if (sample.replicated) summaries[index] = summarize(sample.replicated, item);
    else pending.push({ index, ...sample });
  }

  const bySize = groupBy(pending, (sample) => sample.groups);
  const streams = bootstrapStreams(settings, bySize.size > 1 || pending.length > SAMPLES_AT_ONCE);
  const progress = startProgress("resampling", pending.length);
  for (const [groups, alike] of bySize) {
    for (let first = 0; first < alike.length; first += SAMPLES_AT_ONCE) {
      const batch = alike.slice(first, first + SAMPLES_AT_ONCE);
      const measures = batch.map((sample) => sample.measure());
      const replicated = replicate(
        measures,
        groups,
        settings,
        streams,
        batch.length === pending.length,
      );
      for (const [at, { index }] of batch.entries()) {
        summaries[index] = summarize(replicated[at], items[index]);
      }
      progress.advance(batch.length);
    }
  }
  progress.done();
  return summaries;
}

export function estimatesOf(
  metrics: readonly ReplicatedMetric[],
  settings: ResamplingSettings,
): Metrics {
  return Object.fromEntries(
    metrics.map((metric) => [
      metric.name,
      { ...estimateOf(metric, settings), ...spreadOf(metric) },
    ]),
  );
}
