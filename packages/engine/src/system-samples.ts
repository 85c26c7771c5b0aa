// What is resampled of one system: the whole, each dataset and each slice, over all its repeats.

import { type Counts, firstFew, type ResamplingSettings, withinDataset } from "@evalkit/core";
import { macroAverage, type RepeatedSample, resampleEach, type Sample } from "@evalkit/stats";
import type { Slice } from "./evaluation.ts";
import { type Measuring, sampleColumns } from "./measure.ts";
import { chooseMetrics } from "./metric-name.ts";
import { pooled, type Records, type Samples } from "./records.ts";
import { meanCounts, spansGroups } from "./repeats/scores.ts";

/** A system's records, by repeat and then by dataset. */
export type RecordsByRepeat = readonly (readonly Records[])[];

export interface Recorded {
  name: string;
  records: RecordsByRepeat;
  /** How many requests it had each time, if there is noise between its repeats to allow for. */
  requests?: number | undefined;
}

export interface SystemSamples {
  sample: Sample | RepeatedSample;
  datasets: Slice[];
  slices: Record<string, Slice[]>;
}

function overRepeats(repeats: Sample[], requests: number | undefined): Sample | RepeatedSample {
  if (requests === undefined) return repeats[0];
  const { groups } = repeats[0];
  return { repeats, sameGroups: true, spansGroups: spansGroups({ requests, groups }) };
}

function perDataset(measuring: Measuring): Measuring {
  const { definitions } = measuring.metricSet.perDataset ?? {};
  if (!definitions) return measuring;
  const metricSet = { definitions, headline: "", counts: [] };
  return { ...measuring, metricSet, metrics: chooseMetrics(metricSet) } as Measuring;
}

/** Resamples within each dataset, once for both its own figures and their macro average. */
function averaged(datasets: Slice[], missing: readonly string[], resampling: ResamplingSettings) {
  const strata = resampleEach(datasets, resampling, (metrics, dataset) => {
    dataset.sample = { groups: metrics[0].groups, replicated: metrics };
    return { name: dataset.key, metrics };
  });
  const average = macroAverage(strata, resampling);
  // An average of fewer datasets would pass for one that compares with the others.
  const undefinedWhen = `it has no scores on ${firstFew(missing)}`;
  const replicated = average.map((metric) =>
    missing.length > 0 ? { ...metric, point: Number.NaN, undefinedWhen } : metric,
  );
  return { groups: average[0].groups, replicated };
}

/** The datasets among `all` that a system has no records of. */
export function missingDatasets({ records }: Recorded, all: readonly { name: string }[] = []) {
  const own = new Set(records[0].map(({ dataset }) => dataset));
  return own.has(undefined) ? [] : all.map(({ name }) => name).filter((name) => !own.has(name));
}

export function sampleSystem(
  { name: system, records, requests }: Recorded,
  measuring: Measuring,
  resampling: ResamplingSettings,
  missing: readonly string[] = [],
): SystemSamples {
  const [first] = records;
  const ownMeasuring = first[0].dataset === undefined ? measuring : perDataset(measuring);
  const slices: Record<string, Slice[]> = {};
  const datasets = first.map(({ dataset }, at): Slice => {
    const repeats = records.map((all) => all[at]);
    const samples = repeats.map((one) => one.samples ?? sampleColumns(one, ownMeasuring));
    const over = (pick: (samples: Samples) => Sample) =>
      overRepeats(samples.map(pick), requests && requests / first.length);
    for (const [heading, rows] of Object.entries(samples[0].slices)) {
      const own = rows.map(({ key, counts }, row) => ({
        system,
        dataset,
        key: dataset === undefined ? key : withinDataset(dataset, key),
        sample: over((one) => one.slices[heading][row].sample),
        counts,
        isPaired: true,
      }));
      slices[heading] = [...(slices[heading] ?? []), ...own];
    }
    const counts: Counts = meanCounts(repeats.map(({ counts = {} }) => counts));
    return {
      system,
      key: dataset ?? "",
      sample: over((one) => one.sample),
      counts,
      isPaired: true,
    };
  });

  if (first[0].dataset === undefined) return { sample: datasets[0].sample, datasets: [], slices };
  if (!first[0].clusters)
    return { sample: averaged(datasets, missing, resampling), datasets, slices };
  const wholes = records.map((repeat) => sampleColumns(pooled(repeat), measuring).sample);
  return { sample: overRepeats(wholes, requests), datasets, slices };
}

/** A system's metrics, with no resampling. NaN where undefined. */
export function pointValues(system: Recorded, measuring: Measuring): number[] {
  const once = { rounds: 0, seed: 0, confidence: 0.95, interval: "percentile" } as const;
  const samples = sampleSystem(system, measuring, once);
  return resampleEach([samples], once, (metrics) =>
    metrics.map(({ point, estimator, range: [min, max] }) =>
      estimator ? Math.min(max, Math.max(min, estimator.value)) : point,
    ),
  )[0];
}
