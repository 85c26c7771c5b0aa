// A record for each row, with what changed as its parts. Nothing has a score.
import { counted, InputError, indices, memoized, quoted } from "@evalkit/core";
import { fingerprint, hashCells, type Items, type Parts, singleGroups } from "@evalkit/engine";
import { Tally } from "@evalkit/stats";
import { type Blocks, blocksOf } from "../repair/blocks.ts";
import type { Pair } from "../repair/pair.ts";
import { isCopy, repeatsOf } from "../repair/rows/by-key.ts";
import type { Version } from "../repair/version.ts";
import { type Changes, type EditedRows, editOutcome } from "./changes.ts";
import { ROW_COUNTS } from "./metrics.ts";

/** Only a table whose every row has a record may grow. Past this, a baseline would be too large. */
const MOST_RECORDS = 100_000;

export interface RowNames {
  /** Its key, or its number from 1. */
  label(row: number): string;
  id(row: number): string;
}

/** A row whose key an earlier one has is numbered, as in "7 (2)". */
export function nameRows({ columns, key }: Pair, version: Version): RowNames {
  if (!key) return { label: (row) => `${row + 1}`, id: (row) => `row ${row + 1}` };
  let suffixes: Map<number, string> | undefined;
  function numberRepeats(own: number[]): Map<number, string> {
    const counts = new Map<number, number>();
    const numbered = [...repeatsOf(version, own)].map(([row, first]) => {
      counts.set(first, (counts.get(first) ?? 1) + 1);
      return [row, ` (${counts.get(first)})`] as const;
    });
    return new Map(numbered);
  }
  const label = (row: number) => {
    suffixes ??= numberRepeats(key);
    return key.map((at) => version.text(row, at)).join(", ") + (suffixes.get(row) ?? "");
  };
  const heading = key.map((at) => columns[at]).join(", ");
  return { label, id: (row) => `${heading} ${label(row)}` };
}

const KEY_SAMPLE = 10_000;

/** A dirty table may repeat a key, as duplicates do, but not in most of its rows. */
export function refuseWeakKey({ name, columns, key, dirty }: Pair): void {
  if (!key) return;
  const head = dirty.head(KEY_SAMPLE);
  const clashes = [...repeatsOf(head, key)].filter(([row, first]) => !isCopy(head, row, first));
  if (clashes.length <= head.size / 2) return;
  throw new InputError(
    `${name}: ${counted(clashes.length, "row")} of the first ${head.size} repeat another's ${key.map((at) => quoted(columns[at])).join(" and ")}, so that is no key`,
    "Name a column that differs in every row. Repeat --key if it takes several.",
  );
}

/** The records, and how many rows each has. They are resampled in `blocks`. */
export function auditItems({ columns, dirty }: Pair, blocks: Blocks, { id }: RowNames) {
  const { size } = dirty;
  const { length, count, nameOf } = blocks;
  const items: Items =
    size > MOST_RECORDS
      ? { size: count, id: nameOf, groups: singleGroups(count) }
      : {
          size,
          id,
          truth: (row) => fingerprint([columns, dirty.row(row)]),
          groups: { count, ends: [indices(size).map((row) => Math.floor(row / length))] },
        };
  return { items, recordLength: size > MOST_RECORDS ? length : 1 };
}

/** The counts of some columns, in runs of `length` rows. */
export function tallyEdits(
  edits: EditedRows[],
  { output, droppedRows }: Changes,
  length: number,
): Tally<string> {
  const tally = new Tally<string>(ROW_COUNTS, blocksOf(output.size, length).count);
  const { rows, dropped_rows: dropped, cells, changed, emptied } = tally.columns;
  for (const row of droppedRows) dropped[Math.floor(row / length)]++;
  for (let group = 0; group < tally.groups; group++) {
    rows[group] = Math.min(length, output.size - group * length);
    cells[group] = (rows[group] - dropped[group]) * edits.length;
  }
  for (const own of edits) {
    for (const row of own.changed) changed[Math.floor(row / length)]++;
    for (const row of own.emptied) emptied[Math.floor(row / length)]++;
  }
  return tally;
}

export const cellId = (column: string, rowId: string): string => `${column} in ${rowId}`;

/** The changed cells, the dropped rows, and then the added ones, which go with the first record. */
export function changeParts(
  pair: Pair,
  changes: Changes,
  names: RowNames,
  recordLength: number,
): Parts {
  const { output, cells, droppedRows, addedRows } = changes;
  const width = pair.columns.length;
  const addedNames = nameRows(pair, addedRows);
  const describe =
    <T>(
      ofCell: (row: number, at: number) => T,
      ofDropped: (row: number) => T,
      ofAdded: (row: number) => T,
    ) =>
    (part: number): T => {
      if (part < cells.length) return ofCell(Math.floor(cells[part] / width), cells[part] % width);
      const at = part - cells.length;
      return at < droppedRows.length
        ? ofDropped(droppedRows[at])
        : ofAdded(at - droppedRows.length);
    };
  const answer = describe(
    (row, at) => output.text(row, at),
    () => "(dropped)",
    (row) => addedRows.row(row).join(", "),
  );
  const recordOf = (row: number) => Math.floor(row / recordLength);
  const hash = memoized(hashCells);
  return {
    size: cells.length + droppedRows.length + addedRows.size,
    id: describe(
      (row, at) => cellId(pair.columns[at], names.id(row)),
      names.id,
      (row) => `${addedNames.id(row)} (added)`,
    ),
    row: describe(recordOf, recordOf, () => 0),
    outcome: describe(
      (row, at) => editOutcome(output.text(row, at)),
      () => "dropped",
      () => "added",
    ),
    output: (part) => hash(answer(part)),
    answer,
  };
}
