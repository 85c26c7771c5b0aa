import { columnKey, compareText } from "@evalkit/core";
import { closest } from "fastest-levenshtein";
import { KINDS } from "../entity.ts";
import { shippedBrick } from "./shipped.ts";
import { bareName } from "./taxonomy.ts";

const brick = shippedBrick();

const wordsIn = (name: string) =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Brick's classes for what a person typed, by their current names, the best first. It may be an
 * IRI, an alias or a replaced name, and its words may be cut short, misspelled or in any order.
 */
export function searchClasses(typed: string, kind: string): { name: string; alias?: string }[] {
  const kinds = KINDS.filter((each) => each === columnKey(kind));
  const names = (kinds.length > 0 ? kinds : KINDS).flatMap((each) =>
    brick.specific(brick.namesOf(each)),
  );
  const vocabulary = [...new Set(names.flatMap(wordsIn))];
  const words = wordsIn(bareName(typed)).map((word) =>
    names.some((name) => columnKey(name).includes(word)) ? word : closest(word, vocabulary),
  );
  if (words.length === 0) return [];

  // "on" starts a word of On_Off_Status, and only lies inside one of Zone.
  const looseWords = (name: string) =>
    words.filter((word) => !wordsIn(name).some((own) => own.startsWith(word))).length;
  const rank = (name: string) => (columnKey(name) === words.join("") ? -1 : looseWords(name));
  const matches = names
    .filter((name) => words.every((word) => columnKey(name).includes(word)))
    .sort((a, b) => rank(a) - rank(b) || a.length - b.length || compareText(a, b));
  return [...new Set(matches.map((name) => brick.resolve(name) as string))].map((name) =>
    matches.includes(name)
      ? { name }
      : { name, alias: matches.find((other) => brick.resolve(other) === name) },
  );
}
