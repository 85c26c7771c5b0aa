import { basename } from "node:path";
import {
  badCell,
  type Counts,
  compareText,
  findColumn,
  InputError,
  NumberColumn,
  openTable,
  parseYesNo,
  type Result,
  requireColumns,
  type Scalar,
  type Settings,
  type Source,
  sha256,
} from "@evalkit/core";

/** A system's answers, a column each, and where they came from. */
export interface Answers {
  dataset: Result["dataset"];
  settings: Settings;
  counts: Counts;
  confidence: number[];
  correct: boolean[];
  /** Without groups, each answer is resampled alone. */
  groups?: { unit: string; count: number; of: number[] };
  /** What identifies an answer in the table of mistakes. */
  details: { columns: string[]; of(answer: number): Scalar[] };
}

const COLUMNS = ["confidence", "correct"];

/** Reads `confidence,correct` rows, with an optional `id`. */
export function readAnswers(source: Source): Answers {
  const table = openTable(source, { known: COLUMNS });
  const [confidenceAt, correctAt] = requireColumns(table, COLUMNS);
  const idAt = findColumn(table, "id");
  const numbers = new NumberColumn(table, confidenceAt);
  const confidence: number[] = [];
  const correct: boolean[] = [];
  const lines: number[] = [];
  const ids: string[] = [];
  const refusal = (cells: string[], line: number, column: number, expected: string) =>
    badCell(table, { text: cells[column], line, column }, expected);
  table.scan((cells, line) => {
    const value = numbers.read(cells[confidenceAt], line);
    if (value < 0 || value > 1) throw refusal(cells, line, confidenceAt, "a fraction from 0 to 1");
    const isRight = parseYesNo(cells[correctAt]);
    if (isRight === undefined)
      throw refusal(cells, line, correctAt, "1 or 0, true or false, yes or no");
    confidence.push(value);
    correct.push(isRight);
    lines.push(line);
    if (idAt !== undefined) ids.push(cells[idAt]);
  });
  numbers.finish();
  const size = confidence.length;
  if (size === 0) throw new InputError(`${source.name} has a header but no rows`);
  // Both columns come from the system, so only the ids and their number stand for the data.
  const hash = sha256([JSON.stringify([size, ids.toSorted(compareText)])]);
  return {
    dataset: { name: basename(source.name), sha256: hash, size },
    settings: {},
    counts: {},
    confidence,
    correct,
    details: {
      columns: [table.rowUnit, "id"],
      of: (answer) => [lines[answer], ids[answer] ?? null],
    },
  };
}
