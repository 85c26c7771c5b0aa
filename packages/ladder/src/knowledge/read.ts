import { InputError, quoted, type Source } from "@evalkit/core";
import { readDocument } from "@evalkit/core/documents";
import { requireClass, type Taxonomy } from "@evalkit/mapping/for-mappers";
import { Lexicon } from "../tagging/lexicon.ts";
import { BUILT_IN_KNOWLEDGE, type Knowledge, REF, tagList, tagsIn } from "./knowledge.ts";
import { knowledgeSchema } from "./schema.ts";

/** A rule that waits for `temperature`, where names are tagged `temp`, would never fire. */
function requireTag(lexicon: Lexicon, tag: string, place: string): void {
  const readings = lexicon.terms([tag.toLowerCase()]).flatMap((term) => term.readings);
  if (tag.endsWith(REF) || readings.flat().includes(tag)) return;
  throw new InputError(
    `${place}: no name is ever tagged ${quoted(tag)}`,
    `Write ${quoted(readings[0].join(" "))}.`,
  );
}

/** Reads a `--rules` file. Each key that it has replaces the built-in one. */
export function readKnowledge(source: Source, taxonomy: Taxonomy): Knowledge {
  const given = readDocument(
    knowledgeSchema.partial(),
    source,
    "docs/ladder.md describes the rules file.",
  );
  const knowledge = { ...BUILT_IN_KNOWLEDGE, ...given };
  const lexicon = new Lexicon(knowledge, []);
  const signals = Object.keys({ ...knowledge.units, ...knowledge.object_types }).flatMap(tagList);
  for (const [index, rule] of (given.rules ?? []).entries()) {
    const place = `${source.name}, rule ${index + 1}`;
    requireClass(taxonomy, rule.class, place);
    for (const tag of tagsIn(rule)) {
      if (!signals.includes(tag)) requireTag(lexicon, tag, place);
    }
  }
  return knowledge;
}
