import {
  columnsHint,
  findColumn,
  firstFew,
  InputError,
  type OpenTable,
  quoted,
  type Row,
  requireColumns,
  scanRows,
} from "@evalkit/core";
import type { AnalysisOptions, TaskName } from "../options.ts";
import {
  type ColumnFlags,
  columnFor,
  type Role,
  scoreColumnsOf,
  USUAL_SLICES,
  usualColumn,
} from "./column-names.ts";
import { COLUMN_HINTS, COLUMN_OPTIONS, idEvidence } from "./detect-task.ts";
import type { Field } from "./fields.ts";
import { COLBERT_SCORE, type FileKind, RANK_OR_SCORE } from "./formats/headerless.ts";

export type FieldOptions = ColumnFlags &
  Pick<AnalysisOptions, "groupColumn" | "slice" | "positiveLabel">;

type NamedField = Omit<Field, "column"> & { name: string };

const SAMPLED_ROWS = 100;
const FRACTION = /^\s*[-+]?\d*[.,]\d*[1-9]\d*(?:e[-+]?\d+)?\s*$/i;

function idFields(table: OpenTable, task: TaskName, options: FieldOptions): NamedField[] {
  const ids = (...names: string[]): NamedField[] =>
    names.map((name, index) => ({ role: index === 0 ? "first" : "second", kind: "id", name }));
  const { leftColumn, rightColumn, queryColumn, documentColumn } = options;
  if (task === "retrieval") {
    const query = queryColumn ?? columnFor(table, "query");
    return ids(query, documentColumn ?? columnFor(table, "document"));
  }
  if (leftColumn ?? rightColumn ?? idEvidence(table, "pair")) {
    return ids(leftColumn ?? columnFor(table, "left"), rightColumn ?? columnFor(table, "right"));
  }
  const row = usualColumn(table, "row");
  return row ? ids(row) : [];
}

function truthField(
  table: OpenTable,
  task: TaskName,
  kind: FileKind,
  { labelColumn, positiveLabel }: FieldOptions,
): NamedField {
  const holds = task === "pair" ? "label" : kind === "judgments" ? "grade" : "relevance";
  return {
    role: "truth",
    kind: holds,
    name: labelColumn ?? columnFor(table, holds),
    positiveLabel,
  };
}

/** A run without scores is ordered by its ranks. */
export function scoreFields(table: OpenTable, task: TaskName, options: FieldOptions): NamedField[] {
  const named = scoreColumnsOf(options);
  if (named.length > 0) return named.map((name) => ({ role: "scores", kind: "score", name }));
  if (table.columns.includes(RANK_OR_SCORE)) {
    return [{ role: "ranksOrScores", kind: "score", name: RANK_OR_SCORE }];
  }
  if (table.columns.includes(COLBERT_SCORE)) {
    return [{ role: "scores", kind: "score", name: COLBERT_SCORE }];
  }
  const rank = task === "retrieval" && !usualColumn(table, "score") && usualColumn(table, "rank");
  if (rank) return [{ role: "ranks", kind: "score", name: rank }];
  return [{ role: "scores", kind: "score", name: columnFor(table, "score") }];
}

/** The usual column for a role, unless it is read as something else. */
function unreadColumn(table: OpenTable, usual: Role, fields: Field[]): number | undefined {
  const column = findColumn(table, columnFor(table, usual));
  return fields.some((field) => field.column === column) ? undefined : column;
}

/** A run's own ranks, which can show it to be reversed. */
export function rankColumn(table: OpenTable, fields: Field[]): number | undefined {
  // Ranks beside several columns of scores can fit only one of them.
  const isWide = fields.filter(({ role }) => role === "scores").length > 1;
  return isWide ? undefined : unreadColumn(table, "rank", fields);
}

function categoryFields(table: OpenTable, { groupColumn, slice = [] }: FieldOptions): Field[] {
  requireColumns(table, slice);
  const fields: Field[] = [];
  for (const name of [...USUAL_SLICES, ...slice]) {
    const column = findColumn(table, name);
    if (column === undefined || fields.some((field) => field.column === column)) continue;
    fields.push({ role: `slice:${name}`, column, kind: "category" });
  }
  if (groupColumn === undefined) return fields;
  const [column] = requireColumns(table, [groupColumn]);
  return [{ role: "group", column, kind: "id" }, ...fields];
}

