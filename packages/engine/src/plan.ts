import { isModulePath } from "@evalkit/core";
import type { Dataset, Evaluation } from "./evaluation.ts";
import { type Condition, parseConditions } from "./gates/condition.ts";
import { type Requirement, resolveRequirements } from "./gates/requirement.ts";
import type { Metric, MetricDefinition, MetricSet } from "./metric.ts";
import { chooseMetrics, guideOf } from "./metric-name.ts";
import {
  checkSpotCheckOptions,
  type ScoringOptions,
  type ScoringSchemas,
} from "./options/shared.ts";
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

export function planMetrics(
  metricSet: MetricSet<unknown>,
  { metric: named }: ScoringOptions,
  conditions: readonly Condition[],
) {
  const { requirements, metrics } = resolveRequirements(
    conditions,
    chooseMetrics(metricSet, named),
    metricSet,
  );
  return { requirements, metrics, guide: guideOf(metricSet, metrics, named) };
}

/** Loads the data, and chooses the metrics. `systemCounts` may be required besides the evaluation's. */
export async function planRun<Data extends Dataset, Request, Answer>(
  evaluation: Evaluation<ScoringSchemas, Data, Request, Answer>,
  given: ScoringOptions,
  systemCounts: readonly string[],
): Promise<RunPlan<Data, Request, Answer>> {
  const conditions = parseConditions(given, evaluation.goalposts);
  checkSpotCheckOptions(given);
  const data = await evaluation.load(given);
  const { set, options } = await withOwnMetrics(evaluation.metrics(data.settings, given), given);
  const metricSet = { ...set, counts: [...set.counts, ...systemCounts] };
  const { requirements, metrics, guide } = planMetrics(metricSet, options, conditions);
  const { command, stem } = evaluation;
  const header = headerOf(command, data, options, { ...guide, ...(stem && { stem }) });
  const requests = evaluation.requests?.(data) ?? [undefined as Request];
  return { evaluation, options, data, requests, metricSet, metrics, requirements, header };
}
