import { isWord, surprise } from "../reference/english.ts";
import { differingParts } from "../text/distance.ts";
import { withoutAccents, wordsOf } from "../text/spelling.ts";
import { clamp } from "./log-odds.ts";

/** How well the difference between two spellings passes for a slip of the hand or the scanner. */
export interface Slip {
  /** Edits, with less for characters that look alike. */
  distance: number;
  /** Log-odds of a slip, against two real values. */
  evidence: number;
}

const WEIGHTS = {
  lookalike: 3,
  punctuation: 1,
  digitInWord: 2,
  realWord: -4.5,
  meantIsWord: 1,
  otherEnding: -1.5,
  extraEdit: -2,
  /** By the length of the word that was meant. */
  shortWord: [-3, -4, -3, -1.5, -0.5],
};

/** Characters that scanners confuse, in lower case, with the one that stands for each group. */
const LOOKALIKES: Record<string, string> = {
  ...{ 0: "o", 1: "l", i: "l", "|": "l", 2: "z", 5: "s", 6: "g", 9: "g", 8: "b", c: "e" },
  ...{ rn: "m", cl: "d", vv: "w" },
};
const LOOKALIKE = /rn|cl|vv|[0125689ic|]/g;

const NUMBER = /\p{N}+(?:[.,]\p{N}+)*/gu;
/** A sign changes the meaning, and in these scripts one character is a word or a syllable. */
const MEANINGFUL = /[<>=+#*≤≥±\p{Sc}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const MINUS = /(?:^|\s)[-−]\d|[-−]$/;
const ROMAN_NUMERAL = /^x{0,3}(?:ix|iv|v?i{0,3})$/;

/**
 * Judges `written` as a misspelling of `meant`, both in lower case. Undefined if the difference
 * carries meaning, as another number or sign does. `isUsed` tells the column's own words.
 */
export function judgeSlip(
  written: string,
  meant: string,
  edits: number,
  isUsed: (word: string) => boolean,
): Slip | undefined {
  const difference = differingParts(written, meant);
  if (difference.some((part) => MEANINGFUL.test(part))) return undefined;
  if (MINUS.test(written) !== MINUS.test(meant) || changesNumber(written, meant)) return undefined;
  if (lettersOf(written) === lettersOf(meant) && !isWord(written)) {
    return { distance: edits / 2, evidence: WEIGHTS.punctuation + shortness(lettersOf(meant)) };
  }
  const [wrong, right] = [wordsOnlyIn(written, meant), wordsOnlyIn(meant, written)];
  const looksAlike = outline(written) === outline(meant);
  const isReal = (word: string) => isUsed(word) || isWord(word) || ROMAN_NUMERAL.test(word);
  let evidence = shortness(right.join("")) + oddness(wrong.join(" "), right.join(" "));
  if (wrong.every(isReal) && wrong.length <= right.length) evidence += WEIGHTS.realWord;
  else if (right.length > 0 && right.every(isWord)) evidence += WEIGHTS.meantIsWord;
  if (differsInEnding(written, meant)) evidence += WEIGHTS.otherEnding;
  if (looksAlike)
    return {
      distance: 0.5,
      evidence: evidence + (/\d/.test(difference.join("")) ? WEIGHTS.lookalike : 1),
    };
  if (!repeatsOneSubstitution(written, meant)) evidence += WEIGHTS.extraEdit * (edits - 1);
  return { distance: edits, evidence };
}

function wordsOnlyIn(text: string, other: string): string[] {
  const rest = wordsOf(other);
  return wordsOf(text).filter((word) => {
    const at = rest.indexOf(word);
    if (at >= 0) rest.splice(at, 1);
    return at < 0;
  });
}

function lettersOf(text: string): string {
  return wordsOf(withoutAccents(text)).join("");
}

function outline(text: string): string {
  return text.replace(LOOKALIKE, (characters) => LOOKALIKES[characters]);
}

function shortness(word: string): number {
  return WEIGHTS.shortWord[word.length] ?? 0;
}

/** A random slip makes a word some 7 nats less like English; another real name, about 0. */
function oddness(wrong: string, right: string): number {
  const mixesKinds = (text: string) => /\p{L}\d|\d\p{L}/u.test(text);
  if (mixesKinds(right)) return 0;
  if (mixesKinds(wrong)) return WEIGHTS.digitInWord;
  return clamp((surprise(wrong) - surprise(right) - 2) / 2, -1.5, 3);
}

/** The only slip allowed in a number is a letter in place of a digit, or the reverse. */
function changesNumber(written: string, meant: string): boolean {
  if (String(written.match(NUMBER)) === String(meant.match(NUMBER))) return false;
  if (written.length !== meant.length) return outline(written) !== outline(meant);
  return !substitutions(written, meant).every((pair) => /^(?:\p{L}.|\d\p{L})$/u.test(pair));
}

/** Plurals and inflections are words in their own right. */
function differsInEnding(a: string, b: string): boolean {
  return a === `${b}s` || b === `${a}s`;
}

/** A worn key or a poor scan gets a character wrong each time, which is one fault and not many. */
function repeatsOneSubstitution(written: string, meant: string): boolean {
  return written.length === meant.length && new Set(substitutions(written, meant)).size === 1;
}

function substitutions(written: string, meant: string): string[] {
  return written
    .split("")
    .flatMap((character, at) => (character === meant[at] ? [] : character + meant[at]));
}
