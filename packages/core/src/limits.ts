import { LimitError } from "./errors.ts";

const MIB = 2 ** 20;

/** Input past these is refused at once. docs/file-formats.md states them for users. */
export const LIMITS = {
  fileBytes: 2000 * MIB,
  /** Input whose size is learned only by reading it: a pipe, or what a compressed file holds. */
  streamBytes: 500 * MIB,
  /** Files that are read as one string: JSON, JSON Lines, Turtle and anything not in UTF-8. */
  textBytes: 500 * MIB,
  rowBytes: 16 * MIB,
  rows: 20_000_000,
  /** Each graded item, and each query, is several objects on the heap. */
  items: 4_000_000,
  queries: 2_000_000,
  /** Ids in one column. A JavaScript Map holds little more. */
  distinct: 16_000_000,
  /** In a table that is kept whole: one under repair, or one that is not CSV. */
  cells: 30_000_000,
  columns: 20_000,
  jsonDepth: 100,
  rounds: 100_000,
} as const;

/** The most that a compressed file may hold, where a caller accepts `maxBytes`. */
export function unpackedLimit(maxBytes = Infinity): number {
  return Math.min(maxBytes, LIMITS.streamBytes);
}

export function mebibytes(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}

export function tooLarge(name: string, limit: number): LimitError {
  return new LimitError(`${name} is larger than the limit of ${mebibytes(limit)}`);
}

export function tooLargeUnpacked(name: string, limit: number): LimitError {
  return tooLarge(`${name}, once unpacked,`, limit);
}
