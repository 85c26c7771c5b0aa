import { InputError, isModulePath } from "@evalkit/core";
import type { Dataset, Evaluation } from "./evaluation.ts";
import { type Condition, parseConditions } from "./gates/condition.ts";
import { type Requirement, resolveRequirements } from "./gates/requirement.ts";
import type { Metric, MetricDefinition, MetricSet } from "./metric.ts";
import { chooseMetrics, guideOf } from "./metric-name.ts";
import { refuseUnused } from "./options/parse.ts";
import type { ScoringOptions, ScoringSchemas } from "./options/shared.ts";
import { headerOf, type ResultHeader } from "./result.ts";

/** All that is settled about a run before any system is opened. */
export interface RunPlan<Data extends Dataset, Request, Answer> {
  evaluation: Evaluation<ScoringSchemas, Data, Request, Answer>;
  options: ScoringOptions;
  data: Data;
  requests: Request[];
  metricSet: MetricSet<unknown>;
  /** Those that are reported, and any that only a requirement names. */
  metrics: Metric<unknown>[];
  requirements: Requirement[];
  header: ResultHeader;
}

/** Adds the metric of each module that `--metric` names, and puts its name in the path's place. */
export async function withOwnMetrics(set: MetricSet<unknown>, options: ScoringOptions) {
  if (!options.metric?.some(isModulePath)) return { set, options };
  const { loadOwnMetric } = await import("./own/metric.ts");
  const definitions: MetricDefinition<unknown>[] = [...set.definitions];
  const metric: string[] = [];
  for (const named of options.metric) {
    if (isModulePath(named)) definitions.push(await loadOwnMetric(named, definitions));
    metric.push(isModulePath(named) ? definitions[definitions.length - 1].name : named);
  }
  return { set: { ...set, definitions }, options: { ...options, metric } };
}

/** `systemCounts` may be required besides the evaluation's. */
export function planMetrics(
  metricSet: MetricSet<unknown>,
  { metric: named }: ScoringOptions,
  conditions: readonly Condition[],
  systemCounts: readonly string[] = [],
) {
  const { requirements, metrics } = resolveRequirements(
    conditions,
    chooseMetrics(metricSet, named),
    {
      definitions: metricSet.definitions,
      counts: [...metricSet.counts, ...systemCounts],
    },
  );
  return { requirements, metrics, guide: guideOf(metricSet, metrics, named) };
}

/** Loads the data, and chooses the metrics. */
export async function planRun<Data extends Dataset, Request, Answer>(
  evaluation: Evaluation<ScoringSchemas, Data, Request, Answer>,
  given: ScoringOptions,
  systemCounts: readonly string[],
): Promise<RunPlan<Data, Request, Answer>> {
  const conditions = parseConditions(given, evaluation.goalposts);
  const { spotCheck, spotChecked, reviewQueue } = given;
  if (spotCheck !== undefined && (spotChecked ?? reviewQueue) === undefined) {
    throw new InputError(
      "--spot-check needs a file for its questions",
      "Name one with --spot-checked.",
    );
  }
  if (spotChecked !== undefined)
    refuseUnused(given, ["repeats"], "on a spot check", "People judge one set of answers.");
  const data = await evaluation.load(given);
  const { set: metricSet, options } = await withOwnMetrics(
    evaluation.metrics(data.settings, given),
    given,
  );
  const { requirements, metrics, guide } = planMetrics(
    metricSet,
    options,
    conditions,
    systemCounts,
  );
  const { command, stem } = evaluation;
  const header = headerOf(command, data, options, { ...guide, ...(stem && { stem }) });
  const requests = evaluation.requests?.(data) ?? [undefined as Request];
  return { evaluation, options, data, requests, metricSet, metrics, requirements, header };
}
