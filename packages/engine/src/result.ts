import {
  datasetHeading,
  type ResamplingSettings,
  type Result,
  SCHEMA_VERSION,
  type SystemResult,
} from "@evalkit/core";
import { adjustDifferences, estimatesOf, pairDifferences, resampleEach } from "@evalkit/stats";
import { type Comparer, estimateSlices } from "./breakdowns.ts";
import type { Dataset, Details, Slice, System } from "./evaluation.ts";
import type { Measuring } from "./measure.ts";
import { mergeSections } from "./merge.ts";
import { countAllGroups } from "./records.ts";
import { missingDatasets, type Recorded, sampleSystem } from "./system-samples.ts";
import { ownSystems, pairsOf } from "./systems.ts";
import { markUndecided } from "./undecided.ts";

/** The part of a result that is known before any system is asked. */
export type ResultHeader = Pick<
  Result,
  "command" | "dataset" | "datasets" | "settings" | "resampling" | "guide" | "spot_check"
>;

export type ScoredSystem = Recorded &
  Pick<System<never, unknown>, "config" | "role" | "rival" | "isOwn" | "builtIn"> &
  Pick<SystemResult, "repeats" | "counts">;

export function headerOf(
  command: string,
  { name, sha256, size, datasets, datasetNoun, settings, unit, items }: Dataset,
  { rounds, seed, confidence, interval }: ResamplingSettings,
  guide: Result["guide"],
): ResultHeader {
  const pooled = items[0].clusters && { pooled: true };
  return {
    command,
    dataset: { name, sha256, size },
    ...(datasets && { datasets }),
    settings,
    resampling: {
      unit,
      groups: countAllGroups(items),
      ...pooled,
      rounds,
      seed,
      confidence,
      interval,
    },
    guide: { ...guide, ...(datasets && datasetNoun && { dataset: datasetNoun }) },
  };
}

/** Which differences are tested, and which of them form one family. */
export interface ComparisonPlan {
  allPairs?: boolean | undefined;
  jointMetrics?: readonly string[];
}

function comparerOf(
  systems: readonly ScoredSystem[],
  resampling: ResamplingSettings,
  allPairs: boolean | undefined,
): Comparer {
  const pairs = pairsOf(systems, allPairs);
  return (replicated) => {
    const sideOf = ({ name }: ScoredSystem) => ({ name, metrics: replicated.get(name) ?? [] });
    const sides = pairs
      .filter((pair) => pair.every(({ name }) => replicated.has(name)))
      .map(([system, reference]) => [sideOf(system), sideOf(reference)] as const);
    return pairDifferences(sides, resampling);
  };
}

/** Every slice under its heading. One that is named like the datasets' gives way to them. */
function byHeading(header: ResultHeader, datasets: Slice[], others: Record<string, Slice[]>[]) {
  const taken = datasets.length > 0 ? datasetHeading(header) : undefined;
  const sections = others
    .flatMap((slices) => Object.entries(slices))
    .map(([heading, rows]) => [heading === taken ? `${taken}_slice` : heading, rows] as const);
  return [
    ...(taken ? [[taken, datasets] as const] : []),
    ...Object.entries(mergeSections(sections)),
  ];
}

/** The one place where a result document is put together. */
export function assembleResult(
  header: ResultHeader,
  systems: readonly ScoredSystem[],
  measuring: Measuring,
  { breakdowns = {}, curves, notes = [], lead = [], warnings }: Details,
  { allPairs, jointMetrics }: ComparisonPlan,
): Result {
  const { resampling } = header;
  const compare = comparerOf(systems, resampling, allPairs);
  const samples = systems.map((system) =>
    sampleSystem(system, measuring, resampling, missingDatasets(system, header.datasets)),
  );
  const datasets = samples.flatMap(({ datasets }) => datasets);
  const estimated = byHeading(header, datasets, [
    ...samples.map((one) => one.slices),
    breakdowns,
  ]).map(([heading, slices]) => [heading, estimateSlices(slices, resampling, compare)] as const);
  const replicated = resampleEach(samples, resampling, (metrics) => metrics).map((metrics, at) =>
    metrics.map((metric) => ({
      ...metric,
      estimator: systems[at].records[0][0].estimators?.get(metric.name) ?? metric.estimator,
    })),
  );
  const differences = compare(new Map(systems.map(({ name }, at) => [name, replicated[at]])));
  const own = ownSystems(systems);
  const result: Result = {
    schema_version: SCHEMA_VERSION,
    ...header,
    systems: systems.map((system, at) => ({
      name: system.name,
      role: system.role,
      ...(system.builtIn && { built_in: true }),
      ...(own.includes(system) && { guarded: true }),
      ...(system.config && { config: system.config }),
      ...(system.repeats && { repeats: system.repeats }),
      metrics: estimatesOf(replicated[at], resampling),
      counts: system.counts,
    })),
    comparisons: adjustDifferences(differences, resampling, jointMetrics),
    ...(estimated.length > 0 && { breakdowns: Object.fromEntries(estimated) }),
    ...(curves && { curves }),
    notes: [...new Set(notes)],
  };
  markUndecided(result, systems, measuring, datasets.length > 0 ? estimated[0][1] : []);
  const found = warnings?.(result) ?? [];
  const finding = { ...measuring.metricSet.describe?.(result) };
  if (lead.length > 0) finding.lead = [...(finding.lead ?? []), ...lead];
  return {
    ...result,
    ...(found.length > 0 && { warnings: found }),
    ...(Object.values(finding).flat().length > 0 && { finding }),
  };
}
