import { groupBy } from "@evalkit/core";

interface Posting {
  texts: Int32Array;
  /** Whether `texts` lists those that lack the bigram, which is shorter for a common one. */
  inverted: boolean;
}

/** Each pair of neighbouring characters, the two ends included; a repeat gets a key of its own. */
function bigramsOf(text: string): number[] {
  const seen = new Map<number, number>();
  const keys: number[] = [];
  for (let index = 0; index <= text.length; index++) {
    const bigram = (text.charCodeAt(index - 1) << 16) | text.charCodeAt(index);
    const repeats = seen.get(bigram) ?? 0;
    seen.set(bigram, repeats + 1);
    keys.push(repeats * 2 ** 32 + bigram);
  }
  return keys;
}

function addAt(counts: Int32Array, places: Int32Array, step: number): void {
  for (let at = 0; at < places.length; at++) counts[places[at]] += step;
}

/** Counts the bigrams that a query shares with each of many texts. */
export class BigramIndex {
  readonly #postings = new Map<number, Posting>();
  readonly #shared: Int32Array;

  constructor(texts: readonly string[]) {
    const entries = texts.flatMap((text, index) =>
      bigramsOf(text).map((bigram) => ({ bigram, index })),
    );
    for (const [bigram, holders] of groupBy(entries, (entry) => entry.bigram)) {
      const having = new Set(holders.map(({ index }) => index));
      const inverted = having.size > texts.length / 2;
      const listed = inverted ? [...texts.keys()].filter((index) => !having.has(index)) : having;
      this.#postings.set(bigram, { texts: Int32Array.from(listed), inverted });
    }
    this.#shared = new Int32Array(texts.length);
  }

  /** Stops counting for the other texts, whose counts then mean nothing. */
  keepOnly(isKept: (index: number) => boolean): void {
    for (const posting of this.#postings.values()) posting.texts = posting.texts.filter(isKept);
  }

  /** A count for each text, valid until the next call. */
  sharedWith(query: string): Int32Array {
    const postings = bigramsOf(query)
      .map((bigram) => this.#postings.get(bigram))
      .filter((posting) => posting !== undefined);
    const shared = this.#shared.fill(postings.filter(({ inverted }) => inverted).length);
    for (const { texts, inverted } of postings) addAt(shared, texts, inverted ? -1 : 1);
    return shared;
  }
}
