import { isDeepStrictEqual } from "node:util";
import {
  type ByteColumn,
  ByteReader,
  badCell,
  type CellParser,
  type CodedColumn,
  CodeReader,
  type ColumnReader,
  InputError,
  LabelReader,
  LIMITS,
  NumberColumn,
  NumberReader,
  type OpenTable,
  parseYesNo,
  type Row,
  readColumns,
  sortedText,
  type TableHeader,
  type TextColumn,
  withCommas,
} from "@evalkit/core";
import { labelParser } from "./labels.ts";

/**
 * A column to read, and what it must hold. A `category` may be blank.
 * A `grade` is the relevance in a file of judgments, where it may be negative.
 * A `document` is an id of a run that has such a file.
 */
export interface Field {
  /** What `readRows` makes of it, such as `truth` or `slice:<name>`. */
  role: string;
  column: number;
  kind: "id" | "document" | "category" | "label" | "relevance" | "grade" | "score";
  positiveLabel?: string | undefined;
}

export interface RowLimit {
  rows: number;
  /** What to do with a larger file. */
  hint: string;
}

/** Text that has been sorted already, by how it was read. Systems' files mostly list the same ids. */
export type SortedColumns = Map<CodedColumn, TextColumn>;

type Column = CodedColumn | ByteColumn | Float64Array;

const SCORE_HINT = {
  text: "Every evaluated row needs a score. To read another column, pass --score-column.",
  options: ["scoreColumn"],
};
const LABEL_HINT = {
  text: "To read another column, pass --label-column.",
  options: ["labelColumn"],
};
const GRADE_HINT = "Write 0 for a document that is not relevant.";

function relevanceParser(table: TableHeader, { column, kind }: Field): CellParser {
  const decimals = new NumberColumn(table, column, LABEL_HINT);
  return {
    read(text, line) {
      const grade = Number(parseYesNo(text) ?? decimals.read(text, line));
      // Judgments mark spam and documents that were not assessed with negative grades.
      if (grade >= 0 || kind === "grade") return grade;
      throw badCell(table, { text, line, column }, "0 or more", GRADE_HINT);
    },
    finish: () => decimals.finish(),
  };
}

function readerFor(table: TableHeader, field: Field): ColumnReader<Column> {
  const { column } = field;
  switch (field.kind) {
    case "id":
    case "category":
      return new CodeReader(column);
    case "document":
      return new ByteReader(column);
    case "label":
      return new LabelReader(column, labelParser(table, column, field.positiveLabel));
    case "relevance":
    case "grade":
      return new LabelReader(column, relevanceParser(table, field));
    case "score":
      return new NumberReader(table, column, SCORE_HINT);
  }
}

export function refusePastRowLimit({ name }: TableHeader, rows: number, limit?: RowLimit): void {
  if (!limit || rows <= limit.rows) return;
  throw new InputError(
    `${name} has more rows than the limit of ${withCommas(limit.rows)}`,
    limit.hint,
  );
}

/** Counts each row, and trims its text. */
function rowPreparer(table: TableHeader, fields: Field[], limit?: RowLimit) {
  const texts = fields
    .filter(({ kind }) => ["id", "document", "category"].includes(kind))
    .map(({ column }) => column);
  return (row: Row, index: number): void => {
    if (limit) refusePastRowLimit(table, index + 1, limit);
    if (row.isSpaceless) return;
    for (let at = 0; at < texts.length; at++) row.trim(texts[at]);
  };
}

function sortOnce(column: CodedColumn, sorted: SortedColumns): TextColumn {
  const packed = ({ codes, dictionary }: CodedColumn) => [codes, dictionary.pack()];
  const same = [...sorted.keys()].find((other) => isDeepStrictEqual(packed(other), packed(column)));
  if (!same) sorted.set(column, sortedText(column));
  return sorted.get(same ?? column) as TextColumn;
}

/** Reads each field of every row into a column. */
export function readFields(
  table: OpenTable,
  fields: Field[],
  { rowLimit, sorted = new Map() }: { rowLimit?: RowLimit | undefined; sorted?: SortedColumns },
) {
  const readers = fields.map((field) => readerFor(table, field));
  const { lines, columns: read } = readColumns(
    table,
    readers,
    rowPreparer(table, fields, rowLimit),
  );
  const columns = read.map((data, at) => {
    const { column, kind } = fields[at];
    function refuseBlank(row: number): void {
      if (row >= 0) throw badCell(table, { text: "", line: lines[row], column }, "an id");
    }
    if ("lengths" in data) refuseBlank(data.lengths.indexOf(0));
    if (!("dictionary" in data)) return data;
    if (data.dictionary.size > LIMITS.distinct) {
      throw new InputError(
        `${table.name}: ${table.columns[column]} has more distinct values than the limit of ${withCommas(LIMITS.distinct)}`,
      );
    }
    const text = sortOnce(data, sorted);
    if (kind === "id" && text.values[0] === "") refuseBlank(text.codes.indexOf(0));
    return text;
  });
  return { lines, columns };
}
