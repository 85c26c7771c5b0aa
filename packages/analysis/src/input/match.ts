import { counted, gather, InputError, indices, sha256, sharedValues } from "@evalkit/core";
import { idsText, placesOf, type Rows } from "./rows.ts";
import { unordered } from "./unordered.ts";

export const UNMATCHED = -1;
const SHOWN = 3;

/** For each row, the row of `other` with the same ids. Repeats match by occurrence. */
export function matchRows(rows: Rows, other: Rows): Int32Array {
  if (rows.order === other.order) return indices(rows.size);
  const [first, otherFirst] = sharedValues([rows.first, other.first]).places;
  const [second, otherSecond] = sharedValues([rows.second, other.second]).places;
  const matches = new Int32Array(rows.size).fill(UNMATCHED);
  for (let at = 0, otherAt = 0; at < rows.size && otherAt < other.size; ) {
    const row = rows.order[at];
    const otherRow = other.order[otherAt];
    const lead =
      first[rows.first.codes[row]] - otherFirst[other.first.codes[otherRow]] ||
      second[rows.second.codes[row]] - otherSecond[other.second.codes[otherRow]];
    if (lead === 0) matches[row] = otherRow;
    if (lead <= 0) at++;
    if (lead >= 0) otherAt++;
  }
  return matches;
}

function described(rows: Rows, offenders: number[], fault: (row: number) => string): string[] {
  const shown = offenders.slice(0, SHOWN);
  return placesOf(rows, shown).map(
    (place, index) => `${place}: ${idsText(rows, shown[index])} ${fault(shown[index])}`,
  );
}

function mismatchHint(rows: Rows, other: Rows, matches: Int32Array): string {
  const rule = "Methods can be compared only on the same rows with the same truth";
  if (rows.idColumns === 0) return `${rule}. Without ids, they must be in the same order.`;
  const misses = (found: Int32Array) => found.filter((match) => match === UNMATCHED).length;
  return misses(matchRows(unordered(rows), unordered(other))) < misses(matches)
    ? "Some pairs have their ids the other way round. If (a, b) is (b, a), pass --unordered-pairs."
    : `${rule}, in any order.`;
}

/** As `matchRows`, for two files that must hold the same rows with the same truth. */
export function requireSameRows(rows: Rows, other: Rows): Int32Array {
  const matches = matchRows(rows, other);
  const differing: number[] = [];
  for (let row = 0; row < rows.size; row++) {
    const match = matches[row];
    if (match === UNMATCHED || other.truth[match] !== rows.truth[row]) differing.push(row);
  }
  if (differing.length === 0 && rows.size === other.size) return matches;

  const matchesBack = matchRows(other, rows);
  const extra = [...matchesBack.keys()].filter((row) => matchesBack[row] === UNMATCHED);
  const [name, otherName] = [rows.table.name, other.table.name];
  const lines = [
    `${name} and ${otherName} differ in ${counted(differing.length + extra.length, "row")}`,
    ...described(rows, differing, (row) =>
      matches[row] === UNMATCHED
        ? `has no match in ${otherName}`
        : `has the truth ${rows.truth[row]}, but ${other.truth[matches[row]]} in ${otherName}`,
    ),
    ...described(other, extra, () => `has no match in ${name}`),
  ];
  throw new InputError(lines.join("\n"), {
    text: mismatchHint(rows, other, matches),
    options: ["unorderedPairs"],
  });
}

/** Covers the ids and the truth, whatever the order of the rows. */
export function truthHash({ first, second, truth, order }: Rows): string {
  const [firsts, seconds] = [gather(first.codes, order), gather(second.codes, order)];
  // Saved results were hashed with negative grades as 0.
  const truths = gather(truth, order);
  for (let at = 0; at < truths.length; at++) truths[at] = Math.max(0, truths[at]);
  for (let start = 0, end = 1; start < truths.length; start = end++) {
    while (end < truths.length && firsts[end] === firsts[start] && seconds[end] === seconds[start])
      end++;
    // The repeats of a pair are still in the file's order, and their labels may differ.
    if (end - start > 1) truths.subarray(start, end).sort();
  }
  return sha256([JSON.stringify([first.values, second.values]), firsts, seconds, truths]);
}
