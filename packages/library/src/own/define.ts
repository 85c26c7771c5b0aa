// What users declare their own evaluations and metrics with.

/** Each number that `score` gives, summed over the items, and `items`, which counts them. */
export type Sums = Readonly<Record<string, number>>;

export interface OwnMetric<Input = Sums> {
  name: string;
  description?: string;
  citation?: string;
  /** The values that it can take. By default 0 to 1. */
  range?: readonly [min: number, max: number];
  lowerIsBetter?: boolean;
  /** Why `value` can be NaN, such as "nothing was predicted". */
  undefinedWhen?: string;
  value(sums: Input): number;
  /** Its denominator, if not every item adds to that. It widens an interval that rests on few. */
  basis?(sums: Input): number;
}

export interface OwnItem<Input = unknown, Truth = unknown> {
  /** It stays the same when items are added or reordered. */
  id: string | number;
  /** All that the system sees. */
  input: Input;
  truth?: Truth;
  /** Items that are not independent, such as the questions about one page, share a group. */
  group?: string | number;
  /** With several, each is reported, and the metrics are their macro average. */
  dataset?: string;
  /** Such as `{ language: "fr" }`. */
  slices?: Record<string, string | number | boolean>;
}

export interface LoadTools {
  /** A table in any format that evalkit reads, with text in each cell. The path is from the module. */
  readTable(path: string | URL): Promise<Record<string, string>[]>;
}

type Numbers = Record<string, number | boolean>;

export interface OwnEvaluation<Item extends OwnItem = OwnItem, Answer = unknown> {
  load(tools: LoadTools): Item[] | Promise<Item[]>;
  score(answer: Answer, item: Omit<Item, "group" | "slices">): Numbers | Promise<Numbers>;
  /** All are guarded, and the first is the headline. */
  metrics: OwnMetric[];
}

export function defineMetric<Input = Sums>(metric: OwnMetric<Input>): OwnMetric<Input> {
  return metric;
}

export function defineEvaluation<Item extends OwnItem, Answer = unknown>(
  evaluation: OwnEvaluation<Item, Answer>,
): OwnEvaluation<Item, Answer> {
  return evaluation;
}
