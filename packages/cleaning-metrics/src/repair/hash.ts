import { copyBytes, sha256, wordsOf, writeText } from "@evalkit/core";
import type { Pair } from "./pair.ts";

const PART_LENGTH = 2 ** 15;

/** Covers the cells, not the way they were saved. The truth goes in as its differences. */
export function pairHash({ columns, dirty, clean }: Pair): string {
  const errors = clean.differencesFrom(dirty);
  const { width, grid } = dirty;
  function* parts(): Generator<string | Uint8Array> {
    yield JSON.stringify([columns, dirty.size]);
    let part = Buffer.allocUnsafe(PART_LENGTH);
    let words = wordsOf(part);
    let filled = 0;
    for (let row = 0, next = 0; row < dirty.size; row++) {
      let truth = clean.has(row) ? "" : "surplus\0";
      for (; next < errors.length && errors[next] < (row + 1) * width; next++) {
        const at = errors[next] % width;
        if (clean.has(row)) truth += `${at}=${clean.text(row, at)}\0`;
      }
      const start = grid.offsets[dirty.inGrid(row, 0)];
      const length = grid.offsets[dirty.inGrid(row, width)] - start;
      const room = length + 3 * truth.length;
      if (filled + room > part.length) {
        yield part.subarray(0, filled);
        filled = 0;
        if (room > part.length) part = Buffer.allocUnsafe(room);
        words = wordsOf(part);
      }
      filled = writeText(part, copyBytes(grid.words, start, length, words, filled), truth);
    }
    yield part.subarray(0, filled);
  }
  return sha256(parts());
}
