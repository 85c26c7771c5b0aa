import { gather, renumber } from "./arrays.ts";
import { type ByteColumn, byteColumn } from "./byte-column.ts";
import type { CodedColumn } from "./input/columnar/column-readers.ts";
import { Dictionary } from "./input/columnar/dictionary.ts";
import { compareText } from "./text.ts";

/** Text by row, with each distinct value held once. */
export interface TextColumn {
  codes: Int32Array;
  values: string[];
}

export function textAt({ codes, values }: TextColumn, row: number): string {
  return values[codes[row]];
}

/** The column with its values in order of code point, so that its codes compare as text. */
export function sortedText({ codes, dictionary }: CodedColumn): TextColumn {
  const values = dictionary.texts();
  if (values.length === 1) return { codes, values };
  const order = values.map((_, code) => code).sort((a, b) => dictionary.compare(a, b));
  const ranks = new Int32Array(values.length);
  for (let rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  return { codes: gather(ranks, codes), values: order.map((code) => values[code]) };
}

/** A sorted column from each row's text. */
export function columnOf(size: number, textOf: (row: number) => string): TextColumn {
  const dictionary = new Dictionary();
  const codes = new Int32Array(size);
  for (let row = 0; row < size; row++) codes[row] = dictionary.codeText(textOf(row));
  return sortedText({ codes, dictionary });
}

const ASTRAL = /[\ud800-\udfff]/;

/** Orders text by code point, as C and Python do. JavaScript agrees unless a character is astral. */
function comparerFor(...lists: string[][]): (a: string, b: string) => number {
  const hasAstral = lists.some((values) => values.some((value) => ASTRAL.test(value)));
  return hasAstral ? (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)) : compareText;
}

/** Two sorted columns' values, and for each column the place of each of its values among them. */
export function sharedValues([{ values: left }, { values: right }]: [TextColumn, TextColumn]): {
  values: string[];
  places: Int32Array[];
} {
  const compare = comparerFor(left, right);
  const places = [new Int32Array(left.length), new Int32Array(right.length)];
  const values: string[] = [];
  for (let a = 0, b = 0; a < left.length || b < right.length; ) {
    const lead = a === left.length ? 1 : b === right.length ? -1 : compare(left[a], right[b]);
    const place = values.push(lead <= 0 ? left[a] : right[b]) - 1;
    if (lead <= 0) places[0][a++] = place;
    if (lead >= 0) places[1][b++] = place;
  }
  return { values, places };
}

export function withoutUnusedValues({ codes, values }: TextColumn): TextColumn {
  const {
    used,
    codes: [own],
  } = renumber([codes]);
  return { codes: own, values: Array.from(used, (code) => values[code]) };
}

export function asBytes({ codes, values }: TextColumn): ByteColumn {
  const { starts, lengths, ...text } = byteColumn(values);
  return { ...text, starts: gather(starts, codes), lengths: gather(lengths, codes) };
}
