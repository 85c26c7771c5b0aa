import { bucket, bucketed, Dictionary, indicesWhere, memoized } from "@evalkit/core";
import { cellsEqual } from "@evalkit/plans";
import { NONE, type Version } from "../version.ts";
import { agreement, type Partners, type Versions } from "./versions.ts";

// Both bound a search that would be quadratic. A row that is then left over is refused.
const MOST_TRIED_COPIES = 200;
const MOST_LEFTOVER_PAIRS = 1_000_000;

type Strictness = "exact" | "loose";

type KeyCoder = (version: Version) => { codes: Int32Array; count: number };

/** Numbers the keys of `first`, and those of any other version in the same way. */
function keyCoder(first: Version, key: readonly number[], isLoose: boolean): KeyCoder {
  const [dictionary, tuples] = [first.size, key.length > 1 ? first.size : 0].map(
    (expected) => new Dictionary(expected),
  );
  const tuple = new DataView(new ArrayBuffer(4 * key.length));
  function codeKeys(version: Version): Int32Array {
    const codes = new Int32Array(version.size);
    for (let row = 0; row < codes.length; row++) {
      for (let part = 0; part < key.length; part++) {
        codes[row] = version.code(row, key[part], dictionary, isLoose);
        tuple.setInt32(4 * part, codes[row]);
      }
      if (key.length > 1) codes[row] = tuples.code(tuple, 0, tuple.byteLength);
    }
    return codes;
  }
  const own = codeKeys(first);
  return (version) => ({
    codes: version === first ? own : codeKeys(version),
    count: (key.length > 1 ? tuples : dictionary).size,
  });
}

const lastCoders = new WeakMap<Version, [use: string, coder: KeyCoder]>();

/** For each version, a number below `count` for each row's key. */
export function keyCodes(versions: Version[], key: readonly number[], strictness: Strictness) {
  const [first] = versions;
  const use = `${strictness} ${key}`;
  const [lastUse, last] = lastCoders.get(first) ?? [];
  const coder = last && lastUse === use ? last : keyCoder(first, key, strictness === "loose");
  lastCoders.set(first, [use, coder]);
  const coded = versions.map(coder);
  return { codes: coded.map(({ codes }) => codes), count: coded[coded.length - 1].count };
}

/** The rows whose key an earlier row has, each with that row. */
export function repeatsOf(
  version: Version,
  key: readonly number[],
  strictness: Strictness = "exact",
): Map<number, number> {
  const { codes, count } = keyCodes([version], key, strictness);
  const firstRows = new Int32Array(count).fill(NONE);
  const repeats = new Map<number, number>();
  for (let row = 0; row < version.size; row++) {
    const code = codes[0][row];
    if (firstRows[code] === NONE) firstRows[code] = row;
    else repeats.set(row, firstRows[code]);
  }
  return repeats;
}

export function isCopy(version: Version, row: number, original: number): boolean {
  const { grid, width } = version;
  return grid.isSame(version.inGrid(row, 0), grid, version.inGrid(original, 0), width);
}

/** Takes the first of the rows that have most in common with `otherRow` out of `copies`. */
function takeClosest(copies: number[], otherRow: number, versions: Versions): number {
  const { dirty, other, columns } = versions;
  let [best, most] = [0, -1];
  for (let at = 0; at < Math.min(copies.length, MOST_TRIED_COPIES); at++) {
    const copy = copies[copies.length - 1 - at];
    const equal = columns.filter((column) =>
      cellsEqual(dirty.cell(copy, column), other.cell(otherRow, column)),
    ).length;
    if (equal > most) [best, most] = [at, equal];
    if (equal === columns.length) break;
  }
  return copies.splice(-1 - best, 1)[0] ?? NONE;
}

/** The rows of the other version that no dirty row is paired with. */
export function strayRows({ other }: Versions, partners: Partners): Int32Array {
  const isPaired = new Uint8Array(other.size);
  for (let row = 0; row < partners.length; row++)
    if (partners[row] !== NONE) isPaired[partners[row]] = 1;
  return indicesWhere(other.size, (row) => !isPaired[row]);
}

/** A key may itself be wrong, or fixed. Its row still agrees with just one in most other cells. */
export function withLeftoversPaired(versions: Versions, key: number[], partners: Partners) {
  const rest = { ...versions, columns: versions.columns.filter((at) => !key.includes(at)) };
  const free = indicesWhere(partners.length, (row) => partners[row] === NONE);
  const strays = strayRows(versions, partners);
  if (free.length * strays.length > MOST_LEFTOVER_PAIRS) return partners;
  for (const stray of strays) {
    const scores = free.map((row) => (partners[row] === NONE ? agreement(rest, row, stray) : 0));
    const most = scores.reduce((a, b) => Math.max(a, b), 0);
    const isClear = scores.indexOf(most) === scores.lastIndexOf(most);
    if (isClear && most > rest.columns.length / 2) partners[free[scores.indexOf(most)]] = stray;
  }
  return partners;
}

export function partnersByKey(
  versions: Versions,
  key: number[],
  strictness: Strictness = "loose",
): Partners {
  const { codes, count } = keyCodes([versions.dirty, versions.other], key, strictness);
  const rows = bucketed(codes[0], count);
  const copiesOf = memoized((code: number) => [...bucket(rows, code)].reverse());
  const partners = new Int32Array(versions.dirty.size).fill(NONE);
  codes[1].forEach((code, otherRow) => {
    const holders = rows.starts[code + 1] - rows.starts[code];
    if (holders === 0) return;
    const row =
      holders > 1 ? takeClosest(copiesOf(code), otherRow, versions) : rows.items[rows.starts[code]];
    if (row === NONE) return;
    const rival = partners[row];
    if (rival === NONE || agreement(versions, row, otherRow) > agreement(versions, row, rival))
      partners[row] = otherRow;
  });
  return partners;
}

/** Where rows may come and go, `A` stands for `a` only if neither has a partner by its exact text. */
export function partnersByExactKeyFirst(versions: Versions, key: number[]): Partners {
  const partners = partnersByKey(versions, key, "exact");
  const free = indicesWhere(partners.length, (row) => partners[row] === NONE);
  const strays = strayRows(versions, partners);
  const rest = {
    ...versions,
    dirty: versions.dirty.pick(free),
    other: versions.other.pick(strays),
  };
  partnersByKey(rest, key).forEach((stray, at) => {
    if (stray !== NONE) partners[free[at]] = strays[stray];
  });
  return partners;
}

/** Whether some keys differ only in case, padding or leading zeros. */
export function hasAlikeKeys(version: Version, key: number[]): boolean {
  return repeatsOf(version, key, "loose").size > repeatsOf(version, key).size;
}
