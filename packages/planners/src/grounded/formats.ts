import type { ColumnOperation } from "@evalkit/metrics";
import { type ColumnType, meansMissing } from "../table/column-type.ts";
import {
  byFrequency,
  type Counts,
  cellCount,
  mostly,
  recount,
  someValue,
} from "../table/counts.ts";
import type { Column } from "./column.ts";
import { CONVENTION_SHARE } from "./letter-case.ts";
import { bareQuantities } from "./quantities.ts";

interface Format {
  operation: ColumnOperation;
  /** Equal for values that are written the same way. Empty for one that shows no way. */
  layoutOf(value: string): string;
  /** The layout that the operation writes. */
  standard: string;
}

const BOOLEAN_PAIRS: Record<string, string> = { no: "yes", n: "y", false: "true", f: "t", 0: "1" };

function pattern(value: string): string {
  return value.replace(/\d+/g, "9").replace(/\p{L}+/gu, "a");
}

/** A number's signs and grouping. One below a thousand, with no sign, fits any layout. */
function numberLayout(value: string): string {
  const signs = value.replace(/[-+()\d.,\s]/g, "");
  if (/,\d{1,2}\D*$|\.\d{3}[.,]/.test(value)) return `${signs}9.999,9`;
  if (/\d[, ]\d{3}/.test(value)) return `${signs}9,999.9`;
  return /^\D*\d{4}/.test(value) ? `${signs}9` : "";
}

const FORMATS: Partial<Record<ColumnType, Format>> = {
  boolean: {
    operation: { op: "standardize_boolean" },
    layoutOf: (value) =>
      Object.entries(BOOLEAN_PAIRS).find((pair) => pair.includes(value.toLowerCase()))?.[1] ?? "",
    standard: "true",
  },
  date: { operation: { op: "parse_date" }, layoutOf: pattern, standard: "9-9-9" },
  phone: { operation: { op: "standardize_phone" }, layoutOf: pattern, standard: "(9) 9-9" },
  percent: {
    operation: { op: "parse_percent" },
    layoutOf: (value) => (value.endsWith("%") ? "%" : "9"),
    standard: "9",
  },
  currency: {
    operation: { op: "parse_currency" },
    layoutOf: (value) => value.replace(/[-+()\d.,\s]/g, "") || "9",
    standard: "9",
  },
  number: { operation: { op: "parse_number" }, layoutOf: numberLayout, standard: "9" },
};

/**
 * The operation that gives a typed column one format, if it mixes several. A column that keeps to
 * a format of its own is left in it, whichever that is.
 */
export function formatOperation(column: Column): ColumnOperation | undefined {
  const { type, values, raw } = column;
  if (type === "email") {
    return someValue(raw, (value) => /^\s|\s$|@.*[A-Z]/.test(value))
      ? { op: "normalize_email" }
      : undefined;
  }
  const format = FORMATS[type];
  if (!format || bareQuantities(column).size > 0 || mixesCurrencies(column)) return undefined;
  const layouts = recount(values, (value) => (meansMissing(value) ? "" : format.layoutOf(value)));
  return lacksConvention(layouts, format.standard) ? { ...format.operation } : undefined;
}

function lacksConvention(layouts: Counts, standard: string): boolean {
  if (layouts.size < 2) return false;
  const [[commonest, count]] = byFrequency(layouts);
  return commonest === standard || count < CONVENTION_SHARE * cellCount(layouts);
}

/** Parsing would drop the signs that tell these amounts apart. */
function mixesCurrencies({ type, values }: Column): boolean {
  return (
    type === "currency" && recount(values, (value) => /\p{Sc}/u.exec(value)?.[0] ?? "").size > 1
  );
}

/** Among numbers and dates, a word for "nothing" can only mean that. Among words it may be data. */
export function hasDisguisedNulls({ type, values }: Column): boolean {
  return (
    type !== "text" &&
    type !== "boolean" &&
    someValue(values, meansMissing) &&
    !mostly(values, 1, meansMissing)
  );
}
