import { type ItemTable, indices, type Scalar, streamedItemTable } from "@evalkit/core";
import type { Pair } from "../repair/pair.ts";
import { type Changes, countEmptied, type EditedRows, editOutcome, readEdits } from "./changes.ts";
import type { Pattern } from "./patterns.ts";
import { cellId, nameRows, type RowNames } from "./records.ts";

const COLUMNS = ["item", "outcome", "dirty", "repaired", "row", "column", "change"];

export function changeTable(
  pair: Pair,
  changes: Changes,
  edits: EditedRows[],
  patterns: Pattern[],
  names: RowNames,
): ItemTable {
  const { cells, droppedRows, addedRows } = changes;
  const added = nameRows(pair, addedRows);
  // A preview needs a few of each pattern.
  function* listChanges(limit?: number): Generator<Scalar[]> {
    for (const { column, at, change, rows } of patterns) {
      for (const { row, before, after } of readEdits(pair, changes, at, rows.slice(0, limit))) {
        const item = cellId(column, names.id(row));
        yield [item, editOutcome(after), before, after, names.label(row), column, change];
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
  const emptied = countEmptied(edits);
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
    [
      ["changed", cells.length - emptied],
      ["emptied", emptied],
      ["dropped", droppedRows.length],
      ["added", addedRows.size],
    ],
    listChanges,
  );
}
