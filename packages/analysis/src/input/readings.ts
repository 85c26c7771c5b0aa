import { findColumn, InputError } from "@evalkit/core";
import { type AnalysisOptions, refuseOtherTaskOptions, type Task } from "../options.ts";
import { type Input, type Opened, open, planOf, taskOf } from "./open.ts";
import type { Reading } from "./read.ts";

/** Runs and judgments come from different hands, so an id column's flag may be for only one. */
function optionsFor(file: Opened, all: Opened[], options: AnalysisOptions): AnalysisOptions {
  const ifMeant = (name: string | undefined) => {
    const has = ({ table }: Opened) => name !== undefined && findColumn(table, name) !== undefined;
    return has(file) || !all.some(has) ? name : undefined;
  };
  const { queryColumn, documentColumn } = options;
  return { ...options, queryColumn: ifMeant(queryColumn), documentColumn: ifMeant(documentColumn) };
}

function judgedReadings(runs: Input[], qrels: Input, options: AnalysisOptions): Reading[] {
  if (options.task === "pair") throw new InputError("--qrels judges retrieval, not --task pair");
  refuseOtherTaskOptions("retrieval", options);
  const files = [
    ...runs.map((run) => open(run, options, "run")),
    open(qrels, options, "judgments"),
  ];
  return files.map((file, index) => {
    const isRun = index < runs.length;
    const wanted = { scores: isRun, truth: !isRun, categories: !isRun };
    return { ...file, plan: planOf(file, "retrieval", wanted, optionsFor(file, files, options)) };
  });
}

/** The task, and what to read from each file of scores and then from any judgments. */
export function readingsOf(
  scores: Input[],
  qrels: Input | undefined,
  options: AnalysisOptions,
): [Task, Reading[]] {
  if (qrels) return ["retrieval", judgedReadings(scores, qrels, options)];
  const files = scores.map((input) => open(input, options));
  const task = taskOf(files[0], options);
  refuseOtherTaskOptions(task, options);
  const readings = files.map((file, index) => {
    const wanted = { scores: true, truth: true, categories: index === 0 };
    return { ...file, plan: planOf(file, task, wanted, options) };
  });
  return [task, readings];
}
