import { NearIndex, type Neighbour } from "../text/near-index.ts";
import { withoutAccents } from "../text/spelling.ts";

export interface Entry {
  name: string;
  /** Each kind of code has the same place in every entry of a vocabulary. */
  codes: string[];
  aliases: string[];
}

export interface VocabularySource {
  entries: Entry[];
  /** Column names that suggest this vocabulary. */
  header: RegExp;
  /** Whether it lists nearly every real value. If not, an unlisted value may well be right. */
  complete: boolean;
  /** How to write a column that has no convention of its own. */
  standardForm: "name" | "code";
  /** Words before a name that do not change what it names. */
  title?: RegExp;
}

/** Equal for spellings that differ only in case, accents and punctuation. */
export function lookupKey(text: string): string {
  return withoutAccents(text)
    .toLowerCase()
    .replace(/[.'’]/g, "")
    .replaceAll("&", "and")
    .replace(/[\s,()-]+/g, " ")
    .trim();
}

export class Vocabulary {
  readonly source: VocabularySource;
  /** Null where two entries claim a spelling. */
  readonly #entries = new Map<string, Entry | null>();
  #index: NearIndex | undefined;

  constructor(source: VocabularySource) {
    this.source = source;
    for (const entry of source.entries) {
      for (const alias of entry.aliases) this.#claim(lookupKey(alias), entry);
    }
    // An entry's own name or code outranks another's alias.
    const own = source.entries.flatMap((entry) =>
      [entry.name, ...entry.codes].map((spelling) => [lookupKey(spelling), entry] as const),
    );
    for (const [key] of own) this.#entries.delete(key);
    for (const [key, entry] of own) this.#claim(key, entry);
  }

  /** The entry that a value names: null if it could name two, undefined if none. */
  find(value: string): Entry | null | undefined {
    const key = lookupKey(value);
    if (this.#entries.has(key) || !this.source.title) return this.#entries.get(key);
    return this.#entries.get(key.replace(this.source.title, ""));
  }

  /** The spellings, in lower case, that a value may be a typo of. */
  near(value: string): Neighbour[] {
    this.#index ??= new NearIndex([...this.#entries.keys()]);
    return this.#index.near(lookupKey(value)).filter(({ text }) => this.#entries.get(text));
  }

  #claim(key: string, entry: Entry): void {
    const isFree = !this.#entries.has(key) || this.#entries.get(key) === entry;
    this.#entries.set(key, isFree ? entry : null);
  }
}
