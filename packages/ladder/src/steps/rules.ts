import { bareName, type Kind, type Taxonomy } from "@evalkit/mapping/for-mappers";
import { meets, requirementsOf, tagList, tagsIn } from "../knowledge/knowledge.ts";
import { bySignature, type Profile, signalTags } from "../tagging/profile.ts";
import type { Tagger } from "../tagging/tagger.ts";
import { certainTags, isUnknown, possibleTags, type Term } from "../tagging/terms.ts";
import { Doubts } from "./doubts.ts";

export interface CompiledRule {
  class: string;
  kind: Kind | undefined;
  requirements: string[][];
  /** The tags in its class's name. */
  named: string[];
  /** Every tag that the rule accounts for. */
  explains: Set<string>;
}

/** A name with more readings than this is too vague for a rule. */
const MOST_READINGS = 256;
/** A shorter unknown code is taken for a wing, a room or part of an id. */
const SHORTEST_WORD = { point: 3, equipment: 4 };

/** The rules whose class this version of Brick has. */
export function compileRules({ knowledge, lexicon }: Tagger, taxonomy: Taxonomy): CompiledRule[] {
  const allows = new Map(Object.entries(knowledge.allows));
  return knowledge.rules.flatMap((rule) => {
    const name = taxonomy.resolve(rule.class);
    if (name === undefined) return [];
    const requirements = requirementsOf(rule.tags);
    const named = lexicon.classTags(bareName(rule.class));
    const allowed = named.flatMap((tag) => tagList(allows.get(tag)));
    const explains = new Set([...named, ...allowed, ...tagsIn(rule)]);
    return { class: name, kind: taxonomy.kindOf(name), requirements, named, explains };
  });
}

/** An unknown word in front names a place. After a meaningful word, it may change what a point is. */
function hasUnknownQualifier(terms: readonly Term[], meaningful: readonly Term[]): boolean {
  return terms.slice(terms.indexOf(meaningful[0])).some(isUnknown);
}

/**
 * Whether an unknown word may change what an entity is. Once a point's location is given, any may,
 * as in `AHU-1 Soll OAT`. The last word of equipment may be the thing itself: `Boiler 1 Burner`.
 */
function hasUnreadWord({ kind, location, terms }: Profile, tagger: Tagger): boolean {
  const isUnread = (term: Term) =>
    isUnknown(term) && term.word.length >= SHORTEST_WORD[kind] && !tagger.segments.isPlace(term);
  if (kind === "point") return location.length > 0 && terms.some(isUnread);
  const stated = certainTags([...location.flat(), ...terms]);
  return terms.slice(-1).some(isUnread) && !stated.every((tag) => tagger.isNeutral(tag, kind));
}

/**
 * A name that is one ambiguous word, as SAF is a flow or a fan, needs a unit or an input to settle
 * it. Even then an unknown word before it may be its subject: XQ-SP is XQ's setpoint.
 */
function isVague(terms: readonly Term[], meaningful: readonly Term[], signals: string[]): boolean {
  if (meaningful.length !== 1 || meaningful[0].readings.length === 1) return false;
  const isMeasured = signals.includes("unit") || signals.includes("sensor");
  return !isMeasured || terms[terms.indexOf(meaningful[0]) - 1]?.basis === "hint";
}

/** What a rule takes for granted, as that a duct is a supply duct, or that `CW` is chilled water. */
function assumedTags({ requirements, named }: CompiledRule, stated: readonly string[]): string[] {
  return requirements.flatMap((options) =>
    options.some((tag) => stated.includes(tag))
      ? options.filter((tag) => named.includes(tag) && !stated.includes(tag))
      : options,
  );
}

/**
 * Gives a class when a rule has all its tags and accounts for every other tag. It abstains if
 * two readings of the name, or two equally demanding rules, lead to different classes.
 */
export function ruleStep(
  rules: readonly CompiledRule[],
  tagger: Tagger,
): (profile: Profile) => string | undefined {
  const explainable = new Set(rules.flatMap(({ explains }) => [...explains]));
  const doubts = new Doubts(tagger.knowledge);

  /** The most demanding rules that fit one reading. */
  function rulesForTags({ kind, context }: Profile, stated: readonly string[]): CompiledRule[] {
    const tags = new Set([...stated, ...context]);
    const meaningful = stated.filter((tag) => !tagger.isNeutral(tag, kind));
    const matches = rules.filter(
      (rule) =>
        rule.kind === kind &&
        meets(tags, rule.requirements) &&
        meaningful.every((tag) => rule.explains.has(tag)),
    );
    const most = Math.max(...matches.map(({ requirements }) => requirements.length));
    return matches.filter(({ requirements }) => requirements.length === most);
  }

  /** The rules that fit any reading of some words. */
  function rulesForTerms(profile: Profile, terms: readonly Term[]): CompiledRule[] {
    const isNeutral = (tag: string) => tagger.isNeutral(tag, profile.kind);
    const meaningful = terms.filter((term) => !possibleTags([term]).every(isNeutral));
    const isUnclear =
      hasUnknownQualifier(terms, meaningful) || isVague(terms, meaningful, signalTags(profile));
    if (profile.kind === "point" && isUnclear) return [];

    let wholeReadings = [signalTags(profile)];
    for (const term of terms.filter((each) => !isUnknown(each))) {
      const usable = term.readings.filter((reading) =>
        reading.every((tag) => explainable.has(tag) || isNeutral(tag)),
      );
      wholeReadings = wholeReadings.flatMap((tags) => usable.map((more) => [...tags, ...more]));
      if (wholeReadings.length > MOST_READINGS) return [];
    }
    return wholeReadings.flatMap((tags) => rulesForTags(profile, tags));
  }

  /** Alone, the description is of something else, as `space temp` is where `SAT` is the name. */
  function isDescribedOtherwise(rule: CompiledRule, profile: Profile): boolean {
    if (profile.described.length === 0) return false;
    const isForeign = (tag: string) =>
      !rule.named.includes(tag) && !tagger.segments.isProperty(tag);
    const others = rulesForTerms(profile, profile.described);
    return others.length > 0 && others.every(({ named }) => named.some(isForeign));
  }

  function isInDoubt(rule: CompiledRule, profile: Profile, terms: readonly Term[]): boolean {
    const assumed = assumedTags(rule, [...certainTags(terms), ...signalTags(profile)]);
    return (
      doubts.hasRival(assumed, [...profile.surroundings, ...possibleTags(terms)]) ||
      doubts.isExcluded(rule.named, profile.surroundings) ||
      isDescribedOtherwise(rule, profile)
    );
  }

  const classOf = bySignature((profile) => {
    if (!profile.unitTags || !profile.objectTags) return undefined;
    // In `EF-1 Chiller Plant`, what precedes the number is the equipment itself, and no location.
    const mostDropped =
      profile.kind === "point" || profile.isDelimited ? profile.location.length : 0;
    // The whole path first, since `CHW/Supply Temp` needs it. Then less and less of the location.
    for (let outer = 0; outer <= mostDropped; outer++) {
      const terms = [...profile.location.slice(outer).flat(), ...profile.terms];
      const matches = rulesForTerms(profile, terms);
      if (matches.length === 0) continue;
      const isClear = matches.every(
        (rule) => rule.class === matches[0].class && !isInDoubt(rule, profile, terms),
      );
      return isClear ? matches[0].class : undefined;
    }
    return undefined;
  });
  // A signature does not tell one unknown word from another.
  return (profile) => (hasUnreadWord(profile, tagger) ? undefined : classOf(profile));
}
