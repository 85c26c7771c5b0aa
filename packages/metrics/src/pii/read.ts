import { basename } from "node:path";
import {
  columnKey,
  counted,
  InputError,
  isRecord,
  parseJson,
  placeOf,
  quoted,
  readTable,
  requireColumns,
  type Source,
  textOf,
} from "@evalkit/core";
import { isDisguisedNull } from "../plan/text.ts";
import type { PiiType } from "../plan-types.ts";
import { PII_TYPES, type PiiSet } from "./labelled.ts";
import { essence, valuesIn } from "./values.ts";

interface Label {
  column: string;
  type: string;
  place: string;
}

const COLUMNS = ["column", "type"];
const SHAPE = `Labels are "column,type" rows, or one JSON object from column to type. The types are ${PII_TYPES.join(", ")} and none.`;

function labelsIn(source: Source): Label[] {
  const text = textOf(source);
  const isOneObject = /^\s*\{/.test(text) && !COLUMNS.every((key) => text.includes(`"${key}"`));
  const object = isOneObject && parseJson(text, source.name);
  if (isRecord(object)) {
    return Object.entries(object).map(([column, type]) => ({
      column,
      type: String(type ?? ""),
      place: source.name,
    }));
  }
  const table = readTable(source, { known: COLUMNS });
  const [column, type] = requireColumns(table, COLUMNS, SHAPE);
  return table.rows.map((row, index) => ({
    column: row[column],
    type: row[type],
    place: placeOf(table, table.lines[index]),
  }));
}

function typeOf({ type, place }: Label): PiiType | undefined {
  const known = PII_TYPES.find((name) => columnKey(name) === columnKey(type));
  if (known || ["", "none"].includes(columnKey(type))) return known;
  throw new InputError(`${place}: ${quoted(type)} is not a type`, SHAPE);
}

/** A mistyped card number is still private, so a cell with no valid value is a secret as a whole. */
function secretsIn(cell: string, type: PiiType): string[] {
  if (isDisguisedNull(cell) || essence(cell) === "") return [];
  const values = valuesIn(cell, type);
  return values.length > 0 ? values : [cell];
}

/** A user's table and its column types. No message quotes the table, not even its first row. */
export function readPiiSet(tableSource: Source, labelSource: Source): PiiSet {
  const { columns, rows } = readTable(tableSource, { verbatim: true });
  if (rows.length === 0) throw new InputError(`${tableSource.name} has a header but no rows`);
  const types = new Map<string, PiiType | undefined>();
  for (const label of labelsIn(labelSource)) {
    const subject = `${label.place}: ${quoted(label.column)}`;
    if (types.has(label.column)) throw new InputError(`${subject} is labelled twice`);
    if (!columns.includes(label.column)) {
      throw new InputError(
        `${subject} is not a column of ${tableSource.name}`,
        "Names must match its header exactly.",
      );
    }
    types.set(label.column, typeOf(label));
  }
  if (types.size === 0) throw new InputError(`${labelSource.name} labels no column`, SHAPE);

  const labels = columns.map((column, at) => {
    const type = types.get(column);
    return {
      type,
      inText: false,
      secrets: type ? rows.map((row) => secretsIn(row[at], type)) : [],
    };
  });
  const unlisted = columns.length - types.size;
  return {
    name: basename(tableSource.name),
    settings: {},
    tables: [{ table: { columns, rows }, labels }],
    notes:
      unlisted > 0
        ? [`${counted(unlisted, "column")} with no label counted as holding no PII.`]
        : [],
  };
}
