import { Tally } from "@evalkit/stats";
import { REPAIR_COUNTS, type RepairCount } from "./metrics.ts";
import { flaggedOutcome, OUTCOMES, type Outcome, outcomeOf } from "./outcome.ts";
import type { Pair } from "./pair.ts";
import type { Protocol } from "./protocols.ts";
import type { Repair } from "./repaired.ts";
import type { Version } from "./version.ts";

/** The cells with each outcome, worst first. A cell is numbered row × width + column. */
export type Verdicts = Map<Outcome, number[]>;

/** Of two ascending lists. */
function union(a: readonly number[], b: readonly number[]): readonly number[] {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  const all: number[] = [];
  let next = 0;
  for (const cell of a) {
    for (; next < b.length && b[next] <= cell; next++) if (b[next] < cell) all.push(b[next]);
    all.push(cell);
  }
  return all.concat(b.slice(next));
}

export function judgeCells(
  { dirty, clean, columns }: Pair,
  { rows, flagged }: Pick<Repair, "rows" | "flagged">,
  protocol: Protocol,
): Verdicts {
  const verdicts: Verdicts = new Map(Object.keys(OUTCOMES).map((name) => [name as Outcome, []]));
  const width = columns.length;
  const cellOf = (version: Version, row: number, at: number) =>
    version.has(row) ? version.cell(row, at) : undefined;
  const [wrong, changed] = [clean, rows].map((version) => version.differencesFrom(dirty));
  for (const cell of union(
    union(wrong, changed),
    [...(flagged ?? [])].sort((a, b) => a - b),
  )) {
    const row = Math.floor(cell / width);
    const at = cell % width;
    const isWrong = !clean.has(row) || !clean.isSame(row, at, dirty, row);
    let outcome =
      isWrong || rows.has(row)
        ? outcomeOf(dirty.cell(row, at), cellOf(clean, row, at), cellOf(rows, row, at), protocol)
        : "damaged";
    if (flagged?.has(cell)) outcome = flaggedOutcome(outcome);
    if (outcome) verdicts.get(outcome)?.push(cell);
  }
  return verdicts;
}

/** The verdicts of each column, with cells numbered as in a table of that column alone. */
export function verdictsByColumn(verdicts: Verdicts, width: number): Verdicts[] {
  const columns = Array.from({ length: width }, (): Verdicts => new Map());
  for (const [outcome, cells] of verdicts) {
    const rows = columns.map((): number[] => []);
    for (const cell of cells) rows[cell % width].push(Math.floor(cell / width));
    for (const [index, column] of columns.entries()) column.set(outcome, rows[index]);
  }
  return columns;
}

/** Counts the verdicts on `cells` cells, in groups of consecutive ones. */
export function tallyOf(verdicts: Verdicts, cells: number, groupSize = cells): Tally<RepairCount> {
  const tally = new Tally(REPAIR_COUNTS, Math.ceil(cells / groupSize));
  for (let group = 0; group < tally.groups; group++) {
    tally.add(group, "cells", Math.min(groupSize, cells - group * groupSize));
  }
  for (const [outcome, judged] of verdicts) {
    const counts = new Int32Array(tally.groups);
    for (let at = 0; at < judged.length; at++) counts[Math.floor(judged[at] / groupSize)]++;
    for (const count of judged.length > 0 ? OUTCOMES[outcome].counts : []) {
      for (let group = 0; group < counts.length; group++) tally.add(group, count, counts[group]);
    }
  }
  return tally;
}

/** The counts of a whole repair, cells and rows, in groups of `length` rows. */
export function repairTally(
  { clean, columns }: Pair,
  { rows }: Repair,
  verdicts: Verdicts,
  length: number,
): Tally<RepairCount> {
  const tally = tallyOf(verdicts, clean.size * columns.length, length * columns.length);
  for (let row = 0; row < clean.size; row++) {
    const group = Math.floor(row / length);
    if (!clean.has(row)) tally.add(group, "surplus_rows");
    if (!rows.has(row)) tally.add(group, "dropped_rows");
    if (!clean.has(row) && !rows.has(row)) tally.add(group, "surplus_dropped");
  }
  return tally;
}
