// What an audit says and lists of one system.

import {
  counted,
  firstFew,
  type ItemTable,
  itemTable,
  lazyItemTable,
  quoted,
  type Scalar,
  withCommas,
} from "@evalkit/core";
import type { Pair } from "../repair/pair.ts";
import type { Changes, Edit } from "./changes.ts";
import { editedColumn, findMerges, findTypeChange } from "./losses.ts";
import { findPatterns, listExamples, type Pattern } from "./patterns.ts";
import { cellId, nameRows, type RowNames } from "./records.ts";

const SHOWN = 3;

const listed = (names: string[]): string => firstFew(names.map(quoted), SHOWN);

function sayWhatChanged(name: string, changes: Changes, edits: Edit[][]): string[] {
  const { cells, droppedRows, addedRows, lostColumns, addedColumns, renamedColumns } = changes;
  const emptied = edits.reduce(
    (sum, own) => sum + own.filter(({ after }) => after === "").length,
    0,
  );
  const renamed = renamedColumns.map(([from, to]) => `${quoted(from)} to ${quoted(to)}`);
  const ofColumns = [
    lostColumns.length > 0 && `lost ${listed(lostColumns)}`,
    renamed.length > 0 && `renamed ${firstFew(renamed, SHOWN)}`,
    addedColumns.length > 0 && `added ${listed(addedColumns)}`,
  ].filter(Boolean);
  return [
    `${name} changed ${counted(cells.length, "cell")} (${withCommas(emptied)} emptied), dropped ${counted(droppedRows.length, "row")} and added ${withCommas(addedRows.size)}.`,
    ...(ofColumns.length > 0 ? [`Of the columns, it ${ofColumns.join("; ")}.`] : []),
  ];
}

function findLosses({ dirty, columns }: Pair, { output }: Changes, edits: Edit[][]) {
  const found = columns.flatMap((column, at) => {
    if (edits[at].length === 0) return [];
    const edited = editedColumn(dirty, output, at, edits[at]);
    return { column, types: findTypeChange(edited), merges: findMerges(edited) };
  });
  return {
    retyped: found.flatMap(({ column, types }) =>
      types ? `${column} from ${types.join(" to ")}` : [],
    ),
    // Two common values that became one are likelier a mistake than a typo that joined its word.
    merges: found
      .flatMap(({ column, merges }) => merges.map((merge) => ({ column, ...merge })))
      .sort((a, b) => b.values[1][1] - a.values[1][1]),
  };
}

function changeTable(
  pair: Pair,
  { droppedRows, addedRows }: Changes,
  patterns: Pattern[],
  names: RowNames,
): ItemTable {
  const added = nameRows(pair, addedRows);
  const rows = (): Scalar[][] => [
    ...patterns.flatMap(({ column, change, edits }) =>
      edits.map(({ row, before, after }) => [
        ...[cellId(column, names.id(row)), after === "" ? "emptied" : "changed", before, after],
        ...[names.label(row), column, change],
      ]),
    ),
    ...Array.from(droppedRows, (row) => [
      names.id(row),
      "dropped",
      pair.dirty.row(row).join(", "),
      "",
      names.label(row),
      "",
      "",
    ]),
    ...Array.from(addedRows.places, (_, row) => [
      added.id(row),
      "added",
      "",
      addedRows.row(row).join(", "),
      added.label(row),
      "",
      "",
    ]),
  ];
  const table = {
    name: "changes",
    title: "Changed cells, and dropped or added rows",
    columns: ["item", "outcome", "dirty", "repaired", "row", "column", "change"],
    layout: {
      first: ["item", "outcome", "dirty", "repaired"],
      kind: "outcome",
      versions: ["dirty", "repaired"],
    },
    size: patterns.reduce(
      (sum, { edits }) => sum + edits.length,
      droppedRows.length + addedRows.size,
    ),
  };
  return lazyItemTable(table, rows);
}

export function describeChanges(
  name: string,
  pair: Pair,
  changes: Changes,
  edits: Edit[][],
  names: RowNames,
) {
  const patterns = findPatterns(pair.columns, edits);
  const { retyped, merges } = findLosses(pair, changes, edits);
  const mergedValues = ({ values }: (typeof merges)[number]) =>
    firstFew(
      values.map(([value, cells]) => `${quoted(value)} (${withCommas(cells)})`),
      SHOWN,
    );
  const lead = sayWhatChanged(name, changes, edits);
  if (retyped.length > 0) lead.push(`Types changed: ${firstFew(retyped, SHOWN)}.`);
  if (merges.length > 0) {
    const [first] = merges;
    lead.push(
      `Distinct values were merged ${merges.length === 1 ? "once" : `${withCommas(merges.length)} times`}: in ${first.column}, ${mergedValues(first)} are now ${quoted(first.into)}.`,
    );
  }
  const tables = (): ItemTable[] => [
    itemTable(
      {
        name: "patterns",
        title: "What changed",
        columns: ["pattern", "example", "more_examples", "column", "cells"],
        layout: { place: "lead", first: ["pattern", "example"] },
      },
      patterns.map((pattern) => {
        const { column, change, edits: own } = pattern;
        const [example, ...more] = listExamples(pattern);
        return [
          `${column}: ${counted(own.length, "cell")} ${change}`,
          example,
          more.join("; "),
          column,
          own.length,
        ];
      }),
    ),
    itemTable(
      {
        name: "merged",
        title: "Values that were merged into one",
        columns: ["column", "into", "values", "were"],
      },
      merges.map((merge) => [merge.column, merge.into, merge.values.length, mergedValues(merge)]),
    ),
    changeTable(pair, changes, patterns, names),
  ];
  return { lead, tables };
}
