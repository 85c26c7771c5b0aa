// A run's items that are not wholly right. They may be millions, so none is an object of its own.
import { concat, groupBy, indices, indicesWhere } from "@evalkit/core";
import { definedMean } from "@evalkit/stats";
import { itemName, type Listed, type Records } from "../records.ts";
import type { RecordsByRepeat } from "../system-samples.ts";

/** The place of an item that a listing lacks. */
export const UNLISTED = -1;

/** Scores the records that have no score of their own. */
export type Scorer = (records: Records) => (row: number) => number;

export interface Listing {
  size: number;
  name(item: number): string;
  /** The mean over the repeats. */
  score(item: number): number;
  /** Its distinct outputs, as one text. */
  outputs(item: number): string;
  /** Where it is in the first repeat that lists it. */
  source(item: number): { listed: Listed; row: number };
  /** Whether every score lies from 0 to 1. */
  hasRates: boolean;
}

export const listedIn = (records: Records): Listed => records.parts ?? records;

/**
 * An entry is an item in one repeat. Those that score 1, or have no output, are left out,
 * unless the user's code graded them: there a score of 1 does not tell what the answer was.
 */
function listEntries(all: readonly Records[], scorer: Scorer) {
  const lists = all.map(listedIn);
  const readers = lists.map(({ score, output }, at) => score ?? output ?? scorer(all[at]));
  const kept = lists.map(({ size, answerHash }, at) =>
    indicesWhere(size, (row) => {
      if (answerHash) return true;
      const value = readers[at](row);
      return value !== 1 && value !== "";
    }),
  );
  const rows = concat(kept);
  const owners = concat(kept.map(({ length }, at) => new Int32Array(length).fill(at)));
  return {
    size: rows.length,
    name: (at: number) => itemName(all[owners[at]].dataset, lists[owners[at]].id(rows[at])),
    value: (at: number) => readers[owners[at]](rows[at]),
    source: (at: number) => ({ listed: lists[owners[at]], row: rows[at] }),
  };
}

export function listItems(repeats: RecordsByRepeat, scorer: Scorer): Listing {
  const entries = listEntries(repeats.flat(), scorer);
  const scores = new Float64Array(entries.size).map((_, at) => Number(entries.value(at)));
  const hasRates = !scores.some((score) => score < 0 || score > 1);
  if (repeats.length === 1) {
    const outputs = (item: number) => String(entries.value(item));
    return { ...entries, hasRates, outputs, score: (item) => scores[item] };
  }

  const items = [...groupBy(scores.keys(), entries.name).values()];
  // Sorted, so that the same scores in another order are no move.
  const means = Float64Array.from(items, (own) =>
    definedMean(repeats.map((_, at) => scores[own[at]] ?? 1).sort((a, b) => a - b)),
  );
  return {
    size: items.length,
    name: (item) => entries.name(items[item][0]),
    score: (item) => means[item],
    outputs: (item) => [...new Set(items[item].map(entries.value))].sort().join(),
    source: (item) => entries.source(items[item][0]),
    hasRates,
  };
}

/** For each item of either listing, its place in the other. Only the shorter one is indexed. */
function findPartners(one: Listing, other: Listing): Int32Array[] {
  if (one.size > other.size) return findPartners(other, one).reverse();
  const partners = [one, other].map(({ size }) => new Int32Array(size).fill(UNLISTED));
  const index = new Map<string, number>();
  for (let item = 0; item < one.size; item++) index.set(one.name(item), item);
  for (let item = 0; item < other.size && index.size > 0; item++) {
    const partner = index.get(other.name(item));
    if (partner === undefined) continue;
    partners[0][partner] = item;
    partners[1][item] = partner;
  }
  return partners;
}

/** Every item that either run lists: its place in the earlier listing, and in the later one. */
export function joinListings(earlier: Listing, later: Listing): [Int32Array, Int32Array] {
  const [inLater, inEarlier] = findPartners(earlier, later);
  const onlyLater = indicesWhere(later.size, (item) => inEarlier[item] === UNLISTED);
  const was = concat([indices(earlier.size), new Int32Array(onlyLater.length).fill(UNLISTED)]);
  return [was, concat([inLater, onlyLater])];
}
