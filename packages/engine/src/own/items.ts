// The items of a user's own evaluation, checked and put into columns.
import { compareText, groupBy, InputError, quoted, sha256 } from "@evalkit/core";
import { validated } from "@evalkit/core/documents";
import { sum } from "d3-array";
import * as z from "zod";
import type { Dataset } from "../evaluation.ts";
import {
  codeTexts,
  fingerprint,
  type Items,
  itemName,
  namedGroups,
  singleGroups,
} from "../records.ts";
import { usableSlicings } from "../slices.ts";

const label = z.union([z.string(), z.number(), z.boolean()], "expected text").transform(String);
// z.json takes no message of its own, but a union does.
const json = z.union(
  [z.json(), z.never()],
  "expected JSON, with no undefined, NaN, Date or function in it",
);

const itemSchema = z.strictObject({
  id: label.refine(Boolean, "expected text that is not blank"),
  input: json,
  truth: json.optional(),
  group: label.optional(),
  dataset: label.optional(),
  slices: z.record(z.string(), label).optional(),
});

export type OwnItem = z.output<typeof itemSchema>;
/** `list` holds the datasets one after another. */
export type OwnData = Dataset & { list: OwnItem[] };

export const nameItem = ({ dataset, id }: OwnItem): string => itemName(dataset, id);

function checkItems(loaded: unknown, path: string): OwnItem[] {
  if (!Array.isArray(loaded) || loaded.length === 0) {
    throw new InputError(
      `${path}: load gave no items`,
      "It must give a list of { id, input, truth }.",
    );
  }
  const items = loaded.map((item, at) => validated(itemSchema, item, `${path}: item ${at + 1}`));
  for (const field of ["group", "dataset"] as const) {
    const lacking = items.find((item) => !item[field]);
    if (!lacking || loaded.every((item) => !(field in item))) continue;
    throw new InputError(
      `${path}: the item ${quoted(lacking.id)} has no ${field}`,
      "Give one to every item, or to none.",
    );
  }
  const twice = [...groupBy(items, nameItem)].find(([, alike]) => alike.length > 1);
  if (twice) throw new InputError(`${path}: more than one item has the id ${quoted(twice[0])}`);
  return items;
}

function toColumns(list: OwnItem[], notes: string[]): Items {
  const [{ dataset, group }] = list;
  const column = (read: (item: OwnItem) => string | undefined) =>
    codeTexts(list.map((item) => read(item) ?? ""));
  const headings = new Set(list.flatMap(({ slices = {} }) => Object.keys(slices)));
  const slicings = [...headings].map(
    (name) => [name, column(({ slices }) => slices?.[name])] as const,
  );
  const truths = list.map(({ input, truth }) => fingerprint([input, truth]));
  return {
    dataset,
    size: list.length,
    id: (row) => list[row].id,
    truth: (row) => truths[row],
    groups: group ? namedGroups(column((item) => item.group)) : singleGroups(list.length),
    slices: usableSlicings(new Map(slicings), notes),
  };
}

export function describeItems(
  loaded: unknown,
  path: string,
  name: string,
): Omit<OwnData, "settings"> {
  const lists = [...groupBy(checkItems(loaded, path), ({ dataset }) => dataset).values()];
  const notes: string[] = [];
  const items = lists.map((list) => toColumns(list, notes));
  const unit = lists[0][0].group ? "group" : "item";
  const datasets = items.map(({ dataset = name, size, groups, truth }, at) => ({
    name: dataset,
    sha256: sha256(
      lists[at]
        .map(({ id, group }, row) => JSON.stringify([id, group, truth?.(row)]))
        .sort(compareText),
    ),
    size,
    unit,
    groups: groups.count,
  }));
  return {
    name,
    sha256: sha256(
      datasets.map((one, at) => `${items[at].dataset} ${one.sha256}`).sort(compareText),
    ),
    size: sum(datasets, ({ size }) => size),
    unit,
    ...(items[0].dataset && { datasets }),
    items,
    notes,
    list: lists.flat(),
  };
}
