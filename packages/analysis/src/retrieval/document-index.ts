import { type ByteColumn, compareAt, hashBytes } from "@evalkit/core";
import { UNMATCHED } from "../input/match.ts";

/** One query's rows by document: a hash table small enough to stay in the processor's cache. */
export class DocumentIndex {
  readonly #documents: ByteColumn;
  /** By slot. */
  #rows = new Int32Array();
  #hashes = new Int32Array();
  /** The table has 2 ** `#bits` slots. */
  #bits = 0;

  constructor(documents: ByteColumn) {
    this.#documents = documents;
  }

  /** Holds these rows in place of the last. If two have one document, gives them, the later first. */
  fill(rows: Int32Array): [number, number] | undefined {
    this.#bits = Math.ceil(Math.log2(rows.length + 1)) + 3;
    const slots = 2 ** this.#bits;
    if (slots > this.#rows.length) {
      this.#rows = new Int32Array(slots);
      this.#hashes = new Int32Array(slots);
    }
    this.#rows.fill(UNMATCHED, 0, slots);
    const { words, starts, lengths } = this.#documents;
    for (let at = 0; at < rows.length; at++) {
      const hash = hashBytes(words, starts[rows[at]], lengths[rows[at]]);
      const slot = this.#slotFor(hash, this.#documents, rows[at]);
      if (this.#rows[slot] !== UNMATCHED) return [rows[at], this.#rows[slot]];
      this.#rows[slot] = rows[at];
      this.#hashes[slot] = hash;
    }
    return undefined;
  }

  /** Puts in `found`, for these rows of another file, the row with the same document or UNMATCHED. */
  find(documents: ByteColumn, rows: Int32Array, found: Int32Array): void {
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const hash = hashBytes(documents.words, documents.starts[row], documents.lengths[row]);
      found[row] = this.#rows[this.#slotFor(hash, documents, row)];
    }
  }

  /** The slot that holds the document, or else the free one that would. */
  #slotFor(hash: number, documents: ByteColumn, row: number): number {
    const lastSlot = (1 << this.#bits) - 1;
    for (let slot = hash >>> (32 - this.#bits); ; slot = (slot + 1) & lastSlot) {
      const held = this.#rows[slot];
      if (held === UNMATCHED) return slot;
      if (this.#hashes[slot] !== hash) continue;
      if (compareAt(this.#documents, held, documents, row) === 0) return slot;
    }
  }
}
