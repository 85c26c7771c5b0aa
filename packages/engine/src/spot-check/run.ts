// Runs an evaluation's spot check, of either kind, between scoring and the result.
import type { SpotCheck } from "@evalkit/core";
import type { Sums } from "@evalkit/stats";
import type { Baseline } from "../gates/changes.ts";
import type { Measuring } from "../measure.ts";
import type { Metric } from "../metric.ts";
import type { ScoringOptions } from "../options/shared.ts";
import type { Records } from "../records.ts";
import { answeredSample, writeQueue } from "./ask-people.ts";
import { type Choices, choiceUnits, summarizeChoices } from "./choices.ts";
import { estimateChoices } from "./estimate-choices.ts";
import { type JudgeCheck, judgedUnits, withPeoplesScores } from "./judge.ts";

export interface SpotChecked {
  summary: SpotCheck;
  notes?: string[];
  /** Each system's records, with what people's answers add to them. */
  records: Records[];
}

interface Scene {
  /** Each system's records, the judged one last. */
  systems: readonly Records[];
  baseline: Baseline | undefined;
  measuring: Measuring;
  options: ScoringOptions;
}

async function checkChoices(
  choices: Choices,
  { systems, baseline, measuring, options }: Scene,
): Promise<SpotChecked | undefined> {
  const saved = (baseline?.matches ?? []).flatMap(
    ({ before }) => baseline?.records.get(before.name)?.[0][0] ?? [],
  );
  const records = [...systems.toReversed(), ...saved];
  const units = choiceUnits(
    choices,
    records.map((one) => one.parts ?? one),
  );
  // So that a pull request that renews its baseline finds no new question.
  if (options.configured && systems.length === 1)
    units.outlasts = (unit) => units.outputs[unit][0] !== undefined;
  if (options.spotChecked === undefined) return writeQueue(units, choices, options);
  const sample = await answeredSample(units, choices, options);
  const metrics = measuring.metrics.filter(({ isSampled }) => isSampled) as Metric<Sums<string>>[];
  const all = estimateChoices(choices, units, sample, records, metrics);
  // Today's answers judge a baseline's outputs too.
  for (const [at, one] of records.entries()) one.estimators = all[at];
  return { summary: summarizeChoices(choices, units, sample), records: [...systems] };
}

async function checkJudge(
  check: JudgeCheck,
  { systems, options }: Scene,
): Promise<SpotChecked | undefined> {
  const units = judgedUnits(check, systems);
  if (options.spotChecked === undefined) return writeQueue(units, check, options);
  const rows = (await answeredSample(units, check, options)).flatMap(units.rowsOf);
  const settled = [...units.ids.keys()].filter((unit) => units.isSettled?.(unit));
  const known = [...rows, ...settled.flatMap(units.rowsOf)];
  return {
    summary: {
      noun: check.noun,
      sampled: rows.length,
      of: systems[0].size,
      ...check.summarize(rows),
    },
    notes: check.notes,
    records: systems.map((records, at) => withPeoplesScores(records, at, check, known, units)),
  };
}

/** Undefined where the questions were only written to a queue. */
export function runSpotCheck(
  questions: Choices | JudgeCheck,
  scene: Scene,
): Promise<SpotChecked | undefined> {
  return "count" in questions ? checkChoices(questions, scene) : checkJudge(questions, scene);
}
