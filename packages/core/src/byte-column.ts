import { wordsOf } from "./bytes.ts";

/**
 * Text by row, as stretches of UTF-8. A run's documents are kept so, since there may be millions
 * of them, all different, and only the few that are judged or shown ever need to be strings.
 */
export interface ByteColumn {
  bytes: Buffer;
  words: DataView;
  starts: Int32Array;
  lengths: Int32Array;
}

const TEXTS_PER_JOIN = 2 ** 14;

export function byteColumn(texts: readonly string[]): ByteColumn {
  const starts = new Int32Array(texts.length);
  const lengths = new Int32Array(texts.length);
  const pieces: Buffer[] = [];
  for (let first = 0, offset = 0; first < texts.length; first += TEXTS_PER_JOIN) {
    const some = texts.slice(first, first + TEXTS_PER_JOIN);
    const joined = some.join("");
    const piece = Buffer.from(joined);
    const isAscii = piece.length === joined.length;
    for (let at = 0; at < some.length; at++) {
      starts[first + at] = offset;
      lengths[first + at] = isAscii ? some[at].length : Buffer.byteLength(some[at]);
      offset += lengths[first + at];
    }
    pieces.push(piece);
  }
  const bytes = Buffer.concat(pieces);
  return { bytes, words: wordsOf(bytes), starts, lengths };
}

export function stringAt({ bytes, starts, lengths }: ByteColumn, row: number): string {
  return bytes.toString("utf8", starts[row], starts[row] + lengths[row]);
}

/** Orders two rows' text by code point, as C does. */
export function compareAt(a: ByteColumn, rowOfA: number, b: ByteColumn, rowOfB: number): number {
  const shared = Math.min(a.lengths[rowOfA], b.lengths[rowOfB]);
  for (let at = 0; at < shared; at++) {
    const lead = a.bytes[a.starts[rowOfA] + at] - b.bytes[b.starts[rowOfB] + at];
    if (lead !== 0) return lead;
  }
  return a.lengths[rowOfA] - b.lengths[rowOfB];
}
