import { type ItemTable, indices, type Scalar, streamedItemTable } from "@evalkit/core";
import type { Pair } from "../repair/pair.ts";
import { type Changes, readEdits } from "./changes.ts";
import { EMPTIED, type Pattern } from "./patterns.ts";
import { cellId, nameRows, type RowNames } from "./records.ts";

const COLUMNS = ["item", "outcome", "dirty", "repaired", "row", "column", "change"];

const outcomeOf = ({ change }: Pattern): string => (change === EMPTIED ? "emptied" : "changed");

export function changeTable(
  pair: Pair,
  changes: Changes,
  patterns: Pattern[],
  names: RowNames,
): ItemTable {
  const { droppedRows, addedRows } = changes;
  const added = nameRows(pair, addedRows);
  // A preview needs a few of each pattern.
  function* rows(limit?: number): Generator<Scalar[]> {
    for (const pattern of patterns) {
      const { column, at, change } = pattern;
      const edits = readEdits(pair, changes, at, pattern.rows.slice(0, limit));
      for (const { row, before, after } of edits) {
        const item = cellId(column, names.id(row));
        yield [item, outcomeOf(pattern), before, after, names.label(row), column, change];
      }
    }
    for (const row of droppedRows.subarray(0, limit))
      yield [
        names.id(row),
        "dropped",
        pair.dirty.row(row).join(", "),
        "",
        names.label(row),
        "",
        "",
      ];
    for (const row of indices(addedRows.size).subarray(0, limit))
      yield [added.id(row), "added", "", addedRows.row(row).join(", "), added.label(row), "", ""];
  }
  const counts = new Map<string, number>();
  function count(outcome: string, size: number): void {
    if (size > 0) counts.set(outcome, (counts.get(outcome) ?? 0) + size);
  }
  for (const pattern of patterns) count(outcomeOf(pattern), pattern.rows.length);
  count("dropped", droppedRows.length);
  count("added", addedRows.size);
  return streamedItemTable(
    {
      name: "changes",
      title: "Changed cells, and dropped or added rows",
      columns: COLUMNS,
      layout: {
        first: ["item", "outcome", "dirty", "repaired"],
        kind: "outcome",
        versions: ["dirty", "repaired"],
      },
    },
    [...counts],
    rows,
  );
}
