// Changes that are alike, in words.
import { excerpts, groupBy, quoted } from "@evalkit/core";
import type { Edit } from "./changes.ts";

export interface Pattern {
  column: string;
  /** The column's position. */
  at: number;
  /** Completes "4,102 cells…". */
  change: string;
  rows: number[];
}

const LONGEST_AFFIX = 8;
const LONGEST_SHAPE = 12;
const EXAMPLES = 3;
const EXCERPT_LENGTH = 24;

const unspaced = (text: string): string => text.replace(/\s+/g, "");

/** Digits are 9, and letters a, however many of them come together. */
const shapeOf = (text: string): string => text.replace(/\p{L}+/gu, "a").replace(/\d+/g, "9");

/** What `longer` has at one end, if the rest of it is `shorter`. */
function describeAffix(shorter: string, longer: string): string | undefined {
  const length = longer.length - shorter.length;
  if (length <= 0) return undefined;
  if (longer.endsWith(shorter)) {
    const start = longer.slice(0, length);
    if (/^0+$/.test(start)) return "leading zeros";
    return length > LONGEST_AFFIX ? "leading text" : `a leading \`${start}\``;
  }
  if (!longer.startsWith(shorter)) return undefined;
  return length > LONGEST_AFFIX ? "trailing text" : `\`${longer.slice(-length)}\``;
}

export function describeChange({ before, after }: Omit<Edit, "row">): string {
  if (after === "") return "became empty";
  if (before === "") return "got a value";
  if (after === before.toUpperCase()) return "became upper case";
  if (after === before.toLowerCase()) return "became lower case";
  if (after.toLowerCase() === before.toLowerCase()) return "changed case";
  const [was, is] = [unspaced(before), unspaced(after)];
  if (was === is) return "changed spacing";
  if (was.toLowerCase() === is.toLowerCase()) return "changed case and spacing";
  const [gained, lost] = [describeAffix(before, after), describeAffix(after, before)];
  if (gained ?? lost) return gained ? `gained ${gained}` : `lost ${lost}`;
  const [from, to] = [shapeOf(before), shapeOf(after)];
  const isFormat = (shape: string) => shape.includes("9") && shape.length <= LONGEST_SHAPE;
  return from !== to && isFormat(from) && isFormat(to)
    ? `went from \`${from}\` to \`${to}\``
    : "got another value";
}

export function findPatterns(column: string, at: number, edits: Edit[]): Pattern[] {
  return Array.from(groupBy(edits, describeChange), ([change, alike]) => ({
    column,
    at,
    change,
    rows: alike.map(({ row }) => row),
  }));
}

/** The first few that differ. */
export function listExamples(edits: Iterable<Edit>): string[] {
  const examples = new Set<string>();
  for (const { before, after } of edits) {
    const example = excerpts([before, after], EXCERPT_LENGTH).map(quoted).join(" → ");
    if (examples.add(example).size === EXAMPLES) break;
  }
  return [...examples];
}
