// One record an item, held as typed columns. The engine derives everything else from these.
import { hash } from "node:crypto";
import {
  type Counts,
  concat,
  gather,
  Interner,
  indices,
  renumber,
  type TextColumn,
  withinDataset,
} from "@evalkit/core";
import type { Estimator, Sample } from "@evalkit/stats";

/** What is resampled. An item belongs to one group, or a pair to the two at its ends. */
export interface Groups {
  count: number;
  /** By item: its group, or its left and its right one. */
  ends: Int32Array[];
  /** Absent where groups are only numbered. */
  names?: readonly string[] | undefined;
}

/** Columns of numbers by name. NaN is a number that an item does not have. */
export type Numbers = Record<string, Float64Array>;

/** All that a metric reads. It is plain data, so that a thread can take it. */
export interface Columns {
  groups: Groups;
  numbers: Numbers;
}

/** A column's value for each item, by the column's name. */
export type Slicings = ReadonlyMap<string, TextColumn>;

/** The items of one dataset, as they are known before any system is asked. */
export interface Items {
  /** Its name, if the run has several. */
  dataset?: string | undefined;
  size: number;
  id(row: number): string;
  /** Differs whenever the item or its right answer does. Without it, the data cannot grow. */
  truth?: ((row: number) => string) | undefined;
  groups: Groups;
  /** Groups that span the datasets, such as domains. Without them, datasets are averaged. */
  clusters?: TextColumn | undefined;
  slices?: Slicings | undefined;
}

/** The things that are named when they move. Text is made only on demand. */
export interface Listed {
  size: number;
  id(row: number): string;
  /** 1 is wholly right, and NaN is not listed. By default, the headline metric's own column. */
  score?: ((row: number) => number) | undefined;
  /** A word for the score, which holds none of the user's data. */
  outcome?: ((row: number) => string) | undefined;
  /** In place of a score where there is no truth: a hash of the answer, or "" for none. */
  output?: ((row: number) => string) | undefined;
  /** Where the user's code grades: it lets a gate see that the same answer got another score. */
  answerHash?: ((row: number) => string) | undefined;
  answer?: ((row: number) => string) | undefined;
  expected?: ((row: number) => string) | undefined;
}

/** Where a record is the total of many alike, as a row is of its cells: the few that stand out. */
export interface Parts extends Listed {
  /** The record that a part is of. Its id ends with that record's, if that is a position. */
  row(part: number): number;
  /** The metric that their scores are of, if that was a choice. */
  scoredBy?: string | undefined;
}

export interface SliceSample {
  key: string;
  sample: Sample;
  counts: Counts;
}

/** A dataset's sample, and those of its slices by column. */
export interface Samples {
  sample: Sample;
  slices: Record<string, SliceSample[]>;
}

/** How one system did on one dataset, once. */
export interface Records extends Items, Listed, Columns {
  parts?: Parts | undefined;
  /** For this dataset's row, if the run has several. */
  counts?: Counts | undefined;
  /** Given only where they were drawn already, as in a worker thread. */
  samples?: Samples | undefined;
  /** For the metrics that a spot check of its outputs gives. */
  estimators?: ReadonlyMap<string, Estimator> | undefined;
}

/** The number that is 1 for an item that the system gave no answer for. Gates look for it. */
export const UNANSWERED = "unanswered";

/** Before a score's name: how many repeats an item's score is the mean of. Gates look for it. */
export const SCORED_REPEATS = "repeats with ";

/** A short hash for `truth`, which lets a baseline tell a change without holding the data. */
export function fingerprint(value: unknown): string {
  return hash("sha256", JSON.stringify(value) ?? "").slice(0, 10);
}

/** Each item as its own group. */
export function singleGroups(count: number): Groups {
  return { count, ends: [indices(count)] };
}

export function namedGroups({ codes, values }: TextColumn): Groups {
  return { count: values.length, ends: [codes], names: values };
}

/** Numbers the values in order of first appearance. */
export function codeTexts(texts: readonly string[]): TextColumn {
  const seen = new Interner();
  return { codes: Int32Array.from(texts, (text) => seen.code(text)), values: seen.values };
}

/** Each row's numbers as columns. A row that lacks one has none of it. */
export function toNumbers(
  rows: readonly Readonly<Record<string, number>>[],
  names: readonly string[] = [...new Set(rows.flatMap(Object.keys))],
): Numbers {
  const column = (name: string) => Float64Array.from(rows, (row) => row[name] ?? Number.NaN);
  return Object.fromEntries(names.map((name) => [name, column(name)]));
}

/** What an item is called in a run. One with no id stands for its whole dataset. */
export function itemName(dataset: string | undefined, id: string): string {
  return dataset === undefined ? id : id === "" ? dataset : withinDataset(dataset, id);
}

function mapNumbers(numbers: Numbers, change: (name: string) => Float64Array): Numbers {
  return Object.fromEntries(Object.keys(numbers).map((name) => [name, change(name)]));
}

/** Some rows, with their groups renumbered to leave out those that none of them is in. */
export function pickColumns({ groups, numbers }: Columns, rows: Int32Array): Columns {
  const { used, codes: ends } = renumber(groups.ends.map((end) => gather(end, rows)));
  return {
    groups: { count: used.length, ends },
    numbers: mapNumbers(numbers, (name) => gather(numbers[name], rows)),
  };
}

function pickListed(
  { id, score, outcome, output, answerHash, answer, expected }: Listed,
  rows: Int32Array,
): Listed {
  const at = <T>(read: ((row: number) => T) | undefined) =>
    read && ((row: number) => read(rows[row]));
  return {
    size: rows.length,
    id: (row) => id(rows[row]),
    score: at(score),
    outcome: at(outcome),
    output: at(output),
    answerHash: at(answerHash),
    answer: at(answer),
    expected: at(expected),
  };
}

/** Some records, in the order of `rows`, with their parts. */
export function pickRecords(records: Records, rows: Int32Array): Records {
  const { dataset, size, clusters, parts, estimators } = records;
  const places = new Int32Array(size).fill(-1);
  for (let at = 0; at < rows.length; at++) places[rows[at]] = at;
  const kept = indices(parts?.size ?? 0).filter((part) => parts && places[parts.row(part)] >= 0);
  return {
    dataset,
    estimators,
    ...pickListed(records, rows),
    ...pickColumns(records, rows),
    clusters: clusters && { ...clusters, codes: gather(clusters.codes, rows) },
    parts: parts && { ...pickListed(parts, kept), row: (part) => places[parts.row(kept[part])] },
  };
}

function pooledGroups(datasets: readonly Items[]): Groups {
  const names = new Interner();
  const ends = datasets.map(({ clusters }) => {
    const { codes, values } = clusters as TextColumn;
    return codes.map((code) => names.code(values[code]));
  });
  return namedGroups({ codes: concat(ends), values: names.values });
}

/** Several datasets' records as one set, grouped by their clusters. */
export function pooled(datasets: readonly Records[]): Columns {
  return {
    groups: pooledGroups(datasets),
    numbers: mapNumbers(datasets[0].numbers, (name) =>
      concat(datasets.map(({ numbers }) => numbers[name])),
    ),
  };
}

/** How many groups a run on these datasets resamples. */
export function countAllGroups(datasets: readonly Items[]): number {
  if (datasets[0].clusters) return pooledGroups(datasets).count;
  return datasets.reduce((sum, { groups }) => sum + groups.count, 0);
}
