import { counted, firstFew, InputError, indicesWhere, quoted, withCommas } from "@evalkit/core";
import { NONE, type Version } from "../version.ts";
import {
  hasAlikeKeys,
  partnersByExactKeyFirst,
  partnersByKey,
  strayRows,
  withLeftoversPaired,
} from "./by-key.ts";
import { findMisfit } from "./out-of-step.ts";
import {
  byLikelyKeys,
  byPosition,
  byRowNumbers,
  isBlankRow,
  type Pairing,
  withoutEmptyOrRepeated,
} from "./pairings.ts";
import type { Misfit } from "./suspects.ts";
import {
  agreement,
  agreesAt,
  isCounter,
  type Partners,
  sampleOf,
  type Versions,
} from "./versions.ts";

export interface RowMatching extends Versions {
  names: { dirty: string; other: string; columns: readonly string[] };
  /** The user's `--key`. */
  key?: number[] | undefined;
  /** A key that served for another version. */
  likelyKey?: number[] | undefined;
  /** The other version's index, as a table of one column. It may hold dirty row numbers. */
  rowNumbers?: Version | undefined;
  /** Only so many dirty rows are scored, so either version may be the start of the other. */
  limit?: number | undefined;
  /** As in an audit. A row with a new key is then a new row. */
  mayAddRows?: boolean | undefined;
}

const SAMPLE_SIZE = 2000;
const TOLERATED_WITH_KEY = 4;

const KEY_HINT =
  "Keep every row, in order, or give both tables a column that identifies each row, and name it with --key. A repaired table may instead keep pandas' index.";

function keyNames({ names }: RowMatching, key: number[]): string {
  return key.map((at) => quoted(names.columns[at])).join(" and ");
}

function byGivenKey(matching: RowMatching, key: number[]): Pairing {
  const { dirty, other } = matching;
  const isSameLength = dirty.size === other.size;
  const everyKey = (test: (row: number, at: number) => boolean) =>
    isSameLength && dirty.places.every((_, row) => key.every((at) => test(row, at)));
  if (
    everyKey((row, at) => dirty.isSame(row, at, other, row)) ||
    (everyKey((row, at) => agreesAt(matching, row, row, at)) && !hasAlikeKeys(other, key))
  )
    return byPosition(matching);
  const partners = (matching.mayAddRows ? partnersByExactKeyFirst : partnersByKey)(matching, key);
  const pairing = { partners, key, how: `by ${keyNames(matching, key)}` };
  if (matching.mayAddRows) return pairing;
  withLeftoversPaired(matching, key, partners);
  // Where no row has moved, the keys that differ are errors or repairs.
  const isInPlace = partners.every((partner, row) => partner === row || partner === NONE);
  return isSameLength && isInPlace ? byPosition(matching) : pairing;
}

function pairingsOf(matching: RowMatching): Pairing[] {
  const { dirty, other, key, likelyKey, rowNumbers, limit = Infinity, mayAddRows } = matching;
  if (key) return [byGivenKey(matching, key)];
  const mayBeInPlace =
    (mayAddRows ? dirty.size <= other.size : dirty.size === other.size) ||
    Math.min(dirty.size, other.size) >= limit;
  return [
    ...(mayBeInPlace ? [byPosition(matching)] : []),
    ...(other.size < dirty.size ? withoutEmptyOrRepeated(matching) : []),
    ...(rowNumbers ? byRowNumbers(matching, rowNumbers) : []),
    ...(likelyKey ? [byGivenKey(matching, likelyKey)].filter((pairing) => pairing.key) : []),
    ...byLikelyKeys(matching, (found) => `by ${keyNames(matching, found)}`),
  ];
}

/** Below zero if `a` pairs more equal cells than `b`, on the rows where they differ. */
function compareFit(versions: Versions, a: Partners, b: Partners): number {
  const differing: number[] = [];
  for (let row = 0; row < a.length; row++) if (a[row] !== b[row]) differing.push(row);
  return sampleOf(differing, SAMPLE_SIZE).reduce(
    (sum, row) => sum + agreement(versions, row, b[row]) - agreement(versions, row, a[row]),
    0,
  );
}

