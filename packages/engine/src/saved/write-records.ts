// The file of records: a row for each, with a row under it for each of its parts.
import { bucket, bucketed, CsvWriter, csvChunks, indices } from "@evalkit/core";
import type { Listed, Records } from "../records.ts";
import type { Recorded } from "../system-samples.ts";

/** It ends the columns that say what a row is. Those after it are the records' own numbers. */
export const SCORE_COLUMN = "item_score";

interface Section {
  system: string;
  repeat: number;
  records: Records;
}

type Cell = (row: number) => string | number;

/** Each column that a section needs, with its cell in a record's row and in a part's. */
type Cells = Map<string, [ofRecord: Cell | undefined, ofPart?: Cell | undefined]>;

const ORDER = [
  ...["system", "dataset", "repeat", "item", "part", "truth", "group", "unit", "other_unit"],
  ...["cluster", "outcome", "output", "answer_hash", "answer", "expected", SCORE_COLUMN],
];

function groupCells({ size, groups: { count, ends, names } }: Records): [string, Cell][] {
  if (names) return [["group", (row) => names[ends[0][row]]]];
  const isOwn = ends.length === 1 && count === size && ends[0].every((group, row) => group === row);
  return isOwn ? [] : ends.map((end, at) => [at ? "other_unit" : "unit", (row) => end[row]]);
}

/** What is wholly right is its truth, so only the other items' text is kept. */
function textCell(listed: Listed | undefined, field: "answer" | "expected"): Cell | undefined {
  const text = listed?.[field];
  return text && ((row) => (listed.score?.(row) === 1 ? "" : text(row)));
}

function cellsOf(section: Section, all: readonly Section[], withText: boolean): Cells {
  const { system, repeat, records } = section;
  const { dataset, clusters, parts } = records;
  const cells: Cells = new Map([
    ["item", [records.id]],
    ["part", [undefined, parts?.id]],
    ["truth", [records.truth]],
    ["cluster", [clusters && ((row) => clusters.values[clusters.codes[row]])]],
    ["outcome", [records.outcome, parts?.outcome]],
    ["output", [records.output, parts?.output]],
    ["answer_hash", [records.answerHash]],
    [SCORE_COLUMN, [records.score, parts?.score]],
  ]);
  const label = (column: string, value: string | number) =>
    cells.set(column, [() => value, () => value]);
  if (all.some((other) => other.system !== system)) label("system", system);
  if (dataset !== undefined) label("dataset", dataset);
  if (all.some((other) => other.repeat > 1)) label("repeat", repeat);
  for (const [column, cell] of groupCells(records)) cells.set(column, [cell]);
  for (const field of withText ? (["answer", "expected"] as const) : []) {
    cells.set(field, [textCell(records, field), textCell(parts, field)]);
  }
  return cells;
}

function* sectionChunks(
  { size, groups, numbers, parts }: Records,
  cells: (Cell | undefined)[][],
  numberNames: readonly string[],
): Generator<Uint8Array> {
  const writer = new CsvWriter();
  const columns = numberNames.map((name) => (Object.hasOwn(numbers, name) ? numbers[name] : []));
  function writeRow(kind: 0 | 1, row: number): void {
    for (const cell of cells) {
      const value = cell[kind]?.(row) ?? Number.NaN;
      if (typeof value === "number") writer.number(value);
      else writer.string(value);
    }
    for (const column of columns) writer.number(kind ? Number.NaN : (column[row] ?? Number.NaN));
    writer.endRow();
  }
  // Named groups are numbered as they first appear, so they are written in their order.
  const order = groups.names ? bucketed(groups.ends[0], groups.count).items : indices(size);
  const partsByRow = parts && bucketed(indices(parts.size).map(parts.row), size);
  for (const row of order) {
    writeRow(0, row);
    if (partsByRow) for (const part of bucket(partsByRow, row)) writeRow(1, part);
    if (writer.isFull) yield writer.takeChunk();
  }
  yield writer.takeChunk();
}

/** Without `withText`, the file holds ids, hashes and numbers, and none of the user's data. */
export function* writeRecords(
  systems: readonly Recorded[],
  withText: boolean,
): Generator<string | Uint8Array> {
  const sections = systems.flatMap(({ name: system, records }) =>
    records.flatMap((datasets, at) =>
      datasets.map((one) => ({ system, repeat: at + 1, records: one })),
    ),
  );
  const cells = sections.map((section) => cellsOf(section, sections, withText));
  const columns = ORDER.filter(
    (column) => column === SCORE_COLUMN || cells.some((own) => own.get(column)?.some(Boolean)),
  );
  const numberNames = [...new Set(sections.flatMap(({ records }) => Object.keys(records.numbers)))];
  yield* csvChunks([...columns, ...numberNames], [], "report");
  for (const [at, { records }] of sections.entries()) {
    const own = columns.map((column) => cells[at].get(column) ?? []);
    yield* sectionChunks(records, own, numberNames);
  }
}
