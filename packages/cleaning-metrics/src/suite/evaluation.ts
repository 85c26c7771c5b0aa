import { counted, InputError } from "@evalkit/core";
import { defineEvaluation } from "@evalkit/engine";
import { disqualification, firstNotes, invalidPlan } from "../planners.ts";
import type { RepairSystem } from "../repair/evaluation.ts";
import { namesOf, ROW_METRICS } from "../repair/metrics.ts";
import { dirtyTable, involvesDroppedRows, type RepairAnswer, repairOf } from "../repair/planned.ts";
import type { Repair } from "../repair/repaired.ts";
import { savedFiles } from "../saved-files.ts";
import {
  datasetScores,
  domainBreakdown,
  domainByErrorType,
  errorTypeBreakdown,
  type SuiteRun,
  trapBreakdown,
} from "./aggregate.ts";
import { wrongCells } from "./cells.ts";
import { randomEdits, suiteOracle } from "./controls.ts";
import { loadSuite, type SuiteData, suiteOptions } from "./load.ts";
import { SUITE_METRICS } from "./metrics.ts";
import { suiteRecords } from "./records.ts";
import { scoreTrial } from "./score-trial.ts";
import { datasetTable, sprungTraps, trialTable } from "./tables.ts";
import { type Trial, trialName } from "./trials.ts";

export { suiteOracle };

/** The systems whose answers are the manifest's repaired files. */
export function repairedSystems({ repairs }: SuiteData, name = "repaired"): RepairSystem[] {
  return [...repairs].map(([system, own]) => ({
    name: system || name,
    role: "candidate",
    ask: (_, at) => ({ repair: own[at] }),
  }));
}

function invalidTrialNotes({ name, trials }: SuiteRun): string[] {
  const invalid = trials.filter(({ fault }) => fault);
  if (invalid.length === 0) return [];
  const [{ dataset, fault }] = invalid;
  return [
    `${name} gave ${counted(invalid.length, "invalid plan")}, scored as the empty plan. The first, on ${dataset}: ${fault}.`,
  ];
}

function repairOn(trial: Trial, answer: RepairAnswer, preserveFormats?: boolean): Repair {
  try {
    return repairOf(trial.pair, answer, preserveFormats);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`on ${trialName(trial)}, ${error.message}`, error.hint);
  }
}

export const suiteEvaluation = defineEvaluation({
  command: "run-suite",
  options: suiteOptions,
  metrics: () => SUITE_METRICS,
  load: loadSuite,

  systems: async (data, { ablations }) => (ablations ? [] : [suiteOracle(data), randomEdits(data)]),

  requests: ({ trials }) => trials.map(({ pair }) => dirtyTable(pair)),
  failedAnswer: (reason): RepairAnswer => invalidPlan(reason),
  moreMetrics: ({ trials }, answers) =>
    trials.some(({ pair }, at) => involvesDroppedRows(pair, answers[at]))
      ? namesOf(ROW_METRICS)
      : [],

  score(data, answers, { options, name }) {
    // Repairs are not kept, since only the last system's are ever needed again.
    const repairAt = (at: number) =>
      repairOn(data.trials[at], answers[at], options.preserveFormats);
    const trials = data.trials.map((trial, at) => scoreTrial(trial, repairAt(at), data.protocol));
    const run = { name, trials, datasets: datasetScores(trials) };
    return {
      ...run,
      repairAt,
      plans: answers.map((answer) => ("plan" in answer ? answer.plan : undefined)),
      records: suiteRecords(data.items, run),
      counts: {
        datasets: run.datasets.length,
        traps: trials.reduce((sum, { traps }) => sum + traps.length, 0),
        invalid_plans: trials.filter(({ fault }) => fault).length,
      },
      notes: invalidTrialNotes(run),
      disqualified: disqualification(answers),
    };
  },

  details({ trials, protocol }, scored) {
    const last = scored[scored.length - 1];
    const repaired = trials.map((trial, at) => ({
      name: trialName(trial),
      table: () => ({ columns: trial.pair.columns, rows: last.repairAt(at).rows.keptRows() }),
    }));
    return {
      breakdowns: {
        domain: domainBreakdown(last),
        error_type: scored.flatMap(errorTypeBreakdown),
        trap: scored.flatMap(trapBreakdown),
      },
      notes: firstNotes(
        last.name,
        last.trials.map((trial) => ({ ...trial, name: trial.dataset })),
      ),
      curves: { domain_by_error_type: scored.flatMap(domainByErrorType) },
      tables: () => [
        datasetTable(last),
        wrongCells(last.trials, last.repairAt, protocol),
        sprungTraps(last),
        trialTable(scored),
      ],
      files: () => savedFiles(last.plans, repaired),
    };
  },
});
