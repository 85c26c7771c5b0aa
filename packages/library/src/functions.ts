// The library's functions. Each only says which options its parameters stand for.

import { InputError, isRecord } from "@evalkit/core";
import type { GoldRecord } from "@evalkit/corpora/gold";
import type { MappedEntity, Mapper, Mapping } from "@evalkit/mapping/for-mappers";
import { isPlannerName } from "@evalkit/planners";
import type { CellTable, Plan } from "@evalkit/plans";
import { callable, type ResultWithTables } from "./call.ts";
import type { OwnEvaluation, OwnItem } from "./own/define.ts";
import { choiceOf } from "./systems/choice.ts";
import type { Planner } from "./systems/full-profile.ts";

const runGold = callable(() => import("./commands/run-gold.ts"));
const runReal = callable(() => import("./commands/run-real.ts"));
const runSuite = callable(() => import("./commands/run-suite.ts"));
const calibration = callable(() => import("./commands/calibration.ts"));
const pii = callable(() => import("./commands/pii.ts"));
const mapping = callable(() => import("./commands/mapping.ts"));
const analyze = callable(() => import("./commands/analyze-results.ts"));
const own = (path: string, declared?: object) =>
  callable(async () => ({
    default: (await import("./commands/own.ts")).ownCommand(path, declared),
  }));
const compare = callable(() => import("./commands/compare.ts"));

export type EvaluateOptions = Parameters<typeof runGold>[0];
export type ScoreRepairOptions = Parameters<typeof runReal>[0];
export type ScoreSuiteOptions = Parameters<typeof runSuite>[0];
export type CalibrationOptions = Parameters<typeof calibration>[0];
export type PiiOptions = Parameters<typeof pii>[0];
export type MappingOptions = Parameters<typeof mapping>[0];
export type AnalyzeOptions = Parameters<typeof analyze>[0];
export type OwnOptions = Parameters<ReturnType<typeof own>>[0];
export type CompareOptions = Parameters<typeof compare>[0];

/** A file's path, or its rows as objects with a key for each column. */
export type ScoreTable = string | readonly object[];
/** Each query's documents: their scores by id, or their ids with the best first. */
export type NestedRun = Record<string, Record<string, number> | readonly (string | number)[]>;
/** The parsed JSON of `promptfoo eval --output`. */
export type PromptfooOutput = { results: object };
type Scores = ScoreTable | NestedRun | PromptfooOutput;
export type TableInput = ScoreTable | CellTable;

/** A gold file's path, its records, or how to generate a set. */
export type Gold = string | readonly GoldRecord[] | { n?: number; seed?: number };

export type LadderOptions = MappingOptions;

/** A function that maps entities, its answers as records or files, or the ladder's options. */
export type MappingSystem =
  Mapper | readonly Mapping[] | string | readonly string[] | LadderOptions;

/** One building or several. A path may be a folder's. */
export type Sites = TableInput | readonly TableInput[];

/** Left undefined by a slip, the system would give way to a reference, and that one's score. */
function requireSystem(system: unknown, options: object): void {
  if (system !== undefined || choiceOf(options)) return;
  throw new InputError(
    "no system is given",
    "Pass one, or name it in an option such as plannerCmd.",
  );
}

/**
 * Scores a planner, or a built-in one by name, as `evalkit run-gold` does. The planner is called
 * for all examples at once, so one that calls a service should limit its own pace.
 */
export async function evaluate(
  planner: Planner | string | undefined,
  gold?: Gold,
  options: EvaluateOptions = {},
): Promise<ResultWithTables> {
  requireSystem(planner, options);
  const seed = isRecord(gold) ? (gold as { seed?: number }).seed : undefined;
  return runGold({ ...options, seed: options.seed ?? seed }, { planner, gold });
}

function repairOption(system: unknown): string {
  if (isRecord(system) && "table_operations" in system) return "plan";
  const isName = typeof system === "string" && (isPlannerName(system) || system === "oracle");
  return isName || typeof system === "function" ? "planner" : "repaired";
}