/** Pairs that share an id are not independent, so ids under other names must not be overlooked. */
function refuseUnnamedIds(table: OpenTable, fields: Field[]): void {
  const unread = [...table.columns.keys()].filter(
    (column) => table.columns[column] !== "" && fields.every((field) => field.column !== column),
  );
  if (unread.some((column) => column === findColumn(table, "qid"))) {
    throw new InputError(`${table.name} has queries, but no column "document_id"`, {
      text: "Name it with --document-column. To score the rows as pairs, pass --group-column qid.",
      options: ["documentColumn", "groupColumn"],
    });
  }
  if (unread.length < 2) return;
  const suspects = new Set(unread);
  function add(row: Row): void {
    for (const column of suspects) if (FRACTION.test(row.text(column))) suspects.delete(column);
  }
  scanRows(table, add, SAMPLED_ROWS + 1);
  if (suspects.size < 2) return;
  const names = firstFew([...suspects].map((column) => quoted(table.columns[column])));
  throw new InputError(
    `${table.name} has neither left_id and right_id nor query_id and document_id, but ${names} could be ids`,
    {
      text: "Name them with --left-column and --right-column, or --query-column and --document-column. If the rows are independent, pass --task pair.",
      options: [...COLUMN_OPTIONS, "task"],
    },
  );
}

/** The ids, the truth and the scores, as far as this kind of file holds them. */
export function neededFields(
  table: OpenTable,
  task: TaskName,
  kind: FileKind,
  options: FieldOptions,
): NamedField[] {
  const ids = idFields(table, task, options);
  if (kind === "run") ids[1] = { ...ids[1], role: "documents", kind: "document" };
  return [
    ...ids,
    ...(kind === "run" ? [] : [truthField(table, task, kind, options)]),
    ...(kind === "judgments" ? [] : scoreFields(table, task, options)),
  ];
}

/** Finds the columns to read. Only the file that gives the truth gives groups and slices. */
export function fieldsFor(
  table: OpenTable,
  { task, kind, isTruth }: { task: TaskName; kind: FileKind; isTruth: boolean },
  options: FieldOptions,
): Field[] {
  const needed = neededFields(table, task, kind, options);
  const couldBeRun = task === "retrieval" && kind === "labelled";
  const qrelsHint = couldBeRun ? " Judgments in a file of their own go in --qrels." : "";
  const names = needed.map(({ name }) => name);
  if (names.every((name) => findColumn(table, name) === undefined)) {
    throw new InputError(
      `${table.name} is not a table of ${kind === "judgments" ? kind : "scores"}: it has no column ${names.map(quoted).join(" or ")}`,
      { text: `${columnsHint(table.columns)} ${COLUMN_HINTS[task]}`, options: COLUMN_OPTIONS },
    );
  }
  const columns = requireColumns(table, names, {
    text: COLUMN_HINTS[task] + qrelsHint,
    options: [...COLUMN_OPTIONS, "qrels"],
  });
  const twice = columns.find((column, index) => columns.indexOf(column) !== index);
  if (twice !== undefined) {
    const name = quoted(table.columns[twice]);
    throw new InputError(`${table.name}: ${name} is named for two roles`, {
      text: COLUMN_HINTS[task],
      options: COLUMN_OPTIONS,
    });
  }

  const fields: Field[] = needed.map((field, index) => ({ ...field, column: columns[index] }));
  // Tags can show a file to be two runs.
  const tags = unreadColumn(table, "runTag", fields);
  if (task === "retrieval" && kind !== "judgments" && tags !== undefined)
    fields.push({ role: "runTags", kind: "category", column: tags });
  if (!isTruth) return fields;
  fields.push(...categoryFields(table, options));
  const hasTwoIds = needed.filter((field) => ["id", "document"].includes(field.kind)).length === 2;
  const knowsGroups = hasTwoIds || options.groupColumn || options.task === "pair";
  if (!knowsGroups) refuseUnnamedIds(table, fields);
  return fields;
}
