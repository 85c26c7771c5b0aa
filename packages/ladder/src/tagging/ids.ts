// Names that only identify a point, and say nothing of what it is.
import { frequencies, groupBy } from "@evalkit/core";
import type { Entity } from "@evalkit/mapping/for-mappers";
import type { Lexicon } from "./lexicon.ts";
import { isUnknown, type Term } from "./terms.ts";
import { HEX_ID, maskNumbers, wordsOf } from "./words.ts";

/** Nobody runs this many unknown words and numbers together. */
const SCRAPS_OF_AN_ID = { words: 3, withNumbers: 6 };
/** A shorter word turns up in random letters by chance. */
const SHORTEST_SURE_WORD = 4;
/** In a smaller site, most points may well be of one kind. */
const FEWEST_SERIALS = 20;
const LAST_NUMBER = new RegExp(`(?:${HEX_ID.source}|(?<!\\d)\\d+)$`);
const ENDS_IN_HEX_ID = new RegExp(`(?:${HEX_ID.source})\\W*$`);
const HEX_WORD = /(?<![a-z\d])[a-f\d]+(?![a-z\d])/gi;

export const endsInHexId = (label: string): boolean => ENDS_IN_HEX_ID.test(label);

/** Whether a label ends in a UUID, a hash or random letters. `name` is what was read there. */
export function isRandom(label: string, name: readonly Term[], lexicon: Lexicon): boolean {
  const known = name.filter(({ basis }) => basis === "known");
  if (known.some(({ word }) => word.length >= SHORTEST_SURE_WORD)) return false;
  if (known.length === 0 && endsInHexId(label)) return true;
  const lastStep =
    maskNumbers(label)
      .split(/[^\p{L}#_-]/u)
      .at(-1) ?? "";
  return lastStep.split(/[_-]/).some((run) => {
    const words = lexicon.terms(wordsOf(run)).filter(isUnknown).length;
    const numbers = run.split("#").length - 1;
    return words >= SCRAPS_OF_AN_ID.words && words + numbers >= SCRAPS_OF_AN_ID.withNumbers;
  });
}

/** A label without its numbers, even short hexadecimal ones. */
export const maskSerials = (label: string): string => maskNumbers(label.replace(HEX_WORD, "0"));

/** What stands around the numbers of most of a site's points, such as `PT#`, if anything does. */
export function findSerialPattern(points: readonly Entity[]): string | undefined {
  if (points.length < FEWEST_SERIALS) return undefined;
  const counts = frequencies(points.map(({ label }) => maskSerials(label)));
  return [...counts].find(([, count]) => count > points.length / 2)?.[0];
}

/**
 * The masked labels whose last number tells one owner's points apart: `AHU-1 UI3`, `AHU-1 UI4`.
 * Where the owner is named, a suffix may follow the number, as in `Relay 1 Cmd`.
 */
export function addressPatterns(
  points: readonly Entity[],
  isSuffix: (text: string) => boolean,
): Set<string> {
  const byOwner = groupBy(points, ({ label, equipment }) => {
    const tail = label.slice(label.search(/\d\D*$/) + 1);
    const suffix = equipment !== "" && isSuffix(tail) ? tail : "";
    const stem = label.slice(0, label.length - suffix.length).replace(LAST_NUMBER, "") + suffix;
    return equipment !== "" || /\d/.test(stem) ? `${equipment}\0${stem}` : label;
  });
  const series = [...byOwner.values()].filter((own) =>
    own.some(({ label }) => label !== own[0].label),
  );
  return new Set(series.map(([{ label }]) => maskNumbers(label)));
}
