import { looseText, type Version } from "../version.ts";

/** The dirty table and another version, in the same columns. */
export interface Versions {
  dirty: Version;
  other: Version;
  /** The positions of the columns that both have. */
  columns: number[];
}

/** For each dirty row, its row in the other version, or `NONE`. */
export type Partners = Int32Array;

export const looseAt = (version: Version, row: number, at: number): string =>
  looseText(version.cell(row, at));

export function agreesAt(
  { dirty, other }: Versions,
  dirtyRow: number,
  otherRow: number,
  at: number,
): boolean {
  return (
    dirty.isSame(dirtyRow, at, other, otherRow) ||
    looseAt(dirty, dirtyRow, at) === looseAt(other, otherRow, at)
  );
}

/**
 * In how many columns a dirty row and another agree. No row agrees with `NONE`. Counting stops
 * once the answer cannot be above `toBeat`.
 */
export function agreement(
  versions: Versions,
  dirtyRow: number,
  otherRow: number,
  toBeat = 0,
): number {
  if (!versions.dirty.has(dirtyRow) || !versions.other.has(otherRow)) return 0;
  let agreeing = versions.columns.length;
  for (const at of versions.columns) {
    if (!agreesAt(versions, dirtyRow, otherRow, at) && --agreeing <= toBeat) break;
  }
  return agreeing;
}

/** Whether a column only counts the rows, as 1, 2, 3… Such a column may have been renumbered. */
export function isCounter(version: Version, at: number): boolean {
  if (version.size < 2) return false;
  const first = Number.parseInt(version.text(0, at), 10);
  for (let row = version.size - 1; row >= 0; row--) {
    if (version.grid.number(version.inGrid(row, at)) !== first + row) return false;
  }
  return true;
}

/** At most `size` items, evenly spaced. */
export function sampleOf<T>(items: ArrayLike<T>, size: number): T[] {
  const length = Math.min(size, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]);
}
