import { headsAddresses } from "../../pii/headers.ts";
import { isWord } from "../../reference/english.ts";
import { swaps } from "../../text/edits.ts";
import { wordsOnlyIn } from "../../text/spelling.ts";
import type { ColumnContext } from "../context.ts";
import { changesCodeOrAddress } from "./codes.ts";
import { letterEvidence } from "./misspelling.ts";
import { findsMostlyTypos, isDirty } from "./prior.ts";
import type { Candidate, Suspects } from "./suspects.ts";
import { caseEvidence } from "./word-case.ts";

/** Below these log-odds, a word's letters are no odder than a real name's. */
const ODD_LETTERS = 2;
/** Few names lie next to a word of the dictionary that is shorter than one, or as long as the other. */
const SHORTEST_NAME = 4;
const LONG_WORD = 7;

/** Whether nothing in a spelling tells it from a rare name, as with `Starr` beside `Stark`. */
function mayBeName(written: string, meant: string): boolean {
  const [wrong, right] = [
    wordsOnlyIn(written.toLowerCase(), meant.toLowerCase()).join(" "),
    wordsOnlyIn(meant.toLowerCase(), written.toLowerCase()).join(" "),
  ];
  if (!/^\p{L}+$/u.test(wrong) || !/^\p{L}+$/u.test(right)) return false;
  if (swaps(right).includes(wrong)) return false;
  if (isWord(right) && (right.length < SHORTEST_NAME || right.length >= LONG_WORD)) return false;
  return caseEvidence(written, meant) === 0 && letterEvidence(wrong, right) < ODD_LETTERS;
}

/** The log-odds at which other columns show what a value should be. */
const SHOWN_BY_ROWS = 3;

type Test = (written: string, meant: string, candidate: Candidate) => boolean;

/** Without the suspects whose nearest candidate passes a test. */
function without({ column }: ColumnContext, suspects: Suspects, test: Test): Suspects {
  const spell = (key: string) => column.spellings[column.keys.find(key) ?? -1];
  const kept = [...suspects.candidates].filter(
    ([key, [nearest]]) =>
      !test(spell(key), nearest.spelling ?? spell(nearest.text) ?? nearest.text, nearest),
  );
  return { ...suspects, candidates: new Map(kept) };
}

/**
 * A column's suspects, less its codes and addresses. What may be a rare name stays a suspect only
 * on the word of other columns or a complete list, or if the column is full of typos,
 * and never in a street address.
 */
export function withoutRealValues(context: ColumnContext, searches: Suspects[]): Suspects[] {
  const { column, crossRow, vocabulary } = context;
  const isShownByRows = (written: string, { text }: Candidate) => {
    const [code, meant] = [written.toLowerCase(), text].map((key) => column.keys.find(key));
    return (
      code !== undefined && meant !== undefined && crossRow.support(code, meant) >= SHOWN_BY_ROWS
    );
  };
  const isName: Test = (written, meant, candidate) =>
    !vocabulary?.source.complete && mayBeName(written, meant) && !isShownByRows(written, candidate);
  const spelled = searches.map((suspects) => without(context, suspects, changesCodeOrAddress));
  const plain = spelled.map((suspects) => without(context, suspects, isName));
  const hasTypos = isDirty(plain, column.codes.length) || spelled.some(findsMostlyTypos);
  return hasTypos && !headsAddresses(column.name) ? spelled : plain;
}
