import type { Settings } from "@evalkit/core";
import { readInput, thinned } from "@evalkit/core";
import { drawProbes } from "@evalkit/corpora/probes";
import {
  argument,
  type Dataset,
  type Details,
  defaulted,
  defineEvaluation,
  fraction,
  input,
  type Metric,
  optional,
  scoringOptions,
  singleGroups,
} from "@evalkit/engine";
import {
  absentColumnNotes,
  disqualification,
  firstNotes,
  invalidPlan,
  invalidPlanNotes,
} from "../planners.ts";
import { type Answers, readAnswers } from "./answers.ts";
import type { CalibrationSums } from "./measure.ts";
import {
  type CalibrationSettings,
  calibrationCurves,
  calibrationMeasure,
  type RiskPoint,
} from "./measure.ts";
import { CALIBRATION_METRICS, PROBE_METRICS } from "./metrics.ts";
import { probeAnswers, probeDataset } from "./probes.ts";
import { rankAnswers } from "./ranking.ts";
import { answerRecords } from "./records.ts";
import { curveTable, wrongItems } from "./tables.ts";

interface CalibrationData extends Dataset {
  settings: CalibrationSettings;
}

const THRESHOLDS = { file: 0.5, probes: 0.8 };

const calibrationOptions = {
  file: argument(
    optional("[file]", "confidence,correct rows (default: probe with typos and traps)", input),
  ),
  threshold: optional(
    "<t>",
    `accept answers this confident (default: ${THRESHOLDS.file}; ${THRESHOLDS.probes} for probes)`,
    fraction,
  ),
  targetPrecision: defaulted("<p>", "find the lowest threshold that reaches this", fraction, 0.95),
  ...scoringOptions(),
};

/** The point of the threshold is always kept, since the chart marks it. */
function thinnedCurve(curve: RiskPoint[], threshold: number): RiskPoint[] {
  const marked = curve.findLast((point) => point.threshold >= threshold);
  return thinned(
    curve,
    ({ coverage, risk }) => [coverage, risk],
    (point) => point === marked,
  );
}

/** Answers that have no groups of their own are numbered by rank, so their order moves no bound. */
function scoreAnswers(
  { items, settings }: CalibrationData,
  answers: Answers,
  metrics: readonly Metric<CalibrationSums>[],
) {
  const { confidence, correct, group, typos } = answers;
  const groups = items[0].groups.count;
  const ranked = rankAnswers(confidence, correct, typos && group);
  const wrong = ranked.order.filter((answer) => !correct[answer]);
  const isAccepted = (answer: number) => confidence[answer] >= settings.threshold;
  const sample = { groups, measure: () => calibrationMeasure(ranked, metrics, settings, typos) };
  return {
    records: [
      { ...answerRecords(answers, groups), truth: items[0].truth, samples: { sample, slices: {} } },
    ],
    counts: {
      ...answers.counts,
      answers: confidence.length,
      wrong: wrong.length,
      accepted: ranked.order.filter(isAccepted).length,
      accepted_wrong: wrong.filter(isAccepted).length,
    },
    answers,
    ranked,
    wrong,
  };
}

function describeAnswers(
  { settings }: CalibrationData,
  scored: readonly ReturnType<typeof scoreAnswers>[],
): Details {
  const { answers, ranked, wrong } = scored[scored.length - 1];
  const { riskCoverage, reliability } = calibrationCurves(ranked);
  return {
    curves: { risk_coverage: thinnedCurve(riskCoverage, settings.threshold), reliability },
    notes: [
      `precision and coverage are at confidence ${settings.threshold} or more. target_threshold is the lowest that reaches precision ${settings.target_precision} on these same answers, so confirm it on others.`,
    ],
    tables: () => [wrongItems(answers, wrong), curveTable(riskCoverage)],
  };
}

export const calibration = {
  command: "calibration",
  options: calibrationOptions,
  metrics: (settings: Settings) => ("seed" in settings ? PROBE_METRICS : CALIBRATION_METRICS),
};

/** On a file that holds a system's answers. */
export const answersEvaluation = defineEvaluation({
  ...calibration,
  async load(options) {
    const { file = "", threshold = THRESHOLDS.file, targetPrecision: target_precision } = options;
    const { hasIds, ...read } = readAnswers(await readInput(file, "answers", options));
    const { size, answers } = read;
    const items = {
      size,
      id: answers.name,
      truth: hasIds ? () => "" : undefined,
      groups: singleGroups(size),
    };
    return {
      ...read,
      settings: { threshold, target_precision },
      unit: "answer",
      items: [items],
    };
  },
  systems: async ({ answers, name }, options) => [
    { name: options.name ?? name, role: "candidate" as const, ask: () => answers },
  ],
  score: (data, [answers], { metrics }) => scoreAnswers(data, answers, metrics),
  details: (data, scored) => describeAnswers(data, scored),
});

/** On typos and traps that are put to a planner. */
export const probeEvaluation = defineEvaluation({
  ...calibration,
  async load({ seed, threshold = THRESHOLDS.probes, targetPrecision: target_precision }) {
    const probes = drawProbes(seed);
    const { length } = probes;
    return {
      ...probeDataset(probes),
      settings: { seed, threshold, target_precision },
      unit: "table",
      items: [
        { size: length, id: (table: number) => `table ${table + 1}`, groups: singleGroups(length) },
      ],
      probes,
    };
  },
  requests: ({ probes }) => probes.map(({ table }) => table),
  failedAnswer: invalidPlan,
  score(data, plans, { metrics, name }) {
    const { probes, items } = data;
    const tables = plans.map(({ plan, fault }, at) => ({
      name: items[0].id(at),
      notes: [...invalidPlanNotes(fault), ...absentColumnNotes(plan, probes[at].table.columns)],
    }));
    return {
      ...scoreAnswers(data, probeAnswers(name, probes, plans), metrics),
      notes: firstNotes(name, tables),
      disqualified: disqualification(plans),
    };
  },
  details: (data, scored) => describeAnswers(data, scored),
});
