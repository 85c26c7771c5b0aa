import type * as z from "zod";
import lexicon from "./lexicon.json";
import rules from "./rules.json";
import type { knowledgeSchema } from "./schema.ts";

export type Knowledge = z.infer<typeof knowledgeSchema>;
type Rule = Knowledge["rules"][number];

export const BUILT_IN_KNOWLEDGE: Knowledge = { ...lexicon, ...rules };

/** Ends the tags that a point takes from its equipment, as in `vavRef`. */
export const REF = "Ref";

/** `vav` for `vavRef`. */
export function referredTag(reference: string): string {
  return reference.replace(REF, "");
}

export function tagList(text = ""): string[] {
  return text.split(/\s/).filter((tag) => tag !== "");
}

/** `"a b|c"` as `[[a], [b, c]]`: one tag of each list must be present. */
export function requirementsOf(text: string): string[][] {
  return tagList(text).map((options) => options.split("|"));
}

/** Every tag that a rule mentions. */
export function tagsIn({ tags, may }: Rule): string[] {
  return [...requirementsOf(tags).flat(), ...tagList(may)];
}

export function meets(tags: ReadonlySet<string>, requirements: readonly string[][]): boolean {
  return requirements.every((options) => options.some((tag) => tags.has(tag)));
}
