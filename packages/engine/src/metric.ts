import type { MetricDisplay, OwnFinding, Result, Settings } from "@evalkit/core";
import type { CountMetric, Measure, Sums } from "@evalkit/stats";
import type { OptionSchemas, OptionsOf } from "./options/declare.ts";
import type { Columns, Numbers } from "./records.ts";

/** All that evalkit knows of a metric. `Input` is what it is computed from, such as summed counts. */
export interface MetricDefinition<Input, Schemas extends OptionSchemas = OptionSchemas> {
  name: string;
  aliases?: readonly string[];
  /** Other tools' names that hold a parameter, as patterns and their replacements. */
  respellings?: readonly (readonly [pattern: RegExp, replacement: string])[];
  description: string;
  citation?: string;
  /** Typed as `RBP(p=0.8)`. */
  parameters?: Schemas;
  /** The parameter that may follow an @, as in `nDCG@10`. By default `cutoff`. */
  afterAt?: string;
  /** The values that it can take. By default 0 to 1. */
  range?: readonly [min: number, max: number];
  lowerIsBetter?: boolean;
  /** It reads sums that only a spot check of `Choices` can estimate. */
  isSampled?: boolean;
  /** The name that it has in full, where its own leaves a parameter to a setting. */
  shortFor?: string;
  /** Why `value` can be NaN, such as "nothing was changed". */
  undefinedWhen: string;
  value(input: Input, parameters: OptionsOf<Schemas>): number;
  /** The denominator, if there is one. Groups that add nothing to it are no evidence. */
  basis?(input: Input): number;
}

/** A definition with its parameters filled in, under the name that the user typed. */
export interface Metric<Input> extends Omit<MetricDefinition<Input>, "parameters" | "value"> {
  /** The same for every spelling. */
  id: string;
  parameters: Record<string, unknown>;
  value(input: Input): number;
}

/** How far a system's figure could rise, were the truth that is missing to fall its way. */
export interface Leeway {
  gain: number;
  /** The share of its answers that have a truth. */
  judged: number;
}

/** The metrics of one kind of evaluation, and how they read its records. */
export interface MetricSet<Input> {
  definitions: readonly MetricDefinition<Input>[];
  /** Reported unless `--metric` names others. By default, every definition. */
  defaults?: readonly string[];
  headline: string;
  /** What `--check` lets get no worse. By default, all that are reported. */
  guarded?: readonly string[];
  display?: MetricDisplay;
  /** Its own sentences about a run, or about two runs that are compared. */
  describe?(result: Result): OwnFinding;
  /** Guarded metrics that an earlier release did not save. Its runs are checked on the others. */
  addedLater?: readonly string[];
  /** The counts that a system may have, so that `--require` is checked before any is asked. */
  counts: readonly string[];
  /** What its records are of, in the plural. By default "items". */
  noun?: string;
  /** Its ids are positions, as in "row 3", so an item is known by its truth alone. */
  hasPositionalIds?: boolean;
  /** The answer for an item that is not listed, if that is not always its truth. */
  unlisted?: string;
  /** Its outputs are the answers themselves, not hashes, so a baseline can show them. */
  hasPlainOutputs?: boolean;
  /** By default a metric's input is each number's sum. `columns` may be a slice of `whole`. */
  measure?(
    columns: Columns,
    metrics: readonly Metric<Input>[],
    context: { settings: Settings; whole: Columns },
  ): Measure;
  /** For a truth with holes: a system's leeway against another. Undefined where it has none. */
  leeway?(own: Numbers, other: Numbers, metric: Metric<Input>): Leeway | undefined;
  /** What one of several datasets reports, if other metrics, and which each guarded one is there. */
  perDataset?: {
    definitions: readonly MetricDefinition<Sums<string>>[];
    standsFor: Readonly<Record<string, string>>;
  };
}

/** Infers the types of `value`'s parameters from their schemas. */
export function defineMetric<Input, Schemas extends OptionSchemas>(
  definition: MetricDefinition<Input, Schemas>,
): MetricDefinition<Input> {
  return definition;
}

/** A metric that is a function of counts summed over groups, and has no parameters. */
export type CountDefinition<K extends string> = MetricDefinition<Sums<K>> & CountMetric<K>;
