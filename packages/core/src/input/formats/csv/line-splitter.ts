import type { Row } from "../../row.ts";

// Literals, which the build writes into the loop.
const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const TEXT = 0;
const SEPARATOR = 1;
const LINE_END = 2;

export function classifyBytes(delimiter: string): Uint8Array {
  const kinds = new Uint8Array(256).fill(TEXT);
  for (const byte of Buffer.from(delimiter === " " ? " \t" : delimiter)) kinds[byte] = SEPARATOR;
  kinds[LINE_FEED] = kinds[RETURN] = LINE_END;
  return kinds;
}

/** Splits a file's lines, looking at four bytes at a time. */
export class LineSplitter {
  readonly #row: Row;
  readonly #kinds: Uint8Array;
  /** The delimiter, in each of four bytes. */
  readonly #delimiters: number;
  /** Then no cell is empty. */
  readonly #joinsRuns: boolean;

  constructor(row: Row, kinds: Uint8Array, delimiter: string) {
    this.#row = row;
    this.#kinds = kinds;
    this.#delimiters = Math.imul(delimiter.charCodeAt(0), 0x01010101);
    this.#joinsRuns = delimiter === " ";
  }

  /** Puts the line at `start` in the row, and gives where it ends. */
  split(start: number): number {
    const row = this.#row;
    const { bytes, words, starts, ends } = row;
    const kinds = this.#kinds;
    const delimiters = this.#delimiters;
    const joinsRuns = this.#joinsRuns;
    const lastWord = bytes.length - 4;
    let cellStart = start;
    let count = 0;
    let bits = 0;
    let hasControl = false;
    for (let from = start; ; from += 4) {
      const word = from <= lastWord ? words.getInt32(from, true) : paddedWord(bytes, from);
      bits |= word;
      // Adding carries into a byte's top bit unless it is the delimiter, or at most a return.
      const low = word & 0x7f7f7f7f;
      const carried = ((low ^ delimiters) + 0x7f7f7f7f) & (low + 0x72727272);
      for (let marks = ~(carried | word) & 0x80808080; marks !== 0; marks &= marks - 1) {
        const shift = 24 - Math.clz32(marks & -marks);
        const kind = kinds[(word >> shift) & 0xff];
        if (kind === TEXT) {
          hasControl = true;
          continue;
        }
        const at = from + (shift >> 3);
        if (at > cellStart || !joinsRuns || (kind === LINE_END && count === 0)) {
          starts[count] = cellStart;
          ends[count++] = at;
        }
        cellStart = at + 1;
        if (kind === SEPARATOR) continue;
        row.parsed = undefined;
        row.count = count;
        row.isAscii = (bits & 0x80808080) === 0;
        row.isSpaceless = joinsRuns && row.isAscii && !hasControl;
        return at;
      }
    }
  }
}

/** The last few bytes, with line feeds after them. */
function paddedWord(bytes: Buffer, from: number): number {
  return Buffer.concat([bytes.subarray(from), Buffer.alloc(4, LINE_FEED)]).readInt32LE();
}
