import { gather, indicesWhere, lastSystem, type Result, type Source } from "@evalkit/core";
import { type Listed, namedGroups, type Records, singleGroups } from "../records.ts";
import type { RecordsByRepeat } from "../system-samples.ts";
import { countGroups, numberedGroups, SavedTable } from "./saved-table.ts";
import { SCORE_COLUMN } from "./write-records.ts";

/** Each system's records, from the file that `writeRecords` wrote for this result. */
export function readRecords(source: Source, result: Result): Map<string, RecordsByRepeat> {
  const table = new SavedTable(source);
  const scoreAt = table.header.indexOf(SCORE_COLUMN);
  const find = (column: string) => table.header.slice(0, scoreAt).indexOf(column);

  function listed(rows: Int32Array, idColumn: string): Listed {
    const scores = table.numbers(scoreAt, rows);
    const text = (column: string) => table.text(find(column), rows);
    return {
      size: rows.length,
      id: text(idColumn) ?? (() => ""),
      score: scores.every(Number.isNaN) ? undefined : (row) => scores[row],
      outcome: text("outcome"),
      output: text("output"),
      answerHash: text("answer_hash"),
      answer: text("answer"),
      expected: text("expected"),
    };
  }

  function recordsIn(all: Int32Array, dataset: string | undefined): Records {
    const partId = table.text(find("part"), all);
    const partAt = indicesWhere(partId ? all.length : 0, (at) => partId?.(at) !== "");
    const parts = gather(all, partAt);
    const rows = partId ? all.filter((_, at) => partId(at) === "") : all;
    /** Undefined unless this dataset fills the column. */
    function coded(column: string) {
      const texts = table.coded(find(column), rows);
      return texts?.values.some(Boolean) ? texts : undefined;
    }
    const ends = ["unit", "other_unit"]
      .filter((column) => table.text(find(column), rows)?.(0))
      .map((column) => table.numbers(find(column), rows));
    const named = coded("group");
    const unnamed = () =>
      ends.length > 0
        ? numberedGroups(table, ends, countGroups(result, dataset))
        : singleGroups(rows.length);
    const numbers = table.header
      .slice(scoreAt + 1)
      .map((name, at) => [name, table.numbers(scoreAt + 1 + at, rows)]);
    return {
      ...listed(rows, "item"),
      dataset,
      truth: table.text(find("truth"), rows),
      groups: named ? namedGroups(named) : unnamed(),
      clusters: coded("cluster"),
      numbers: Object.fromEntries(numbers),
      // A part is of the last record above it.
      parts: partId && { ...listed(parts, "part"), row: (part) => partAt[part] - part - 1 },
    };
  }

  const systems = [...table.split(find("system"), table.rows, lastSystem(result).name)];
  return new Map(
    systems.map(([system, own]) => {
      const repeats = [...table.split(find("repeat"), own, 1).values()].map((ofRepeat) =>
        [...table.split(find("dataset"), ofRepeat, undefined)].map(([dataset, rows]) =>
          recordsIn(rows, dataset),
        ),
      );
      return [system, repeats];
    }),
  );
}
