import { type Counts, groupBy } from "@evalkit/core";
import type { Taxonomy } from "@evalkit/mapping/for-mappers";
import type { Model } from "@evalkit/runner";
import type { Lexicon } from "../tagging/lexicon.ts";
import { type Profile, signalTags, tagsOf } from "../tagging/profile.ts";
import { namesIn, promptsFor } from "./prompt.ts";
import vetoes from "./vetoes.json";

const UNITS_BY_QUANTITY = new Map(Object.entries(vetoes.units_by_quantity));

/** Whether what is known of an entity rules out a class, given by its current name. */
function isVetoed(name: string, profile: Profile, taxonomy: Taxonomy, lexicon: Lexicon): boolean {
  const { kind } = profile;
  if (taxonomy.kindOf(name) !== kind) return true;
  if (kind === "equipment") return false;
  const signal = signalTags(profile);
  const isUnder = (roots: string[]) => roots.some((root) => taxonomy.lineage(name).has(root));
  const hasUnit = signal.includes("unit");
  if (isUnder(vetoes.on_off)) return hasUnit || signal.includes("analog");

  const units = lexicon.classTags(name).flatMap((tag) => UNITS_BY_QUANTITY.get(tag) ?? []);
  if (units.length === 0) return false;
  if (signal.includes("binary")) return isUnder(vetoes.measurements);
  return hasUnit && !units.some((unit) => signal.includes(unit));
}

export interface Opinion {
  /** Set if both replies put the same real class first, and nothing vetoes it. */
  accepted: string | undefined;
  /** The real classes that the model named and nothing vetoes, best first. */
  proposals: string[];
}

interface ModelContext {
  model: Model;
  taxonomy: Taxonomy;
  lexicon: Lexicon;
  rank(profile: Profile): string[];
}

/** What the step counts, before any question. */
export const MODEL_COUNTS = {
  model_questions: 0,
  model_agreed: 0,
  model_vetoed: 0,
  model_invented_names: 0,
  model_replies_without_class: 0,
};

function questionKey(profile: Profile): string {
  const { kind, location, terms, example } = profile;
  const words = [...location.flat(), ...terms].map(({ word }) => word);
  return [kind, words, tagsOf(profile), example.unit].join("\0");
}

/** Asks about all profiles at once, those with the same words, tags and unit as one question. */
export async function askModel(
  profiles: Iterable<Profile>,
  { model, taxonomy, lexicon, rank }: ModelContext,
): Promise<{ opinions: Map<Profile, Opinion>; counts: Counts }> {
  const questions = [...groupBy(profiles, questionKey).values()];
  const replies = await Promise.all(
    questions.map(([first]) =>
      Promise.all(promptsFor(first, rank(first)).map((prompt) => model(prompt))),
    ),
  );
  const opinions = new Map<Profile, Opinion>();
  const counts = { ...MODEL_COUNTS, model_questions: questions.length };
  for (const [index, sharing] of questions.entries()) {
    const named = replies[index].map((reply) => namesIn(reply).map((n) => taxonomy.resolve(n)));
    const real = named.flat().filter((name) => name !== undefined);
    const proposals = real.filter((name) => !isVetoed(name, sharing[0], taxonomy, lexicon));
    const agreed = named[0][0] === named[1][0] ? named[0][0] : undefined;
    const accepted = proposals.find((name) => name === agreed);
    counts.model_invented_names += named.flat().length - real.length;
    counts.model_replies_without_class += named.filter((names) => names.length === 0).length;
    if (agreed) counts.model_agreed++;
    if (agreed && !accepted) counts.model_vetoed++;
    for (const profile of sharing) opinions.set(profile, { accepted, proposals });
  }
  return { opinions, counts };
}
