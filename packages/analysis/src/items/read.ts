import {
  columnOf,
  findColumn,
  InputError,
  type OpenTable,
  placeOf,
  quoted,
  refusePastLimits,
  requireColumns,
  type TextColumn,
} from "@evalkit/core";
import { count, mean } from "d3-array";
import { refusePastRowLimit } from "../input/fields.ts";
import type { ReadOptions } from "../input/read.ts";
import type { AnalysisOptions } from "../options.ts";
import { asksPeople } from "../options.ts";
import { isLog } from "./logs/log.ts";
import type { Observation } from "./observation.ts";
import { nameAt, tableReader } from "./table.ts";

/** One system's scores, with its items in the order of their ids. */
export interface SystemItems {
  /** Blank if the file does not name it. */
  name: string;
  file: string;
  ids: string[];
  /** By item, a hash of its assertions or its target. A table of items has none. */
  truths: string[] | undefined;
  /** By metric, then item: the mean over the item's repeats, or NaN if it has no such score. */
  scores: Map<string, Float64Array>;
  /** By item, its repeats. Only a spot check keeps them. */
  observations: Observation[][] | undefined;
  /** By metric, then item: how many repeats have that score, or NaN. Empty if no item has several. */
  scoredRepeats: Map<string, Float64Array>;
  /** How many rows there were, repeats included. */
  results: number;
  group: TextColumn | undefined;
  slices: Map<string, TextColumn>;
}

interface Item {
  repeats: Observation[];
  /** Its group and its slices. */
  categories: string[];
}

function addRepeat(item: Item, next: Item, names: string[], place: string): void {
  const [observation] = next.repeats;
  const id = quoted(observation.item);
  if (item.repeats.some(({ repeat }) => repeat === observation.repeat)) {
    throw new InputError(
      `${place}: ${id} is scored a second time`,
      'Number an item\'s repeats in a column "repeat", and name several systems in a column "system".',
    );
  }
  const differing = names.find((_, at) => item.categories[at] !== next.categories[at]);
  if (differing) throw new InputError(`${place}: the repeats of ${id} differ in ${differing}`);
  if (observation.truth !== item.repeats[0].truth) {
    throw new InputError(`${place}: the repeats of ${id} differ in their target`);
  }
  item.repeats.push(observation);
}

/** Sorted first, so that the order of the rows cannot move the last digit. */
function meanScore({ repeats }: Item, metric: number): number {
  if (repeats.length === 1) return repeats[0].scores[metric];
  return mean(Float64Array.from(repeats, ({ scores }) => scores[metric]).sort()) ?? Number.NaN;
}

function countScores({ repeats }: Item, metric: number): number {
  return count(repeats, ({ scores }) => scores[metric]) || Number.NaN;
}

/** The column of groups: the one that is named, or else a table's `group`. */
export function findGroupColumn(table: OpenTable, options: AnalysisOptions): string | undefined {
  const isUsual = !isLog(table) && findColumn(table, "group") !== undefined;
  return options.groupColumn ?? (isUsual ? "group" : undefined);
}

/** Each system in a file. Only the `isLead` file must have the columns of groups and slices. */
export function readItems(
  table: OpenTable,
  options: AnalysisOptions & ReadOptions,
  isLead: boolean,
): SystemItems[] {
  const { metrics, read, finish } = isLog(table) ? table.reader : tableReader(table, options);
  const wanted = findGroupColumn(table, options);
  const group = wanted && (isLead || findColumn(table, wanted) !== undefined) && wanted;
  const slices = (isLead && options.slice) || [];
  const names = group ? [...slices, group] : slices;
  const columns = requireColumns(table, names);

  const systems = new Map<string, Map<string, Item>>();
  let rows = 0;
  let kept = 0;
  table.scan((cells, line) => {
    refusePastRowLimit(table, ++rows, options.rowLimit);
    const categories = columns.map((column, at) =>
      at < slices.length ? cells[column].trim() : nameAt(table, cells, line, column),
    );
    for (const observation of read(cells, line)) {
      refusePastLimits(table.name, { items: ++kept });
      const items = systems.get(observation.system) ?? new Map<string, Item>();
      systems.set(observation.system, items);
      const [known, item] = [items.get(observation.item), { repeats: [observation], categories }];
      if (known) addRepeat(known, item, names, placeOf(table, line));
      else items.set(observation.item, item);
    }
  });
  finish?.();
  if (systems.size === 0) throw new InputError(`${table.name} has a header but no rows`);

  return Array.from(systems, ([name, byId]) => {
    const ids = [...byId.keys()].sort();
    const items = ids.map((id) => byId.get(id) as Item);
    const scoresOf = (metric: number) => Float64Array.from(items, (one) => meanScore(one, metric));
    const countsOf = (metric: number) =>
      Float64Array.from(items, (one) => countScores(one, metric));
    const category = (at: number) => columnOf(items.length, (item) => items[item].categories[at]);
    const results = items.reduce((sum, { repeats }) => sum + repeats.length, 0);
    return {
      name,
      file: table.name,
      ids,
      truths: isLog(table) ? items.map(({ repeats }) => repeats[0].truth as string) : undefined,
      scores: new Map(metrics.map((metric, at) => [metric, scoresOf(at)])),
      observations: asksPeople(options) ? items.map(({ repeats }) => repeats) : undefined,
      scoredRepeats: new Map(
        results > ids.length ? metrics.map((metric, at) => [metric, countsOf(at)]) : [],
      ),
      results,
      group: group ? category(slices.length) : undefined,
      slices: new Map(slices.map((slice, at) => [slice, category(at)])),
    };
  });
}
