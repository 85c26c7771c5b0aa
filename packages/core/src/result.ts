export const SCHEMA_VERSION = 1;

/** What a figure rests on, if that is people's answers for a sample. */
export interface SampleBasis {
  /** Of the items that could change the figure, how many are answered. */
  answered: number;
  of: number;
  /** How far the bounds would lie from the value if all were. */
  least_margin: number;
  /** For a corrected judge: its own figure, its weight, and the answers that alone would do as well. */
  judge?: { value: number; weight: number; worth: number | null };
}

/** A rate at full precision with its interval. Whatever is undefined is null, with a reason. */
export interface Estimate {
  value: number | null;
  lower: number | null;
  upper: number | null;
  reason?: string;
  /** With repeats, each one's value and their standard deviation. `value` is their mean. */
  repeats?: (number | null)[];
  sd?: number | null;
  sample?: SampleBasis;
}

export type Metrics = Record<string, Estimate>;
export type Counts = Record<string, number>;
export type Scalar = string | number | boolean | null;
export type Settings = Record<string, Scalar | Scalar[]>;

export interface SystemResult {
  name: string;
  /** A control frames the scale, a reference is the one to beat, and a candidate is the user's. */
  role?: "control" | "reference" | "candidate";
  /** It is one of evalkit's own. */
  built_in?: boolean;
  /** `--check` holds it to a baseline. */
  guarded?: boolean;
  /** How the system was set up. Unlike `settings`, it may differ from a baseline's. */
  config?: Settings;
  /** Present if it was asked more than once: how often, and how many requests each time. */
  repeats?: { count: number; requests: number };
  metrics: Metrics;
  counts: Counts;
}

/** `system` minus `reference`, on identical resamples. */
export interface Comparison {
  system: string;
  reference: string;
  metric: string;
  delta: number | null;
  lower: number | null;
  upper: number | null;
  /** Two-sided; Holm-adjusted when `p_value_unadjusted` is present. */
  p_value: number | null;
  p_value_unadjusted?: number | null;
  /** The smallest true change that this data would establish 80% of the time, if any would be. */
  detectable?: number | null;
  /** If `delta` is not established, the groups at which a change of its size would be detectable. */
  groups_needed?: number | null;
  /** No group differs. The bounds then allow for unseen groups that might. */
  identical?: boolean;
  /** Truth that is missing could reverse it. The share of each system's answers that have one. */
  undecided?: { system: number | null; reference: number | null };
  sample?: SampleBasis;
  reason?: string;
}

/** One system's figures on one part of the data, such as a column, a class or a language. */
export interface BreakdownRow {
  system: string;
  /** For a slice of one among several datasets. Its `key` starts with that name too. */
  dataset?: string;
  key: string;
  metrics: Metrics;
  counts: Counts;
  /** Its differences from other systems on this part, adjusted across the breakdown. */
  comparisons?: Comparison[];
}

export interface ResamplingSettings {
  rounds: number;
  seed: number;
  confidence: number;
  /** `corrected` widens the percentile interval where groups or events are few. */
  interval: "corrected" | "percentile";
}

/**
 * A table may follow the finding, list the items that moved, or follow the metrics, all in the
 * terminal too. One that only restates other figures stays folded.
 */
export const PLACES = ["lead", "moves", "figures", "support"] as const;
export type Place = (typeof PLACES)[number];

/** What a report needs to know of a table of items. Columns go by their names. */
export interface TableLayout {
  /** The columns that a page shows first. The first of them names the row. */
  first?: string[];
  /** Two columns that together name a row, and are shown as one. */
  pair?: string[];
  /** The column that sorts rows into kinds, such as `false_positive`. */
  kind?: string;
  /** Columns that hold versions of one value, the right one last. Their differences are marked. */
  versions?: string[];
  place?: Place;
  /** The table in which a click on a row's name opens this one's rows about it. */
  opensFrom?: string;
  /** It may be huge, and neither a gate nor `compare` reads it, so `--no-tables` leaves it out. */
  isRowByRow?: boolean;
}

export interface Axis {
  /** Of a curve's points. A histogram's x has a bin's two ends, and a bar's y its name and kind. */
  fields: string[];
  label?: string;
  /** It runs from 0 to 1. */
  isRate?: boolean;
}

export const SHAPES = ["lines", "histogram", "bars", "grid", "dots", "history"] as const;

/** How a page draws a curve. Each system, or each of several y fields, has a line of its own. */
export interface Chart {
  shape: (typeof SHAPES)[number];
  title: string;
  /** A sentence on how to read it. */
  reading: string;
  x: Axis;
  y: Axis;
  /** The field that holds a dot's size, a bin's count or a cell's rate. */
  value?: string;
  /** The values of the last y field, in the order of their colours. */
  kinds?: string[];
  /** The field whose values each get a chart. */
  panels?: string;
  /** How many bars are drawn, the longest first. */
  limit?: number;
  /** Each y holds from the x before it to its own. */
  hasSteps?: boolean;
  hasDiagonal?: boolean;
}

