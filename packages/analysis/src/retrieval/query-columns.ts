import { InputError, indices, quoted, type TextColumn, textAt } from "@evalkit/core";
import type { Slicings } from "@evalkit/engine";
import { placesOf, type Rows } from "../input/rows.ts";

/** A column's value for each query, or else the first row at which it varies within one. */
export function perQuery({ first }: Rows, { codes, values }: TextColumn): TextColumn | number {
  const found = new Int32Array(first.values.length).fill(-1);
  for (let row = 0; row < codes.length; row++) {
    const query = first.codes[row];
    if (found[query] >= 0 && found[query] !== codes[row]) return row;
    found[query] = codes[row];
  }
  return { codes: found, values };
}

/** Each query's group. Without a group column, a query is its own. */
export function queryGroups(rows: Rows): TextColumn {
  const { first, group } = rows;
  if (!group) return { codes: indices(first.values.length), values: first.values };
  const groups = perQuery(rows, group);
  if (typeof groups !== "number") return groups;
  throw new InputError(
    `${placesOf(rows, [groups])}: query ${quoted(textAt(first, groups))} is in a second group, ${quoted(textAt(group, groups))}`,
    {
      text: "Queries are resampled whole, so --group-column needs one value for each.",
      options: ["groupColumn"],
    },
  );
}

export function querySlicings(rows: Rows, slicings: Slicings, notes: string[]): Slicings {
  const kept = new Map<string, TextColumn>();
  for (const [name, column] of slicings) {
    const values = perQuery(rows, column);
    if (typeof values !== "number") kept.set(name, values);
    else
      notes.push(`No slices by ${name}: it varies within a query, and slices keep queries whole.`);
  }
  return kept;
}
