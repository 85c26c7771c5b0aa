import { groupBy, memoized } from "@evalkit/core";
import type { Term } from "../tagging/lexicon.ts";
import type { Profile, Tagger } from "../tagging/tagger.ts";

/** The least cosine at which two names are taken to mean the same. */
const CLOSE = 0.7;
const WEIGHTS = {
  known: 2,
  unknown: 1,
  last: 2,
  context: 0.3,
};
const SIGNALS = ["binary", "analog", "enum"];

/** A profile as memory compares it. */
interface Likeness {
  /** Only names with the same meaningful tags are ever close: "supply" never matches "return". */
  meaning: string;
  /** Words with their weights, of length one. */
  features: Map<string, number>;
}

export interface Neighbour {
  index: number;
  closeness: number;
}

function meaningOf({ readings, basis }: Term): string[] {
  if (basis === "hint") return [];
  return readings.length === 1 ? [...readings[0]] : [readings.join("|")];
}

function likenessOf({ kind, terms, context }: Profile, tagger: Tagger): Likeness {
  const features = new Map(context.map((tag) => [tag, WEIGHTS.context]));
  const meaning = new Set<string>();
  for (const [index, term] of terms.entries()) {
    const tags = meaningOf(term).filter((tag) => !tagger.isNeutral(tag, kind));
    for (const tag of tags) {
      meaning.add(tag);
      features.set(tag, WEIGHTS.known);
    }
    if (tags.length > 0) continue;
    features.set(`=${term.word}`, index === terms.length - 1 ? WEIGHTS.last : WEIGHTS.unknown);
  }
  const length = Math.hypot(...features.values());
  for (const [feature, weight] of features) features.set(feature, weight / length);
  return { meaning: [kind, ...[...meaning].sort()].join(" "), features };
}

/** Units and kinds of value that are known on both sides must be the same. */
function signalsAgree(a: Profile, b: Profile): boolean {
  const signal = ({ objectTags }: Profile) => objectTags.find((tag) => SIGNALS.includes(tag));
  const unit = ({ unitTags, example }: Profile) => unitTags?.join() ?? example.unit;
  return [signal, unit].every((of) => !of(a) || !of(b) || of(a) === of(b));
}

export type NeighbourFinder = (among: readonly Profile[]) => (profile: Profile) => Neighbour[];

export function neighbourFinder(tagger: Tagger): NeighbourFinder {
  const likeness = memoized((profile: Profile) => likenessOf(profile, tagger));
  return (among) => {
    const blocks = groupBy(among.keys(), (index) => likeness(among[index]).meaning);
    return (profile) => {
      const { meaning, features } = likeness(profile);
      return (blocks.get(meaning) ?? []).flatMap((index) => {
        const theirs = likeness(among[index]).features;
        let closeness = 0;
        for (const [feature, weight] of features) closeness += weight * (theirs.get(feature) ?? 0);
        return closeness >= CLOSE && signalsAgree(profile, among[index])
          ? { index, closeness }
          : [];
      });
    };
  };
}
