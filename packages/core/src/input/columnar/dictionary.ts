import { isAscii } from "node:buffer";
import { copyBytes, hashBytes, isSameBytes, wordsOf, writeText } from "../../bytes.ts";
import { LIMITS } from "../../limits.ts";
import { bufferOf } from "../source.ts";
import { grow } from "./grow.ts";

/** A dictionary's values as two typed arrays. */
export interface PackedValues {
  bytes: Uint8Array;
  /** Value `code` lies from `offsets[code]` to `offsets[code + 1]`. */
  offsets: Uint32Array;
}

const FIRST_CAPACITY = 256;

let scratch = Buffer.alloc(FIRST_CAPACITY);
let scratchWords = wordsOf(scratch);

/**
 * Numbers distinct values from 0, in the order that they come, and keeps them as UTF-8. Columns
 * that share a dictionary have equal cells exactly where they have equal codes.
 */
export class Dictionary {
  size = 0;
  #bytes = new Uint8Array(FIRST_CAPACITY);
  #words = wordsOf(this.#bytes);
  #offsets = new Uint32Array(FIRST_CAPACITY);
  /** Open addressing. A slot is a hash and then its code + 1, or two zeros. */
  #slots: Int32Array;
  #last = -1;

  /** It has room for `expected` values before it must grow. */
  constructor(expected = 0) {
    this.#slots = new Int32Array(2 ** (32 - Math.clz32(Math.max(FIRST_CAPACITY, 4 * expected))));
  }

  /** The code of these bytes, which is new if they are. */
  code(words: DataView, start: number, length: number): number {
    // A value often repeats the last, and another version of a column mostly has them in the same
    // order. Guessing so spares a look-up that would miss the processor's cache.
    if (this.#last >= 0 && this.#holds(this.#last, words, start, length)) return this.#last;
    const guess = this.#last + 1;
    const isGuessed = guess < this.size && this.#holds(guess, words, start, length);
    this.#last = isGuessed ? guess : this.#lookUp(words, start, length);
    return this.#last;
  }

  /** The code of this text, or -1 if it is new. */
  find(text: string): number {
    const length = toScratch(text);
    const slot = this.#slotOf(hashBytes(scratchWords, 0, length), scratchWords, 0, length);
    return this.#slots[slot + 1] - 1;
  }

  codeText(text: string): number {
    const length = toScratch(text);
    return this.code(scratchWords, 0, length);
  }

  /** Makes the string anew each time, so a caller keeps those that it needs often. */
  text(code: number): string {
    return bufferOf(this.#bytes).toString("utf8", this.#offsets[code], this.#offsets[code + 1]);
  }

  /** The same for all values, by code. */
  texts(): string[] {
    const { bytes, offsets } = this.pack();
    // Slicing a string is several times as fast as decoding each value.
    const canSlice = bytes.length <= LIMITS.textBytes && isAscii(bytes);
    const all = canSlice ? bufferOf(bytes).toString("latin1") : undefined;
    return Array.from(
      { length: this.size },
      (_, code) => all?.slice(offsets[code], offsets[code + 1]) ?? this.text(code),
    );
  }

  /** Orders two values by code point, as C and Python do. */
  compare(a: number, b: number): number {
    const bytes = this.#bytes;
    const offsets = this.#offsets;
    const lengthOfA = offsets[a + 1] - offsets[a];
    const lengthOfB = offsets[b + 1] - offsets[b];
    for (let at = 0; at < lengthOfA && at < lengthOfB; at++) {
      const lead = bytes[offsets[a] + at] - bytes[offsets[b] + at];
      if (lead !== 0) return lead;
    }
    return lengthOfA - lengthOfB;
  }

  pack(): PackedValues {
    const offsets = this.#offsets.subarray(0, this.size + 1);
    return { bytes: this.#bytes.subarray(0, offsets[this.size]), offsets };
  }

  #holds(code: number, words: DataView, start: number, length: number): boolean {
    const own = this.#offsets[code];
    return (
      this.#offsets[code + 1] - own === length &&
      isSameBytes(this.#words, own, words, start, length)
    );
  }

  /** The slot that holds these bytes, or the free one that would. */
  #slotOf(hash: number, words: DataView, start: number, length: number): number {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (hash >>> Math.clz32(mask)) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash && this.#holds(slots[slot + 1] - 1, words, start, length)) break;
    }
    return slot;
  }

  #lookUp(words: DataView, start: number, length: number): number {
    const hash = hashBytes(words, start, length);
    const slots = this.#slots;
    const slot = this.#slotOf(hash, words, start, length);
    if (slots[slot + 1] !== 0) return slots[slot + 1] - 1;
    this.#append(words, start, length);
    slots[slot] = hash;
    slots[slot + 1] = this.size;
    if (4 * this.size > slots.length) this.#rehash();
    return this.size - 1;
  }

  #append(words: DataView, start: number, length: number): void {
    const offset = this.#offsets[this.size];
    if (offset + length > this.#bytes.length) {
      this.#bytes = grow(this.#bytes, offset + length);
      this.#words = wordsOf(this.#bytes);
    }
    if (this.size + 2 > this.#offsets.length) this.#offsets = grow(this.#offsets);
    this.#offsets[++this.size] = copyBytes(words, start, length, this.#words, offset);
  }

  /** A hash's high bits choose its slot, so this reads and writes memory in order. */
  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] >>> Math.clz32(mask)) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}

/** Gives the text's length in bytes. */
function toScratch(text: string): number {
  if (3 * text.length > scratch.length) {
    scratch = Buffer.alloc(6 * text.length);
    scratchWords = wordsOf(scratch);
  }
  return writeText(scratch, 0, text);
}
