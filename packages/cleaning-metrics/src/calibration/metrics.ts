import type { MetricDefinition, MetricSet } from "@evalkit/engine";
import { ratio } from "@evalkit/stats";
import { type CalibrationSettings, type CalibrationSums, calibrationMeasure } from "./measure.ts";
import { rankRecords } from "./records.ts";

const NO_ANSWERS = "there are no answers";
const OUT_OF_REACH = "no threshold reaches the target precision";

const DEFINITIONS: MetricDefinition<CalibrationSums>[] = [
  {
    name: "aurc",
    description: "The area under the risk–coverage curve",
    citation: "Geifman, Uziel and El-Yaniv (2019)",
    lowerIsBetter: true,
    undefinedWhen: NO_ANSWERS,
    value: ({ risks, total }) => risks / total,
  },
  {
    name: "ece",
    description: "Expected calibration error: the gap between accuracy and confidence, in ten bins",
    citation: "Guo et al. (2017)",
    lowerIsBetter: true,
    undefinedWhen: NO_ANSWERS,
    value: ({ gaps, total }) => gaps / total,
  },
  {
    name: "accuracy",
    description: "The share of all answers that are right",
    undefinedWhen: NO_ANSWERS,
    value: ({ right, total }) => right / total,
  },
  {
    name: "precision",
    description: "The share of answers at or above the threshold that are right",
    ...ratio("acceptedRight", "accepted", "no answer reaches the threshold"),
  },
  {
    name: "coverage",
    description: "The share of answers at or above the threshold",
    undefinedWhen: NO_ANSWERS,
    value: ({ accepted, total }) => accepted / total,
  },
  {
    name: "typo_recall",
    description: "The share of the probes' typos that are put right at or above the threshold",
    undefinedWhen: "a file of answers does not say what went unanswered",
    value: ({ acceptedRight, typos }) => (typos > 0 ? acceptedRight / typos : Number.NaN),
  },
  {
    name: "target_threshold",
    description: "The lowest confidence at which precision reaches the target",
    lowerIsBetter: true,
    undefinedWhen: OUT_OF_REACH,
    value: ({ targetThreshold }) => targetThreshold,
  },
  {
    name: "target_coverage",
    description: "The coverage at target_threshold",
    undefinedWhen: OUT_OF_REACH,
    value: ({ targetCovered, total }) => targetCovered / total,
  },
];

const NAMES = DEFINITIONS.map(({ name }) => name);
const GUARDED = ["aurc", "ece", "precision", "coverage"];

export const CALIBRATION_METRICS: MetricSet<CalibrationSums> = {
  definitions: DEFINITIONS,
  defaults: NAMES.filter((name) => name !== "typo_recall"),
  headline: "aurc",
  display: {
    cut: "threshold",
    charts: {
      risk_coverage: {
        shape: "lines",
        title: "Risk and coverage",
        reading: "The share of answers that are wrong, as less confident ones are let in.",
        x: { fields: ["coverage"], label: "Coverage", isRate: true },
        y: { fields: ["risk"], label: "Risk" },
      },
      reliability: {
        shape: "lines",
        title: "Reliability",
        reading: "On the diagonal, confidence is the chance of being right.",
        x: { fields: ["confidence"], label: "Confidence", isRate: true },
        y: { fields: ["accuracy"], label: "Accuracy", isRate: true },
        value: "count",
        hasDiagonal: true,
      },
    },
  },
  guarded: GUARDED,
  counts: [
    ...["answers", "wrong", "accepted", "accepted_wrong"],
    ...["typos", "typos_unanswered", "traps", "right_values_changed"],
  ],
  noun: "answers",
  unlisted: "(right, or left alone)",
  measure(columns, metrics, { settings }) {
    const { ranked, typos } = rankRecords(columns);
    return calibrationMeasure(ranked, metrics, settings as CalibrationSettings, typos);
  },
};

/** Every other metric improves if a planner answers only the easiest typos. */
export const PROBE_METRICS: MetricSet<CalibrationSums> = {
  ...CALIBRATION_METRICS,
  defaults: NAMES,
  guarded: [...GUARDED, "typo_recall"],
  addedLater: ["typo_recall"],
};
