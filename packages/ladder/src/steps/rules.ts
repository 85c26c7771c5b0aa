import { bareName, type Kind, type Taxonomy } from "@evalkit/mapping/for-mappers";
import { meets, requirementsOf, tagList, tagsIn } from "../knowledge/knowledge.ts";
import type { Term } from "../tagging/lexicon.ts";
import { bySignature, certainTags, type Profile, type Tagger } from "../tagging/tagger.ts";

export interface CompiledRule {
  class: string;
  kind: Kind | undefined;
  requirements: string[][];
  /** Every tag that the rule accounts for. */
  explains: Set<string>;
}

/** A name with more readings than this is too vague for a rule. */
const MOST_READINGS = 256;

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
    return { class: name, kind: taxonomy.kindOf(name), requirements, explains };
  });
}

/**
 * An unknown word in front names a place. Further on, it may change what a point is. So it may
 * just before a name's only meaningful word, if that has several readings: XQ-SP is XQ's setpoint.
 */
function hasUnknownQualifier({ kind, terms }: Profile, tagger: Tagger): boolean {
  const first = terms.findIndex(
    ({ basis, readings }) =>
      basis !== "hint" && readings.flat().some((tag) => !tagger.isNeutral(tag, kind)),
  );
  const isLoneAndVague =
    first > 0 && first === terms.length - 1 && terms[first].readings.length > 1;
  return (
    kind === "point" &&
    terms.slice(isLoneAndVague ? first - 1 : first).some(({ basis }) => basis === "hint")
  );
}

/** Names seldom say a thing twice: after STATIC, SP is a setpoint and not static pressure. */
function likelyReadings({ readings }: Term, terms: readonly Term[]): Term["readings"] {
  const said = certainTags(terms);
  const fresh = readings.filter((reading) => !reading.some((tag) => said.includes(tag)));
  return fresh.length > 0 ? fresh : readings;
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

  function classesFor({ kind, context }: Profile, stated: readonly string[]): string[] {
    const tags = new Set([...stated, ...context]);
    const meaningful = stated.filter((tag) => !tagger.isNeutral(tag, kind));
    const matches = rules.filter(
      (rule) =>
        rule.kind === kind &&
        meets(tags, rule.requirements) &&
        meaningful.every((tag) => rule.explains.has(tag)),
    );
    const most = Math.max(...matches.map(({ requirements }) => requirements.length));
    return matches.flatMap((rule) => (rule.requirements.length === most ? rule.class : []));
  }

  return bySignature((profile) => {
    const { kind, terms, unitTags, objectTags } = profile;
    if (!unitTags || hasUnknownQualifier(profile, tagger)) return undefined;
    let wholeReadings = [[...unitTags, ...objectTags]];
    for (const term of terms.filter(({ basis }) => basis !== "hint")) {
      const usable = likelyReadings(term, terms).filter((reading) =>
        reading.every((tag) => explainable.has(tag) || tagger.isNeutral(tag, kind)),
      );
      wholeReadings = wholeReadings.flatMap((tags) => usable.map((more) => [...tags, ...more]));
      if (wholeReadings.length > MOST_READINGS) return undefined;
    }
    const classes = new Set(wholeReadings.flatMap((tags) => classesFor(profile, tags)));
    return classes.size === 1 ? [...classes][0] : undefined;
  });
}
