import { groupBy } from "@evalkit/core";
import { distance } from "fastest-levenshtein";
import { BigramIndex } from "./bigram-index.ts";

export interface Candidate {
  /** The position of a distinct text in its pool. */
  index: number;
  score: number;
}

interface Shortlist {
  indexes: Int32Array;
  /** How many bigrams each shares with the query. */
  shared: Int32Array;
}

const LEVELS = 256;

/** One side's distinct texts, and the occurrences of each that are still unmatched. */
export class TextPool {
  readonly texts: string[];
  /** Latest first, so that `pop` gives the earliest. */
  readonly #free: number[][];
  readonly #lengths: Int32Array;
  readonly #bigrams: BigramIndex;
  readonly #shortlists = new Map<string, Shortlist>();
  readonly #levels: Int32Array;
  readonly #pruneEvery: number;
  #open: Int32Array;

  constructor(texts: readonly string[]) {
    const occurrences = groupBy(texts.keys(), (position) => texts[position]);
    this.texts = [...occurrences.keys()];
    this.#free = [...occurrences.values()].map((positions) => positions.reverse());
    this.#lengths = Int32Array.from(this.texts, (text) => text.length);
    this.#bigrams = new BigramIndex(this.texts);
    this.#levels = new Int32Array(this.texts.length);
    this.#pruneEvery = Math.ceil(this.texts.length / 8);
    this.#open = Int32Array.from(this.texts.keys());
  }

  hasFree(index: number): boolean {
    return this.#free[index].length > 0;
  }

  /** The characters in the distinct texts that are still free. */
  freeLength(): number {
    return this.#open.reduce((sum, index) => sum + this.#lengths[index], 0);
  }

  /** Uses up the earliest free occurrence of a text, and gives its position. */
  take(index: number): number {
    const position = this.#free[index].pop() as number;
    if (!this.hasFree(index)) {
      const at = this.#open.indexOf(index);
      this.#open = this.#open.copyWithin(at, at + 1).subarray(0, -1);
      if (this.#open.length % this.#pruneEvery === 0)
        this.#bigrams.keepOnly((text) => this.hasFree(text));
    }
    return position;
  }

  /**
   * The free text most like `query` (the earliest of equals), or `incumbent` if none beats it.
   * Only the `breadth` texts that share most bigrams with the query are tried.
   */
  nearest(query: string, incumbent: Candidate, breadth: number): Candidate {
    const { indexes, shared } = this.#shortlistFor(query, breadth);
    let best = incumbent;
    const beats = (score: number, index: number) =>
      score > best.score || (score === best.score && index < best.index);
    for (let at = 0; at < indexes.length; at++) {
      const index = indexes[at];
      const length = this.#lengths[index];
      const longer = Math.max(query.length, length);
      // An edit changes the length by at most one, and spoils at most two bigrams (Ukkonen, 1992).
      const fewestEdits = Math.max(Math.abs(query.length - length), (longer + 1 - shared[at]) / 2);
      if (!this.hasFree(index) || !beats((longer - fewestEdits) / longer, index)) continue;
      const score = (longer - distance(query, this.texts[index])) / longer;
      if (beats(score, index)) best = { index, score };
    }
    return best;
  }

  /** A query comes back when its nearest is taken. Its list serves until half of it is gone. */
  #shortlistFor(query: string, breadth: number): Shortlist {
    const known = this.#shortlists.get(query);
    if (
      known &&
      known.indexes.filter((index) => this.hasFree(index)).length > known.indexes.length / 2
    )
      return known;
    const counts = this.#bigrams.sharedWith(query);
    const indexes = this.#likeliest(query.length, counts, breadth);
    const shortlist = { indexes, shared: indexes.map((index) => counts[index]) };
    if (indexes.length < this.#open.length) this.#shortlists.set(query, shortlist);
    return shortlist;
  }

  /** Free texts by falling share of common bigrams, through a counting sort. */
  #likeliest(length: number, shared: Int32Array, breadth: number): Int32Array {
    const [open, levels, lengths] = [this.#open, this.#levels, this.#lengths];
    const starts = new Int32Array(LEVELS + 2);
    for (let at = 0; at < open.length; at++) {
      const index = open[at];
      // The longer length, without a branch that the processor would guess wrong.
      const excess = lengths[index] - length;
      const longer = lengths[index] - (excess & (excess >> 31));
      const level = LEVELS - (((LEVELS * shared[index]) / (longer + 1)) | 0);
      levels[at] = level;
      starts[level + 1]++;
    }
    for (let level = 1; level < starts.length; level++) starts[level] += starts[level - 1];
    const likeliest = new Int32Array(Math.min(breadth, open.length));
    for (let at = 0; at < open.length; at++) {
      if (starts[levels[at]] < likeliest.length) likeliest[starts[levels[at]]++] = open[at];
    }
    return likeliest;
  }
}
