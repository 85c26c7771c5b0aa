import {
  findColumn,
  firstFew,
  InputError,
  isRecord,
  openTable,
  placeOf,
  quoted,
  requireColumns,
  type Source,
} from "@evalkit/core";
import { classList, optionalCell, tidied } from "./cells.ts";
import { type Answer, type Entity, type Mapping, REVIEW } from "./entity.ts";
import { bareName } from "./taxonomy/taxonomy.ts";

const UNANSWERED: Answer = { class: null, step: REVIEW, candidates: [] };
const UNNAMED_STEP = "mapper";

const KEYS = ["id", "class", "step", "candidates"];

const isText = (value: unknown): boolean => typeof value === "string";

function mappingOf(record: unknown, place: string): Mapping {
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
    "class" in record ? undefined : Object.keys(record).find((key) => !KEYS.includes(key));
  if (stray !== undefined) refuse(`it has ${quoted(stray)}, but no class`);
  if (candidates != null && !(Array.isArray(candidates) && candidates.every(isText))) {
    refuse("candidates is not a list of class names");
  }
  return { ...record, id: tidied(String(id)) };
}

function answerOf(mapping: Mapping): Answer {
  const name = bareName(mapping.class ?? "");
  const step = tidied(mapping.step ?? "").toLowerCase() || UNNAMED_STEP;
  const candidates = (mapping.candidates ?? []).map(bareName);
  if (name === "") return { ...UNANSWERED, candidates };
  if (step !== REVIEW) return { class: name, step, candidates };
  // A class that was sent for review is a proposal, never an accepted answer.
  return { ...UNANSWERED, candidates: [...new Set([name, ...candidates])] };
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

/** Reads a table of `id,class,step,candidates`. */
export function readPredictions(source: Source, entities: readonly Entity[]): Answer[] {
  const table = openTable(source, { known: KEYS });
  const [id, name] = requireColumns(table, ["id", "class"]);
  const [step, candidates] = ["step", "candidates"].map((column) => findColumn(table, column));
  const records: Mapping[] = [];
  const lines: number[] = [];
  table.scan((cells, line) => {
    lines.push(line);
    records.push({
      id: cells[id],
      class: optionalCell(cells, name),
      step: optionalCell(cells, step),
      candidates: classList(optionalCell(cells, candidates)),
    });
  });
  return checkAnswers(entities, records, source.name, (index) => placeOf(table, lines[index]));
}
