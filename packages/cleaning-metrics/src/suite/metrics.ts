import { type Columns, type CountDefinition, type MetricSet, sumByGroup } from "@evalkit/engine";
import { ratio, type Sums, Tally } from "@evalkit/stats";
import { sum } from "d3-array";
import {
  CELL_METRICS,
  DETECTION_METRICS,
  namesOf,
  ROW_COUNTS,
  ROW_METRICS,
} from "../repair/metrics.ts";

const ERROR_CLASSES = ["real", "canonicalization", "format"] as const;

export const DETECTIONS = ["detection_precision", "detection_recall", "detection_f1"] as const;

/** What a dataset adds to the suite. Its rates are first averaged over seeds. */
export const SUITE_COUNTS = [
  "real_datasets",
  "real_f1_sum",
  "canonicalization_datasets",
  "canonicalization_f1_sum",
  "format_datasets",
  "format_f1_sum",
  "damage_sum",
  "altered_sum",
  "traps",
  "traps_left_alone",
  ...DETECTIONS.flatMap((name) => [`${name}_datasets`, `${name}_sum`] as const),
  ...ROW_COUNTS,
] as const;

type SuiteCount = (typeof SUITE_COUNTS)[number] | "domains" | "domain_f1_sum";

/** What a dataset's own metrics are computed from, by row. */
export const OWN_COUNTS = [
  "cells",
  "errors",
  "real_changes",
  "good_changes",
  "damaged",
  "altered",
] as const;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const injectedDatasets = (sums: Sums<SuiteCount>): number =>
  sums.canonicalization_datasets + sums.format_datasets;

/** The harmonic mean of two macro averages of F1: by the error classes present, and by domain. */
function north(sums: Sums<SuiteCount>): number {
  const present = ERROR_CLASSES.filter((name) => sums[`${name}_datasets`] > 0);
  const byClass = mean(present.map((name) => sums[`${name}_f1_sum`] / sums[`${name}_datasets`]));
  const byDomain = sums.domain_f1_sum / sums.domains;
  return byClass + byDomain === 0 ? 0 : (2 * byClass * byDomain) / (byClass + byDomain);
}

const allDatasets = (sums: Sums<SuiteCount>): number => sums.real_datasets + injectedDatasets(sums);

/** Each domain's sums, with the mean F1 of its datasets. */
function sumByDomain(columns: Columns): Tally<string> {
  const tally = sumByGroup(columns);
  const domains = new Float64Array(tally.groups).fill(1);
  const domain_f1_sum = domains.map((_, domain) => {
    const sums = tally.of(domain) as Sums<SuiteCount>;
    return sum(ERROR_CLASSES, (name) => sums[`${name}_f1_sum`]) / allDatasets(sums);
  });
  return Tally.from({ ...tally.columns, domains, domain_f1_sum });
}

const NO_CLEAN_TABLE = "the suite has no clean table to corrupt";

const GUARDED_METRICS: CountDefinition<SuiteCount>[] = [
  {
    name: "north",
    description: "The harmonic mean of F1's macro averages over domains and over error classes",
    value: north,
    undefinedWhen: "the suite is empty",
  },
  {
    name: "real_f1",
    description: "The mean F1 of the pairs with real errors",
    ...ratio("real_f1_sum", "real_datasets", "the suite has no real pair"),
  },
  {
    name: "injected_f1",
    description: "The mean F1 of the datasets with injected errors",
    ...ratio<SuiteCount>(
      (sums) => sums.canonicalization_f1_sum + sums.format_f1_sum,
      injectedDatasets,
      NO_CLEAN_TABLE,
    ),
  },
  {
    name: "damage",
    description: "The mean over datasets of the share of good cells that were damaged",
    lowerIsBetter: true,
    ...ratio<SuiteCount>("damage_sum", allDatasets, "the suite is empty"),
  },
  {
    name: "altered",
    description: "The mean over datasets of the share of good cells whose text changed at all",
    lowerIsBetter: true,
    ...ratio<SuiteCount>("altered_sum", allDatasets, "the suite is empty"),
  },
  {
    name: "abstain_accuracy",
    description: "The share of traps that were left alone",
    ...ratio("traps_left_alone", "traps", NO_CLEAN_TABLE),
  },
];

const MEAN_DETECTIONS = DETECTIONS.map(
  (name, at): CountDefinition<SuiteCount> => ({
    name,
    description: `The mean of ${name} over the datasets where it is defined`,
    ...ratio<SuiteCount>(`${name}_sum`, `${name}_datasets`, DETECTION_METRICS[at].undefinedWhen),
  }),
);

export const SUITE_METRICS: MetricSet<Sums<SuiteCount>> = {
  definitions: [...GUARDED_METRICS, ...MEAN_DETECTIONS, ...ROW_METRICS],
  defaults: namesOf([...GUARDED_METRICS, ...MEAN_DETECTIONS]),
  guarded: namesOf(GUARDED_METRICS),
  headline: "north",
  display: {
    charts: {
      domain_by_error_type: {
        shape: "grid",
        title: "Domain by error type",
        reading: "F1 on each; the stronger the shade, the worse.",
        x: { fields: ["error_type"] },
        y: { fields: ["domain"] },
        value: "f1",
      },
    },
  },
  counts: ["datasets", "traps", "invalid_plans"],
  addedLater: ["altered"],
  noun: "datasets",
  measure: (columns, metrics) => sumByDomain(columns).measure(metrics),
  perDataset: {
    definitions: CELL_METRICS.filter(({ name }) =>
      ["precision", "recall", "f1", "damage", "altered"].includes(name),
    ),
    standsFor: { north: "f1", real_f1: "f1", injected_f1: "f1" },
  },
};
