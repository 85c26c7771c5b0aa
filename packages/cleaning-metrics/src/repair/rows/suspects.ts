import { agreement, type Partners, type Versions } from "./versions.ts";

/** A row of the other version, its partner, and a dirty row that it fits better. */
export interface Misfit {
  otherRow: number;
  partner: number;
  rival: number;
}

/** The dirty rows that differ from their partners, with the number of cells in which they agree. */
export type Suspects = Map<number, number>;

/** In a wider table, a row with one wrong cell is no suspect. */
const NARROW = 4;

export function suspectsOf(versions: Versions, partners: Partners): Suspects {
  const { dirty, other, columns } = versions;
  const leastDifferences = columns.length > NARROW ? 2 : 1;
  const suspects: Suspects = new Map();
  const paired = other.pick(partners);
  const differences = new Int32Array(partners.length);
  for (const cell of paired.differencesFrom(dirty)) differences[Math.floor(cell / dirty.width)]++;
  for (let row = 0; row < partners.length; row++) {
    // Counting exact differences first is cheap, and clears most rows.
    if (differences[row] < leastDifferences || !paired.has(row)) continue;
    const agreeing = agreement(versions, row, partners[row]);
    if (columns.length - agreeing >= leastDifferences) suspects.set(row, agreeing);
  }
  return suspects;
}