/** How an evaluation wants its metrics shown. */
export interface MetricDisplay {
  /** The few that a report leads with, if not all. */
  shown?: string[];
  /** By default 3. */
  decimals?: number;
  /** What a paper calls a metric, if not by its name. */
  headings?: Record<string, string>;
  /** The metrics whose differences are called higher or lower, never better or worse. A gate lets none rise. */
  neutral?: string[];
  /** The metrics that count things. However small, they are not drawn among rates. */
  totals?: string[];
  /** The setting that they mean little without, as F1 a threshold. The title and the charts give it. */
  cut?: string;
  /** By the name of the curve. */
  charts?: Record<string, Chart>;
}

/** An evaluation's own sentences about a result. */
export interface OwnFinding {
  /** These open a report, in place of the verdict on the headline metric. */
  lead?: string[];
  /** These follow the verdict. */
  remarks?: string[];
}

/** How to read a result, for gates and reports. */
export interface MetricGuide extends MetricDisplay {
  /** The metric that a report leads with. */
  headline: string;
  /** What stands for it on one of several datasets, if those have other metrics. */
  dataset_headline?: string;
  /** The metrics that `--check` lets get no worse. */
  guarded: string[];
  lower_is_better: string[];
  /** What one of several datasets is called, and so their breakdown, if not "dataset". */
  dataset?: string;
  /** What its files are named after, if not its command. */
  stem?: string;
  tables?: Record<string, TableLayout>;
}

/** The answers that people gave for a random sample. */
export interface SpotCheck {
  /** What was sampled, in the plural; how many, and of how many. */
  noun: string;
  sampled: number;
  of: number;
  /** A sampled query has an answer for each of its results. */
  answers: number;
  unsure: number;
  /** The share of the answers that a judge also gave, among those that it has one for. */
  agreement?: number | null;
}

/** What every scoring command produces. It holds no time, duration, host or absolute path. */
export interface Result {
  schema_version: typeof SCHEMA_VERSION;
  command: string;
  /** `sha256` covers the inputs and the truth, never a system's answers. */
  dataset: { name: string; sha256: string; size: number };
  /** If there are several. Unless they are `pooled`, the systems' metrics are their macro average. */
  datasets?: (Result["dataset"] & { unit: string; groups: number })[];
  /** Whatever changes how answers are scored. Runs that differ here cannot be compared. */
  settings: Settings;
  /** `pooled` groups span the datasets, as buildings or domains do. */
  resampling: ResamplingSettings & { unit: string; groups: number; pooled?: boolean };
  guide: MetricGuide;
  spot_check?: SpotCheck;
  /** References first, the user's system last. */
  systems: SystemResult[];
  comparisons: Comparison[];
  breakdowns?: Record<string, BreakdownRow[]>;
  /** Points to plot, a record each. */
  curves?: Record<string, Record<string, Scalar>[]>;
  /** From `compare`: the names of the items that moved, under each kind of move, worst first. */
  items?: Record<string, string[]>;
  /** How many more of each kind moved, where they are too many to name. */
  items_left_out?: Record<string, number>;
  /** Signs that the figures do not mean what they seem to. A report says these first. */
  warnings?: string[];
  finding?: OwnFinding;
  notes: string[];
}

/** One condition of `--check`, `--require` or `--goalposts`, and how it went. */
export interface GateOutcome {
  kind: "check" | "require" | "goalpost";
  name: string;
  /** The metric that it is about, if any. */
  metric?: string;
  passed: boolean;
  /** It failed for lack of evidence, and not for a fall. */
  undecided?: boolean;
  detail: string;
}

/** The counts of what a system's answers cost. They are totals over its repeats. */
export const USAGE_COUNTS: readonly string[] = ["calls", "input_tokens", "output_tokens", "cost"];

/** The system that gates judge. */
export function lastSystem(result: Result): SystemResult {
  return result.systems[result.systems.length - 1];
}

/** Decided by the paired test alone. Whether two systems' intervals overlap says nothing. */
export function isEstablished(
  { delta, p_value, undecided }: Pick<Comparison, "delta" | "p_value" | "undecided">,
  confidence: number,
): boolean {
  return Boolean(delta) && !undecided && p_value !== null && p_value + confidence < 1;
}

/** Whether it is a rise in this metric that gates fail and reports point to, and not a fall. */
export function isWatchedForRise(
  { lower_is_better, neutral }: MetricGuide,
  metric: string,
): boolean {
  return lower_is_better.includes(metric) || (neutral?.includes(metric) ?? false);
}

/** Whether a rise (`delta` > 0) or a fall in this metric is good news. */
export function isImprovement(
  result: Pick<Result, "guide">,
  metric: string,
  delta: number,
): boolean {
  return isWatchedForRise(result.guide, metric) ? delta < 0 : delta > 0;
}

/**
 * About how many more answers would put the whole interval on the value's side of `limit`, if they
 * are like those so far. Undefined if it lies there, or if not even all of them would.
 */
export function answersNeeded(
  { value, lower, upper, sample }: Estimate,
  limit: number,
): number | undefined {
  if (!sample || value === null || lower === null || upper === null) return undefined;
  const { answered, of, least_margin: least } = sample;
  const [gap, margin] =
    value > limit ? [value - limit, value - lower] : [limit - value, upper - value];
  if (gap > margin || gap <= least || answered === of) return undefined;
  const shrink = (gap * gap - least * least) / (margin * margin - least * least);
  return Math.max(1, Math.ceil(1 / (1 / of + shrink * (1 / answered - 1 / of))) - answered);
}
