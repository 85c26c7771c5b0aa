import type { Counts, ItemTable, Result, ScoredRun, Settings, Source, System } from "@evalkit/core";
import type { RepeatedSample, Sample } from "@evalkit/stats";
import type { Metric, MetricSet } from "./metric.ts";
import type { OptionSchemas, OptionsOf } from "./options/declare.ts";
import type { ScoringSchemas } from "./options/shared.ts";
import type { Items, Records } from "./records.ts";
import type { Choices } from "./spot-check/choices.ts";
import type { JudgeCheck } from "./spot-check/judge.ts";

export type { System };

/** What the engine needs to know about loaded data. Each evaluation adds the data itself. */
export type Dataset = Result["dataset"] & {
  /** Whatever changes how answers are scored. */
  settings: Settings;
  /** What is resampled, such as "row". */
  unit: string;
  /** For each dataset. */
  items: readonly Items[];
  /** If there are several, and what one is called if not "dataset". */
  datasets?: Result["datasets"];
  datasetNoun?: string;
  notes?: readonly string[];
};

/** How one system did. Each evaluation adds what its `details` need. */
export interface Scores {
  /** For each dataset that it has answers on. */
  records: readonly Records[];
  counts: Counts;
  notes?: readonly string[];
  /** Why these scores say nothing of the system, as when no answer was valid. No gate can pass. */
  disqualified?: string | undefined;
}

export type SystemScores<S extends Scores> = S & { name: string };

/** One system on one part of the data, such as a column, a class or a language. */
export interface Slice {
  system: string;
  dataset?: string;
  key: string;
  sample: Sample | RepeatedSample;
  counts: Counts;
  /** Every system has this slice, over the same groups, so their differences can be tested. */
  isPaired?: boolean;
}

/** What an evaluation shows besides each system's metrics. */
export interface Details extends Pick<Result, "curves"> {
  /** Those that are not slices of the records. */
  breakdowns?: Record<string, Slice[]>;
  notes?: readonly string[];
  /** Leading sentences that need more than the result. They follow those of `describe`. */
  lead?: readonly string[];
  /** What the finding must say before anything else. */
  warnings?(result: Result): string[];
  tables?(result: Result): ItemTable[];
  files?: ScoredRun["files"];
}

export interface ScoringContext<Options, Input> {
  options: Options;
  metrics: readonly Metric<Input>[];
}

/** One kind of evaluation. It calls no system and assembles no result: `evaluate` does. */
export interface Evaluation<
  Schemas extends ScoringSchemas & OptionSchemas,
  Data extends Dataset,
  Request,
  Answer,
  Input = unknown,
  S extends Scores = Scores,
> {
  command: string;
  /** What its output files are named after, if not the command. */
  stem?: string;
  options: Schemas;
  /** A saved run has only its settings. */
  metrics(settings: Settings, options?: OptionsOf<Schemas>): MetricSet<Input>;
  /** The metrics that join the usual ones if some system answers like this. */
  moreMetrics?(data: Data, answers: Answer[]): readonly string[];
  /** The conditions that `--goalposts` stands for, spelled as for `--require`. */
  goalposts?: readonly string[];
  load(options: OptionsOf<Schemas>): Promise<Data>;
  /** The systems that it can supply itself: controls, and answers that are in files. */
  systems?(data: Data, options: OptionsOf<Schemas>): Promise<System<Request, Answer>[]>;
  /** All that a system may see. Without it, a system is a file, and gives all its answers at once. */
  requests?(data: Data): Request[];
  /** Stands in where a system threw on a request. Without it, one failure ends the run. */
  failedAnswer?(reason: string): Answer;
  score(
    data: Data,
    answers: Answer[],
    context: ScoringContext<OptionsOf<Schemas>, Input> & { name: string },
  ): S | Promise<S>;
  /** What people are asked, if it takes `spotCheckOptions`. `answers` is their file, once it exists. */
  spotCheck?(
    data: Data,
    scored: readonly SystemScores<S>[],
    context: ScoringContext<OptionsOf<Schemas>, Input> & { answers: Source | undefined },
  ): Choices | JudgeCheck | Promise<Choices | JudgeCheck>;
  /** `scored` has every system in order. The last is the one that gates judge. */
  details?(
    data: Data,
    scored: readonly SystemScores<S>[],
    context: ScoringContext<OptionsOf<Schemas>, Input>,
  ): Details;
}

/** Infers the declaration's types from its parts. */
export function defineEvaluation<
  Schemas extends ScoringSchemas & OptionSchemas,
  Data extends Dataset,
  Request,
  Answer,
  Input,
  S extends Scores,
>(evaluation: Evaluation<Schemas, Data, Request, Answer, Input, S>) {
  return evaluation;
}
