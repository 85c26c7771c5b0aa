// The ways in which two versions' rows might correspond. `match.ts` chooses among them.
import { indices, indicesWhere } from "@evalkit/core";
import { isBlank } from "@evalkit/plans";
import { NONE, type Version } from "../version.ts";
import { isCopy, partnersByKey, repeatsOf, withLeftoversPaired } from "./by-key.ts";
import {
  agreesAt,
  isCounter,
  looseAt,
  type Partners,
  sampleOf,
  type Versions,
} from "./versions.ts";

export interface Pairing {
  partners: Partners;
  /** Completes "Rows are matched…". Absent if they are simply in the same places. */
  how?: string;
  key?: number[];
}

const MOST_KEYS_TRIED = 4;
const MOST_REPEATED_SHARE = 0.2;
const LEAST_SHARED_SHARE = 0.8;
const SAMPLE_SIZE = 1000;

export function byPosition({ dirty, other }: Versions): Pairing {
  const partners = new Int32Array(dirty.size).fill(NONE);
  for (let row = 0; row < Math.min(dirty.size, other.size); row++) partners[row] = row;
  return { partners };
}

export function isBlankRow(version: Version, row: number): boolean {
  return version.row(row).every(isBlank);
}

/** In order, if dropping the empty rows, the duplicates or both leaves just as many. */
export function withoutEmptyOrRepeated({ dirty, other }: Versions): Pairing[] {
  const empty = [...indicesWhere(dirty.size, (row) => isBlankRow(dirty, row))];
  // A tool may look for duplicates before it tidies the cells, or after.
  const repeated = (["exact", "loose"] as const).map((strictness) => [
    ...repeatsOf(dirty, [...indices(dirty.width)], strictness).keys(),
  ]);
  return [empty, ...repeated, ...repeated.map((rows) => rows.concat(empty))]
    .map((rows) => new Set(rows))
    .filter((dropped) => dirty.size - dropped.size === other.size)
    .map((dropped) => {
      let next = 0;
      const partners = new Int32Array(dirty.size).map((_, row) =>
        dropped.has(row) ? NONE : next++,
      );
      return { partners, how: "in order, without empty or duplicate rows" };
    });
}

/** pandas and SQL count rows from 0, and R from 1. Numbers that just count say nothing. */
export function byRowNumbers({ dirty }: Versions, numbers: Version): Pairing[] {
  if (isCounter(numbers, 0)) return [];
  return [0, 1].flatMap((first) => {
    const partners = new Int32Array(dirty.size).fill(NONE);
    for (let otherRow = 0; otherRow < numbers.size; otherRow++) {
      const row = Number(numbers.text(otherRow, 0).trim() || Number.NaN) - first;
      if (partners[row] !== NONE) return [];
      partners[row] = otherRow;
    }
    return { partners, how: "by the row numbers in its index" };
  });
}

/** No two different rows share a value, and few rows are there twice. */
function isUnique(version: Version, at: number): boolean {
  const repeats = repeatsOf(version, [at]);
  if (repeats.size > MOST_REPEATED_SHARE * version.size) return false;
  return [...repeats].every(([row, first]) => isCopy(version, row, first));
}

/** Whether the cells that differ by position are mostly each other's values. */
function hasMovedValues(versions: Versions, at: number): boolean {
  const { dirty, other } = versions;
  const differing = indicesWhere(dirty.size, (row) => !dirty.isSame(row, at, other, row));
  const sample = sampleOf(differing, SAMPLE_SIZE).filter(
    (row) => !agreesAt(versions, row, row, at),
  );
  const wanted = new Set(sample.map((row) => looseAt(other, row, at)));
  const size = wanted.size;
  if (size > 0) for (const row of differing) wanted.delete(looseAt(dirty, row, at));
  return wanted.size < size / 2;
}

/** By each column that could be a key: it is unique, and nearly all its values are in both. */
export function byLikelyKeys(versions: Versions, nameOf: (key: number[]) => string): Pairing[] {
  const { dirty, other, columns } = versions;
  const head = other.head(SAMPLE_SIZE);
  const pairings: Pairing[] = [];
  for (const at of columns) {
    if (!isUnique(head, at)) continue;
    if (dirty.size === other.size && !hasMovedValues(versions, at)) continue;
    if (!isUnique(other, at)) continue;
    const partners = withLeftoversPaired(versions, [at], partnersByKey(versions, [at]));
    const shared = partners.filter(
      (partner, row) => partner !== NONE && agreesAt(versions, row, partner, at),
    );
    if (shared.length < LEAST_SHARED_SHARE * Math.min(dirty.size, other.size)) continue;
    if (pairings.push({ partners, key: [at], how: nameOf([at]) }) === MOST_KEYS_TRIED) break;
  }
  return pairings;
}
