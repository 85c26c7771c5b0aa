// The changes that lose information or break a reader: merged values, and a column's new type.
import { Dictionary, frequencies, groupBy } from "@evalkit/core";
import { trimmedLowerCase } from "@evalkit/plans";
import type { Version } from "../repair/version.ts";
import type { Edit } from "./changes.ts";

/** One column, before and after. */
export interface EditedColumn {
  edits: Edit[];
  /** The values of the cells that kept their text, counted only if they are needed. */
  untouched(): { values: Dictionary; counts: Int32Array };
}

export function editedColumn(dirty: Version, output: Version, at: number, edits: Edit[]) {
  let counted: ReturnType<EditedColumn["untouched"]> | undefined;
  function count() {
    const values = new Dictionary();
    const counts = new Int32Array(dirty.size);
    for (let row = 0, next = 0; row < dirty.size; row++) {
      if (next < edits.length && edits[next].row === row) next++;
      else if (output.has(row)) counts[dirty.code(row, at, values, false)]++;
    }
    return { values, counts };
  }
  return { edits, untouched: () => (counted ??= count()) };
}

export interface Merge {
  into: string;
  /** The values that became it, and itself if it was there, with their cells. The commonest first. */
  values: [value: string, cells: number][];
}

/** Values that were distinct, by more than case and outer whitespace, and no longer are. */
export function findMerges({ edits, untouched }: EditedColumn): Merge[] {
  const targets = [...groupBy(edits, ({ after }) => after)].filter(
    ([into, own]) => into !== "" && own.some(({ before }) => isOther(before, into)),
  );
  return targets.flatMap(([into, own]) => {
    const cells = frequencies(own.map(({ before }) => before).filter((text) => text !== ""));
    const code = untouched().values.find(into);
    if (code >= 0) cells.set(into, untouched().counts[code]);
    const values = [...cells].sort(([, a], [, b]) => b - a);
    return values.some(([value]) => isOther(value, values[0][0])) ? { into, values } : [];
  });
}

const isOther = (a: string, b: string): boolean =>
  a !== "" && trimmedLowerCase(a) !== trimmedLowerCase(b);

/** The narrowest first. A number with a leading zero is a code, and so text. */
const TYPES: [name: string, form: RegExp][] = [
  ["whole numbers", /^-?(?:0|[1-9]\d*)$/],
  ["decimals", /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]\d+)?$/i],
  ["dates", /^\d{4}-\d\d-\d\d$/],
  ["dates with times", /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d\S*)?$/],
  ["true and false", /^(?:true|false)$/i],
];

/** Those of `types` that every cell fits. An empty cell fits any. */
function narrowed(types: typeof TYPES, size: number, textAt: (index: number) => string) {
  let left = types;
  for (let index = 0; index < size && left.length > 0; index++) {
    const text = textAt(index);
    if (text !== "" && !left.every(([, form]) => form.test(text)))
      left = left.filter(([, form]) => form.test(text));
  }
  return left;
}

/** The column's type before and after, if a reader that infers types would find another. */
export function findTypeChange({ edits, untouched }: EditedColumn): string[] | undefined {
  const sides = (["before", "after"] as const).map((side) =>
    narrowed(TYPES, edits.length, (index) => edits[index][side]),
  );
  if (sides[0][0] === sides[1][0] && sides[0].length === sides[1].length) return undefined;
  const texts = untouched().values.texts();
  const rest = narrowed(TYPES, texts.length, (index) => texts[index]);
  const types = sides.map((side) => side.filter((type) => rest.includes(type)));
  if (types.some(({ length }) => length === TYPES.length)) return undefined;
  const names = types.map(([first]) => first?.[0] ?? "text");
  return names[0] === names[1] ? undefined : names;
}
