import type { Result } from "@evalkit/core";
import { InputError } from "@evalkit/core";
import type { Answered } from "./ask.ts";
import type { Dataset, Details, Scores, SystemScores } from "./evaluation.ts";
import type { Baseline } from "./gates/changes.ts";
import type { Measuring } from "./measure.ts";
import type { Metric } from "./metric.ts";
import { parseMetric } from "./metric-name.ts";
import type { RunPlan } from "./plan.ts";
import { detailsOver } from "./repeats/details.ts";
import { askedOnceNote, scoresOver, spansGroups } from "./repeats/scores.ts";
import { assembleResult, type ScoredSystem } from "./result.ts";
import { openAnswers } from "./spot-check/question-file.ts";
import type { SpotChecked } from "./spot-check/run.ts";
import { withUsage } from "./usage.ts";

/** The planned metrics and, unless `--metric` chose those, any more that the answers call for. */
function metricsFor<Request, Answer>(
  { evaluation, options, data, metricSet, metrics }: RunPlan<Dataset, Request, Answer>,
  answered: readonly Answered<Request, Answer>[],
): Metric<unknown>[] {
  if (options.metric) return metrics;
  const more = answered
    .flatMap(({ answers }) => answers)
    .flatMap((ofRepeat) => evaluation.moreMetrics?.(data, ofRepeat) ?? [])
    .filter((name) => !metrics.some((metric) => metric.name === name));
  const added = [...new Set(more)].map((name) => parseMetric(name, metricSet.definitions));
  return [...metrics, ...added];
}

async function spotCheck(
  { evaluation, options, data }: RunPlan<Dataset, unknown, unknown>,
  bySystem: readonly SystemScores<Scores>[][],
  measuring: Measuring,
  baseline: Baseline | undefined,
): Promise<SpotChecked | undefined> {
  const { spotChecked, reviewQueue } = options;
  if (!evaluation.spotCheck || (spotChecked ?? reviewQueue) === undefined) return undefined;
  if (bySystem.some((repeats) => repeats.length > 1)) {
    throw new InputError("a spot check is of one set of answers", "Leave out the repeats.");
  }
  const scored = bySystem.map(([only]) => only);
  const answers = spotChecked === undefined ? undefined : await openAnswers(spotChecked, options);
  const questions = await evaluation.spotCheck(data, scored, {
    options,
    metrics: measuring.metrics,
    answers,
  });
  const { runSpotCheck } = await import("./spot-check/run.ts");
  return runSpotCheck(questions, {
    systems: scored.map(({ records }) => records[0]),
    baseline,
    measuring,
    options,
  });
}

export interface Scored {
  result: Result;
  systems: (ScoredSystem & Pick<Scores, "disqualified">)[];
  details: Details;
  measuring: Measuring;
}

/** Scores each repeat of each system, and resamples. An evaluation sees one repeat at a time. */
export async function scoreAll<Request, Answer>(
  plan: RunPlan<Dataset, Request, Answer>,
  answered: readonly Answered<Request, Answer>[],
  baseline?: Baseline,
): Promise<Scored> {
  const { evaluation, options, data, requests, header, metricSet } = plan;
  const context = { options, metrics: metricsFor(plan, answered) };
  function scoreRepeats({ system: { name }, answers }: Answered<Request, Answer>) {
    const scored = answers.map(async (ofRepeat) => ({
      ...(await evaluation.score(data, ofRepeat, { ...context, name })),
      name,
    }));
    return Promise.all(scored);
  }
  const bySystem = await Promise.all(answered.map(scoreRepeats));
  const measuring = { metricSet, metrics: context.metrics, settings: data.settings };
  const spotChecked = await spotCheck(plan, bySystem, measuring, baseline);
  const shape = { requests: requests.length, groups: header.resampling.groups };

  const systems = answered.map(({ system }, index) => {
    const { name, config } = system;
    const scores = withUsage(scoresOver(bySystem[index], shape), system);
    const isOneDraw = config?.kind === "model" && !scores.repeats && spansGroups(shape);
    const notes = [...scores.notes, ...(isOneDraw ? [askedOnceNote(name)] : [])];
    const records = spotChecked ? [[spotChecked.records[index]]] : scores.records;
    return { ...system, ...scores, repeats: scores.repeats, notes, records };
  });
  // The last system is asked as often as any, and a reference's one answer stands beside each.
  const byRepeat = bySystem[bySystem.length - 1].map((_, repeat) => {
    const ofRepeat = bySystem.map((repeats) => repeats[repeat] ?? repeats[0]);
    return evaluation.details?.(data, ofRepeat, context) ?? {};
  });
  const repeated = systems.filter(({ repeats }) => repeats).map(({ name }) => name);
  const details = detailsOver(byRepeat, { ...shape, systems: repeated });
  const notes = [data, spotChecked ?? {}, ...systems, details].flatMap(({ notes = [] }) => notes);
  const checked = { ...header, ...(spotChecked && { spot_check: spotChecked.summary }) };
  const result = assembleResult(checked, systems, measuring, { ...details, notes }, options);
  return { result, systems, details, measuring };
}
