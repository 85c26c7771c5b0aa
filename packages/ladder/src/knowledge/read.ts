import type { Source } from "@evalkit/core";
import { readDocument } from "@evalkit/core/documents";
import { requireClass, type Taxonomy } from "@evalkit/mapping";
import * as z from "zod";
import { BUILT_IN_KNOWLEDGE, type Knowledge } from "./knowledge.ts";

const text = z.string().trim().min(1);
const spellings = z.record(z.string(), z.array(text));
const schema = z
  .strictObject({
    words: spellings,
    units: spellings,
    object_types: spellings,
    initials: z.record(z.string(), text),
    hosts: z.array(text),
    filler: z.array(text),
    typical: z.record(z.string(), text),
    evidence: z.array(z.strictObject({ points: text, suggest: text })),
    allows: z.record(z.string(), text),
    rules: z.array(z.strictObject({ class: text, tags: text, may: z.string().optional() })),
  })
  .partial();

/** Reads a `--rules` file. Each key that it has replaces the built-in one. */
export function readKnowledge(source: Source, taxonomy: Taxonomy): Knowledge {
  const given = readDocument(schema, source, "docs/mapping.md describes the rules file.");
  for (const [index, rule] of (given.rules ?? []).entries()) {
    requireClass(taxonomy, rule.class, `${source.name}, rule ${index + 1}`);
  }
  return { ...BUILT_IN_KNOWLEDGE, ...given };
}