function refuseAddedRows(matching: RowMatching, { partners, key }: Pairing): void {
  if (!key || matching.mayAddRows) return;
  const { other, names } = matching;
  const added = strayRows(matching, partners);
  // Under --rows, the dirty table may be the start of the other.
  if (added.length === 0 || (matching.limit && !partners.includes(NONE))) return;
  const keys = Array.from(added, (row) => quoted(key.map((at) => other.text(row, at)).join(", ")));
  throw new InputError(
    `${names.other} has ${counted(added.length, "row")} that ${names.dirty} lacks, or has fewer times: ${keyNames(matching, key)} is ${firstFew(keys)}`,
    "An added row has nothing to be scored against, so remove it. If the key was rewritten, restore it or name another with --key.",
  );
}

function outOfStep(matching: RowMatching, pairing: Pairing, misfit: Misfit): InputError {
  const { names, key } = matching;
  const how = pairing.how ?? (key ? `by ${keyNames(matching, key)}` : "by position");
  return new InputError(
    `the rows of ${names.other} are out of step with ${names.dirty}: matched ${how}, its row ${misfit.otherRow + 1} stands for row ${misfit.partner + 1}, but it looks like row ${misfit.rival + 1}`,
    key ? "Was the key renumbered? Name one that each row keeps." : KEY_HINT,
  );
}

/** Whether one version is the start of the other. */
function isPrefix(matching: RowMatching): boolean {
  const shortest = Math.min(matching.dirty.size, matching.other.size);
  return shortest > 0 && !findMisfit(matching, byPosition(matching).partners);
}

function otherLength(matching: RowMatching): InputError {
  const { dirty, other, names } = matching;
  const empty = indicesWhere(other.size, (row) => isBlankRow(other, row)).length;
  const ofWhich = empty > 0 ? ` (${withCommas(empty)} empty)` : "";
  const prefixHint = `One is the start of the other. To score only that part, pass --rows ${Math.min(dirty.size, other.size)}. If rows were dropped on purpose, name the column that identifies them with --key.`;
  return new InputError(
    `${names.other} has ${counted(other.size, "row")}${ofWhich}, but ${names.dirty} has ${withCommas(dirty.size)}`,
    isPrefix(matching) ? prefixHint : KEY_HINT,
  );
}

/** The pairing of rows that fits best and shows no misfit. If there is none, it is an error. */
export function matchRows(matching: RowMatching): Pairing & { strays: Int32Array } {
  const { key, limit } = matching;
  const pairings = pairingsOf(matching)
    .map((pairing) => ({ pairing, scored: pairing.partners.subarray(0, limit) }))
    .sort((a, b) => compareFit(matching, a.scored, b.scored));
  // An audit reports even a shuffle of values, unless the key may have been renumbered.
  const isTrusted = matching.mayAddRows && key?.every((at) => !isCounter(matching.other, at));
  let refusal: InputError | undefined;
  for (const { pairing, scored } of pairings) {
    const misfit = !isTrusted && findMisfit(matching, scored, key ? TOLERATED_WITH_KEY : 0);
    if (!misfit) {
      refuseAddedRows(matching, pairing);
      return { ...pairing, partners: scored, strays: strayRows(matching, pairing.partners) };
    }
    refusal ??= outOfStep(matching, pairing, misfit);
  }
  throw refusal ?? otherLength(matching);
}

/** A file that stops early may be a part of the table, and not a choice to drop the other rows. */
export function refuseCutOff(
  matching: RowMatching,
  { partners, key }: Pairing,
  isWorthDropping: (row: number) => boolean,
): void {
  const length = matching.other.size;
  if (matching.key || !key || length >= partners.length) return;
  if (!partners.subarray(0, length).every((partner, row) => partner === row)) return;
  if (!partners.some((_, row) => row >= length && isWorthDropping(row)))
    throw otherLength(matching);
}

/** The name of a column that counts the rows anew, after they were moved or dropped. */
export function renumberedColumn(matching: RowMatching, pairing: Pairing): string | undefined {
  const { dirty, other, columns, names } = matching;
  if (!pairing.how) return undefined;
  const differs = (at: number) =>
    pairing.partners.some(
      (partner, row) => partner !== NONE && !agreesAt(matching, row, partner, at),
    );
  const at = columns.find((at) => isCounter(other, at) && isCounter(dirty, at) && differs(at));
  return at === undefined ? undefined : quoted(names.columns[at]);
}
