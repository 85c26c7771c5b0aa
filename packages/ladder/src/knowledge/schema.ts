import * as z from "zod";

const text = z.string().trim().min(1);
const spellings = z.record(z.string(), z.array(text));

/** Tags are separated by spaces. docs/ladder.md describes each key for users. */
export const knowledgeSchema = z.strictObject({
  /** The words that stand for some tags. `|` separates the readings of an ambiguous word. */
  words: spellings,
  units: spellings,
  object_types: spellings,
  /** What a letter may stand for in a code that the lexicon lacks. */
  initials: z.record(z.string(), text),
  /** Equipment that a point's label names only to say where the point is. */
  hosts: z.array(text),
  /** Tags that change no class. */
  filler: z.array(text),
  /** Words and tags that name a place. */
  places: z.array(text),
  /** Hosts that serve one room, and may be named after it. */
  terminals: z.array(text),
  /** Tags for what a point does with its value. */
  roles: z.array(text),
  /** The other tags that say what a point is, and never where. */
  properties: z.array(text),
  /** The tags that are likelier on the points of each kind of equipment. */
  typical: z.record(z.string(), text),
  /** What the tags of its points suggest about a piece of equipment. */
  evidence: z.array(z.strictObject({ points: text, suggest: text })),
  /** The further tags that a tag in a class's name accounts for. */
  allows: z.record(z.string(), text),
  /** Groups of tags that exclude one another. */
  rivals: z.array(text),
  /** The classes that no rule gives near some equipment or place, both by their tags. */
  excludes: z.array(z.strictObject({ classes: text, near: text })),
  /** All of a rule's `tags` are needed; `a|b` needs either. */
  rules: z.array(z.strictObject({ class: text, tags: text, may: z.string().optional() })),
});
