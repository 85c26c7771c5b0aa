import { firstFew, InputError, isRecord, OutageError, quoted } from "@evalkit/core";
import { tidied } from "./cells.ts";
import { type Answer, type Entity, type Mapping, PERSON, REVIEW } from "./entity.ts";
import { bareName, type Taxonomy } from "./taxonomy/taxonomy.ts";

export const UNANSWERED: Answer = { class: null, step: REVIEW, candidates: [] };
const UNNAMED_STEP = "mapper";

export const MAPPING_KEYS = ["id", "class", "step", "candidates"];

const isText = (value: unknown): boolean => typeof value === "string";

/** Checks the shape of a record that stands at `place`. */
export function mappingOf(record: unknown, place: string): Mapping {
  const refuse = (fault: string): never => {
    throw new InputError(
      `${place}: ${fault}`,
      'A mapping is {"id": "…", "class": "…" or null, "step": "…", "candidates": ["…"]}, the last two optional.',
    );
  };
  if (!isRecord(record)) return refuse("the mapping is not an object");
  const { id, step, candidates } = record;
  if (!isText(id) && !Number.isSafeInteger(id)) refuse("id is missing, or is not text");
  if (!isText(record.class ?? "")) refuse("class is not text");
  if (!isText(step ?? "")) refuse("step is not text");
  // With no class it is a review, unless the class came under another name.
  const stray =
    "class" in record ? undefined : Object.keys(record).find((key) => !MAPPING_KEYS.includes(key));
  if (stray !== undefined) refuse(`it has ${quoted(stray)}, but no class`);
  if (candidates != null && !(Array.isArray(candidates) && candidates.every(isText))) {
    refuse("candidates is not a list of class names");
  }
  return { ...record, id: tidied(String(id)) };
}

function answerOf(mapping: Mapping): Answer {
  const classes = (mapping.class ?? "").split("|").map(bareName).filter(Boolean);
  const step = tidied(mapping.step ?? "").toLowerCase() || UNNAMED_STEP;
  const candidates = (mapping.candidates ?? []).map(bareName);
  if (step === PERSON) return { ...UNANSWERED, candidates, confirmed: classes };
  // A class that was sent for review is a proposal, never an accepted answer.
  if (step === REVIEW || classes.length === 0) {
    return { ...UNANSWERED, candidates: [...new Set([...classes, ...candidates])] };
  }
  const [name, ...also] = classes;
  return { class: name, step, candidates, ...(also.length > 0 && { also }) };
}

/** The classes that an answer accepts, as they were spelled. */
export function classesOf({ class: name, also = [] }: Answer): string[] {
  return name === null ? [] : [name, ...also];
}

/** A mapper that answers `Point` has not decided, so its answer is a review. */
export function withoutRoots(answer: Answer, taxonomy: Taxonomy): Answer {
  if (answer.class === null || !(answer.also || taxonomy.isRoot(answer.class))) return answer;
  const [name, ...also] = taxonomy.specific(classesOf(answer));
  if (name === undefined) return { ...UNANSWERED, candidates: answer.candidates };
  return { ...answer, class: name, also };
}

/**
 * One answer for each entity, in their order, from `{id, class, step, candidates}` records.
 * An absent id is review; an unknown or repeated one is refused. `origin` names the records.
 */
export function checkAnswers(
  entities: readonly Entity[],
  records: readonly unknown[],
  origin: string,
  placeOfRecord = (index: number): string => `${origin}, mapping ${index + 1}`,
): Answer[] {
  const positions = new Map(entities.map(({ id }, position) => [id, position]));
  const answers = entities.map(() => UNANSWERED);
  const unknown: { id: string; index: number }[] = [];
  for (const [index, record] of records.entries()) {
    const mapping = mappingOf(record, placeOfRecord(index));
    const position = positions.get(mapping.id);
    if (position === undefined) unknown.push({ id: mapping.id, index });
    else if (answers[position] === UNANSWERED) answers[position] = answerOf(mapping);
    else {
      throw new InputError(
        `${placeOfRecord(index)}: id ${quoted(mapping.id)} is answered twice`,
        "Give each id one answer, and put other classes under candidates.",
      );
    }
  }
  if (unknown.length > 0) {
    throw new InputError(
      `${placeOfRecord(unknown[0].index)}: the site has no id ${firstFew(unknown.map(({ id }) => quoted(id)))}`,
      `Its ids look like ${quoted(entities[0].id)}. Check that --site and --seed are those that ${origin} answers.`,
    );
  }
  return answers;
}

/** A program's answer of the wrong shape is an outage, where a file's is the user's mistake. */
export function checkMappings(answer: unknown, request: object, name: string): void {
  const breach = `${name} broke the protocol`;
  if (!Array.isArray(answer)) throw new OutageError(`${breach}: its mappings are not a list`);
  try {
    checkAnswers((request as { entities: Entity[] }).entities, answer, name);
  } catch (error) {
    throw error instanceof InputError ? new OutageError(`${breach}: ${error.message}`) : error;
  }
}
