import { groupBy, memoized } from "@evalkit/core";
import {
  type Entity,
  equipmentByName,
  type Kind,
  type Taxonomy,
} from "@evalkit/mapping/for-mappers";
import { type Knowledge, meets, REF, requirementsOf, tagList } from "../knowledge/knowledge.ts";
import { bySpelling, Lexicon, spellingKey, type Term } from "./lexicon.ts";
import { maskNumbers, wordsOf } from "./words.ts";

/** What the steps know of an entity. Entities that look alike share one profile, and one answer. */
export interface Profile {
  kind: Kind;
  /** The label, with numbers as `#`. */
  pattern: string;
  /** The words of the label and the description, in order. */
  terms: readonly Term[];
  /** Tags from the unit; undefined if the unit is unknown. */
  unitTags: readonly string[] | undefined;
  objectTags: readonly string[];
  /** From a point's equipment (`vavRef`), or from the points of a piece of equipment. */
  context: readonly string[];
  /** The same for profiles that differ only in words of which nothing is known. */
  signature: string;
  /** The first entity that has it. */
  example: Entity;
}

/** The tags that are beyond doubt. */
export function certainTags(terms: readonly Term[]): string[] {
  return terms.flatMap(({ basis, readings }) =>
    basis !== "hint" && readings.length === 1 ? readings[0] : [],
  );
}

/** All of a profile's certain tags, in one order. */
export function tagsOf({ terms, unitTags = [], objectTags, context }: Profile): string[] {
  return [...new Set([...certainTags(terms), ...unitTags, ...objectTags, ...context])].sort();
}

/** The label's words, less those that the description spells out, and then the description's. */
function mergedWords(label: string[], description: string[]): string[] {
  const isSpelledOut = (word: string) =>
    description.some((full) => full === word || (word.length > 2 && full.startsWith(word)));
  return [...label.filter((word) => !isSpelledOut(word)), ...description];
}

/** The last word counts even if unknown, since it may be read as initials. */
function signatureOf(
  { word, readings, basis }: Term,
  index: number,
  terms: readonly Term[],
): string {
  return basis === "hint" && index < terms.length - 1
    ? `?${readings.join("|")}`
    : `${basis} ${word}`;
}

/** Computes once for each signature. */
export function bySignature<T>(compute: (profile: Profile) => T): (profile: Profile) => T {
  const answers = new Map<string, T>();
  return (profile) => {
    if (!answers.has(profile.signature)) answers.set(profile.signature, compute(profile));
    return answers.get(profile.signature) as T;
  };
}

export class Tagger {
  readonly lexicon: Lexicon;
  readonly knowledge: Knowledge;
  readonly #units: Map<string, string[]>;
  readonly #objectTypes: Map<string, string[]>;
  readonly #profiles = new Map<string, Profile>();

  constructor(knowledge: Knowledge, taxonomy: Taxonomy) {
    const classNames = [...taxonomy.namesOf("point"), ...taxonomy.namesOf("equipment")];
    this.knowledge = knowledge;
    this.lexicon = new Lexicon(knowledge, classNames);
    this.#units = bySpelling(knowledge.units);
    this.#objectTypes = bySpelling(knowledge.object_types);
  }

  /** Whether a tag leaves the class of an entity of this kind as it is. */
  isNeutral(tag: string, kind: Kind): boolean {
    const { filler, hosts } = this.knowledge;
    return filler.includes(tag) || (kind === "point" && hosts.includes(tag));
  }

  /** A profile for each entity of one site. */
  profiles(entities: readonly Entity[]): Profile[] {
    const equipment = equipmentByName(entities);
    const references = memoized((name: string) =>
      this.#references(maskNumbers(equipment.get(name)?.label ?? name)),
    );
    const points = entities.map((entity) =>
      entity.kind === "point" ? this.#profile(entity, references(entity.equipment)) : undefined,
    );
    const owned = groupBy(entities.keys(), (index) => equipment.get(entities[index].equipment));
    return entities.map((entity, index) => {
      if (points[index]) return points[index];
      const own = (owned.get(entity) ?? []).flatMap((member) => points[member] ?? []);
      return this.#profile(entity, this.#suggested(own));
    });
  }

  readonly #references = memoized((pattern: string): string[] =>
    certainTags(this.lexicon.terms(wordsOf(pattern))).map((tag) => tag + REF),
  );

  readonly #unitTags = memoized((unit: string): string[] | undefined => {
    const tags = spellingKey(unit) === "" ? [] : this.#units.get(spellingKey(unit));
    return tags?.length && tags[0] !== "binary" ? [...tags, "unit"] : tags;
  });

  readonly #objectTags = memoized((type: string) => this.#objectTypes.get(spellingKey(type)) ?? []);

  readonly #likelyTags = bySignature((point): string[] => [
    ...tagsOf(point),
    ...point.terms.flatMap(({ basis, readings }) => (basis === "known" ? readings.flat() : [])),
  ]);

  #suggested(points: Profile[]): string[] {
    const tags = new Set<string>();
    for (const point of points) for (const tag of this.#likelyTags(point)) tags.add(tag);
    return this.knowledge.evidence.flatMap(({ points: needed, suggest }) =>
      meets(tags, requirementsOf(needed)) ? tagList(suggest) : [],
    );
  }

  #profile(entity: Entity, context: string[]): Profile {
    const { kind, unit, object_type } = entity;
    const [pattern, description] = [maskNumbers(entity.label), maskNumbers(entity.description)];
    const key = [kind, pattern, description, unit, object_type, context].join("\0");
    let profile = this.#profiles.get(key);
    if (profile) return profile;

    const terms = this.lexicon.terms(mergedWords(wordsOf(pattern), wordsOf(description)));
    const hosts = certainTags(terms).filter((tag) => this.knowledge.hosts.includes(tag));
    profile = {
      kind,
      pattern,
      terms,
      unitTags: this.#unitTags(unit),
      objectTags: this.#objectTags(object_type),
      context: kind === "point" ? [...context, ...hosts.map((tag) => tag + REF)] : context,
      signature: [kind, unit, object_type, context, terms.map(signatureOf)].join("\0"),
      example: entity,
    };
    this.#profiles.set(key, profile);
    return profile;
  }
}
