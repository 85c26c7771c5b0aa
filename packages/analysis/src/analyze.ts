// `analyze-results`: picks the evaluation that the files call for, and runs it on each dataset.

import { flagOf, type GatedRun, InputError, type Settings, withLayouts } from "@evalkit/core";
import {
  evaluate,
  type GivenOptions,
  givenAmong,
  parseOptions,
  refuseUnused,
} from "@evalkit/engine";
import type { LoadOptions } from "./input/load.ts";
import { openInputs } from "./input/open-inputs.ts";
import { itemsEvaluation } from "./items/evaluation.ts";
import { listDatasets } from "./manifest/datasets.ts";
import { assertScoredAlike, onDatasets, type TaskEvaluation } from "./manifest/evaluation.ts";
import { type AnalysisOptions, type AnyTaskName, analysisOptions } from "./options.ts";
import { pairEvaluation } from "./pairs/evaluation.ts";
import { retrievalEvaluation } from "./retrieval/evaluation.ts";
import { ANALYSIS, type OpenedOptions } from "./score-files.ts";
import { metricsTable, slicesTable } from "./tables/summary-tables.ts";

export type AnalyzeOptions = GivenOptions<typeof analysisOptions>;

const EVALUATIONS: Record<AnyTaskName, TaskEvaluation> = {
  pair: pairEvaluation,
  retrieval: retrievalEvaluation,
  items: itemsEvaluation,
};

/** The options that no other task takes. */
const OWN_OPTIONS: Record<AnyTaskName, (keyof AnalysisOptions)[]> = {
  pair: [
    "threshold",
    "thresholdFrom",
    "optimize",
    "resample",
    "leftColumn",
    "rightColumn",
    "positiveLabel",
    "genuine",
    "impostor",
    "unorderedPairs",
  ],
  retrieval: ["k", "ties", "relevanceLevel", "ignoreIdenticalIds", "queryColumn", "documentColumn"],
  items: ["idColumn", "scoreRange"],
};

/** What a saved run needs, whichever the task. */
export const analysis = {
  ...ANALYSIS,
  metrics: (settings: Settings) => EVALUATIONS[settings.task as AnyTaskName].metrics(settings),
};

/** An option of another task would be ignored, and its user misled. */
async function openFiles(options: LoadOptions): Promise<OpenedOptions> {
  const opened = await openInputs(options);
  for (const [other, own] of Object.entries(OWN_OPTIONS)) {
    const given = givenAmong(options, own);
    if (other === opened.task || given.length === 0) continue;
    throw new InputError(
      `only ${other} scores take ${given.map(flagOf).join(" and ")}, and these are ${opened.task} scores`,
      {
        text: `Leave ${given.length === 1 ? "it" : "them"} out, or pass --task ${other}.`,
        options: [...given, "task"],
      },
    );
  }
  if (opened.task === "pair")
    refuseUnused(options, ["spotChecked", "reviewQueue"], "on pairs, which have their labels");
  return { ...options, opened };
}

async function evaluateFiles(options: LoadOptions, hooks: { beforeAsking?: () => Promise<void> }) {
  if (options.manifest === undefined) {
    const own = await openFiles(options);
    return evaluate(EVALUATIONS[own.opened.task], own, hooks);
  }
  const { name, datasets: listed } = await listDatasets(options.manifest, options);
  const datasets = [];
  for (const dataset of listed)
    datasets.push({ ...dataset, options: await openFiles(dataset.options) });
  const tasks = datasets.map(({ name, options }) => ({
    name,
    settings: { task: options.opened.task },
  }));
  assertScoredAlike(tasks);
  return evaluate(onDatasets(EVALUATIONS[tasks[0].settings.task], name, datasets), options, hooks);
}

/** Runs `analyze-results` on the files that the options name, or on those of a manifest. */
export async function runAnalysis(
  options: LoadOptions,
  beforeAsking?: () => Promise<void>,
): Promise<GatedRun> {
  const run = await evaluateFiles(options, { beforeAsking });
  const tables = [metricsTable(run.result), ...run.tables, slicesTable(run.result)];
  return { ...run, result: withLayouts(run.result, tables), tables };
}

/** Checks the options first. */
export async function analyzeScores(given: AnalyzeOptions): Promise<GatedRun> {
  return runAnalysis(parseOptions(analysisOptions, given));
}