/**
 * Scores a repaired table, a plan, a planner or a built-in one's name, as `evalkit run-real` does.
 * Without `clean`, it is an audit.
 */
export async function scoreRepair(
  dirty: TableInput,
  clean: TableInput | undefined,
  system: TableInput | Plan | Planner | undefined,
  options: ScoreRepairOptions = {},
): Promise<ResultWithTables> {
  requireSystem(system, options);
  return runReal(options, { dirty, clean, [repairOption(system)]: system });
}

/** Scores a planner on many tables, as `evalkit run-suite` does. */
export function scoreSuite(
  planner?: Planner | string,
  options: ScoreSuiteOptions = {},
): Promise<ResultWithTables> {
  return runSuite(options, { planner });
}

/** Scores `confidence,correct` rows, or else `grounded` on probes, as `evalkit calibration` does. */
export function scoreCalibration(
  answers?: TableInput,
  options: CalibrationOptions = {},
): Promise<ResultWithTables> {
  return calibration(options, { file: answers });
}

/** Scores a planner's masking, as `evalkit pii` does. */
export function scorePii(
  planner?: Planner | string,
  options: PiiOptions = {},
): Promise<ResultWithTables> {
  return pii(options, { planner });
}

function mapperOption(system: MappingSystem): object {
  if (system instanceof Promise) throw new InputError("the mapper is a promise", "Await it.");
  if (isRecord(system)) return system;
  return { [typeof system === "function" ? "mapper" : "predictions"]: system };
}

/** Scores a Brick mapper as `evalkit mapping` does: by default the ladder, on the mock hospital. */
export async function scoreMapping(
  system: MappingSystem = {},
  site?: Sites,
  options: MappingOptions = {},
): Promise<ResultWithTables> {
  return mapping(options, { ...mapperOption(system), site });
}

/** Gives each entity of a site with its class, and writes what the options name. It needs no truth. */
export async function mapSite(
  system: MappingSystem,
  site: Sites,
  options: MappingOptions = {},
): Promise<MappedEntity[]> {
  const { mapWithOptions } = await import("./commands/mapping.ts");
  return mapWithOptions({ ...options, ...mapperOption(system), site });
}

/**
 * Analyzes one method's scores, or a list of several methods', as `evalkit analyze-results` does.
 * With the options `genuine` and `impostor`, `scores` is undefined.
 */
export function analyzeResults(
  scores: Scores | readonly Scores[] | undefined,
  options: AnalyzeOptions = {},
): Promise<ResultWithTables> {
  return analyze(options, { scores });
}

/** Scores a function, or saved answers, on your own evaluation or on the one in a module. */
export function scoreEvaluation<Item extends OwnItem, Answer>(
  evaluation: OwnEvaluation<Item, Answer> | string,
  system: ((input: Item["input"]) => Answer | Promise<Answer>) | ScoreTable | undefined,
  options: OwnOptions = {},
): Promise<ResultWithTables> {
  const run = typeof evaluation === "string" ? own(evaluation) : own("evaluation.mjs", evaluation);
  return run(options, { [typeof system === "function" ? "system" : "predictions"]: system });
}

/** What a plan does to a table, as the Markdown that `evalkit apply --report` writes. */
export async function cleaningReport(
  plan: Plan | string,
  table: TableInput,
  options: { preserveFormats?: boolean } = {},
): Promise<string> {
  const { reportOn } = await import("./grading/cleaning.ts");
  return reportOn(plan, table, options);
}

/** Compares two output folders, as `evalkit compare` does. */
export function compareRuns(
  before: string,
  after: string,
  options: CompareOptions = {},
): Promise<ResultWithTables> {
  return compare(options, { before, after });
}

/** The records that `evalkit gold` writes. `run-gold` tests on seed 4242, so train on another. */
export async function generateGold(recipe: { n: number; seed: number }): Promise<GoldRecord[]> {
  const gold = await import("@evalkit/corpora/gold");
  return gold.generateGold(recipe).examples.map(gold.goldRecord);
}
