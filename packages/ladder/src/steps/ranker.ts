import { groupBy, memoized } from "@evalkit/core";
import type { Kind, Taxonomy } from "@evalkit/mapping";
import type { Term } from "../tagging/lexicon.ts";
import { type Profile, REF, type Tagger } from "../tagging/tagger.ts";
import type { CompiledRule } from "./rules.ts";

/** As many as a model is shown. A review proposes the first three. */
const SHORTLIST = 10;

const TRUST = { known: 1, guess: 0.8, hint: 0.4, signal: 0.8, context: 0.3 };
/** How much less a word counts for each word after it: names run from the place to the point. */
const FADE = 0.85;
/** The cost of a tag in a class's name that nothing in the entity supports. */
const UNSUPPORTED = 0.6;
/** Brick spells these out, and people leave them unsaid. */
const IMPLICIT = new Set(["sensor", "air", "level", "target", "equipment", "parameter", "limit"]);
const IMPLICIT_DISCOUNT = 0.15;
/** The head start of a class that is common enough to have a rule, most for the first rule. */
const COMMON = 0.3;
const ROLES_OF_SIGNAL = new Map([
  ["binary", ["status", "cmd", "alarm"]],
  ["writable", ["sp", "cmd", "sensor", "status"]],
]);

interface Clue {
  readings: Term["readings"];
  weight: number;
}

function cluesOf({ terms, unitTags = [], objectTags, context }: Profile, tagger: Tagger): Clue[] {
  const last = terms.at(-1);
  const clue = (tags: readonly string[], weight: number) => ({
    readings: tags.map((tag) => [tag]),
    weight,
  });
  return [
    ...terms.map(({ readings, basis }, index) => ({
      readings,
      weight: TRUST[basis] * FADE ** Math.min(4, terms.length - 1 - index),
    })),
    ...(last ? tagger.lexicon.initialsOf(last) : []).map(({ readings }) => ({
      readings,
      weight: TRUST.hint,
    })),
    ...[...unitTags, ...objectTags]
      .filter((tag) => tag !== "unit")
      .map((tag) => clue(ROLES_OF_SIGNAL.get(tag) ?? [tag], TRUST.signal)),
    ...context.map((tag) => clue([tag.replace(REF, "")], TRUST.context)),
  ].filter(({ readings }) => readings.length > 0);
}

/** A tag that a stronger clue has settled adds nothing more. */
function withoutRepeats(clues: Clue[]): Clue[] {
  const settled = new Set<string>();
  return clues
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ readings, weight }) => {
      const fresh = readings.map((reading) => reading.filter((tag) => !settled.has(tag)));
      if (fresh.length === 1) for (const tag of fresh[0]) settled.add(tag);
      return { readings: fresh, weight };
    });
}

/** The classes with the highest scores, which it uses up. A class may have several names. */
function shortlist(scores: Float64Array, classes: readonly string[]): string[] {
  const best = new Set<string>();
  for (let taken = 0; taken < scores.length && best.size < SHORTLIST; taken++) {
    let top = 0;
    for (let index = 1; index < scores.length; index++)
      if (scores[index] > scores[top]) top = index;
    best.add(classes[top]);
    scores[top] = -Infinity;
  }
  return [...best];
}

/** Ranks the classes of one kind by how well one of their names fits the clues. */
function rankerOfKind(kind: Kind, tagger: Tagger, taxonomy: Taxonomy, common: string[]) {
  const names = taxonomy.namesOf(kind);
  const classes = names.map((name) => taxonomy.resolve(name) as string);
  const tags = names.map(tagger.lexicon.classTags);
  const uses = tags.flatMap((own, index) => own.map((tag) => ({ tag, index })));
  const namesWith = groupBy(uses, ({ tag }) => tag);
  const cost = (tag: string) => UNSUPPORTED * (IMPLICIT.has(tag) ? IMPLICIT_DISCOUNT : 1);
  const priors = Float64Array.from(classes, (name, index) => {
    const place = common.indexOf(name);
    const headStart = place < 0 ? 0 : COMMON * (2 - place / common.length);
    return headStart - tags[index].reduce((sum, tag) => sum + cost(tag), 0);
  });

  const [fits, bestFits] = [priors.slice(), priors.slice()];
  return (clues: Clue[]): string[] => {
    const scores = priors.slice();
    for (const { readings, weight } of withoutRepeats(clues)) {
      bestFits.fill(0);
      for (const reading of readings) {
        fits.fill(0);
        for (const tag of reading) {
          const worth = weight * (1 + cost(tag));
          for (const { index } of namesWith.get(tag) ?? []) {
            fits[index] += worth;
            // A word means one thing at a time, so only its best reading counts for each name.
            scores[index] += Math.max(0, fits[index] - bestFits[index]);
            bestFits[index] = Math.max(fits[index], bestFits[index]);
          }
        }
      }
    }
    return shortlist(scores, classes);
  };
}

/** The likeliest classes for a profile, best first. It knows no site, only Brick's names. */
export function ranker(
  rules: readonly CompiledRule[],
  tagger: Tagger,
  taxonomy: Taxonomy,
): (profile: Profile) => string[] {
  const common = rules.map((rule) => rule.class);
  const rankers = memoized((kind: Kind) => rankerOfKind(kind, tagger, taxonomy, common));
  return memoized((profile) => rankers(profile.kind)(cluesOf(profile, tagger)));
}
