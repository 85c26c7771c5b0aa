// What an audit says and lists of one system.

import { counted, firstFew, type ItemTable, itemTable, quoted, withCommas } from "@evalkit/core";
import type { Pair } from "../repair/pair.ts";
import { changeTable } from "./change-table.ts";
import { type Changes, countEmptied, type EditedRows, readEdits } from "./changes.ts";
import { editedColumn, findMerges, findTypeChange } from "./losses.ts";
import { findPatterns, listExamples } from "./patterns.ts";
import type { RowNames } from "./records.ts";

const SHOWN = 3;

const listed = (names: string[]): string => firstFew(names.map(quoted), SHOWN);

function sayWhatChanged(name: string, changes: Changes, edits: EditedRows[]): string[] {
  const { cells, droppedRows, addedRows, lostColumns, addedColumns, renamedColumns } = changes;
  const renamed = renamedColumns.map(([from, to]) => `${quoted(from)} to ${quoted(to)}`);
  const ofColumns = [
    lostColumns.length > 0 && `lost ${listed(lostColumns)}`,
    renamed.length > 0 && `renamed ${firstFew(renamed, SHOWN)}`,
    addedColumns.length > 0 && `added ${listed(addedColumns)}`,
  ].filter(Boolean);
  return [
    `${name} changed ${counted(cells.length, "cell")} (${withCommas(countEmptied(edits))} emptied), dropped ${counted(droppedRows.length, "row")} and added ${withCommas(addedRows.size)}.`,
    ...(ofColumns.length > 0 ? [`Of the columns, it ${ofColumns.join("; ")}.`] : []),
  ];
}

function examineColumns(pair: Pair, changes: Changes, edits: EditedRows[]) {
  const found = pair.columns.flatMap((column, at) => {
    const own = [...readEdits(pair, changes, at, edits[at].changed)];
    if (own.length === 0) return [];
    const edited = editedColumn(pair.dirty, changes.output, at, own);
    const patterns = findPatterns(column, at, own);
    return { column, patterns, types: findTypeChange(edited), merges: findMerges(edited) };
  });
  return {
    patterns: found.flatMap((one) => one.patterns).sort((a, b) => b.rows.length - a.rows.length),
    retyped: found.flatMap(({ column, types }) =>
      types ? `${column} from ${types.join(" to ")}` : [],
    ),
    // Two common values that became one are likelier a mistake than a typo that joined its word.
    merges: found
      .flatMap(({ column, merges }) => merges.map((merge) => ({ column, ...merge })))
      .sort((a, b) => b.values[1][1] - a.values[1][1]),
  };
}

export function describeChanges(
  name: string,
  pair: Pair,
  changes: Changes,
  edits: EditedRows[],
  names: RowNames,
) {
  const { patterns, retyped, merges } = examineColumns(pair, changes, edits);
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
      patterns.map(({ column, at, change, rows }) => {
        const [example, ...more] = listExamples(readEdits(pair, changes, at, rows));
        return [
          `${column}: ${counted(rows.length, "cell")} ${change}`,
          example,
          more.join("; "),
          column,
          rows.length,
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
    changeTable(pair, changes, edits, patterns, names),
  ];
  return { lead, tables };
}
