import { type Counts, mostly, recount, someValue } from "./counts.ts";
import words from "./value-types.json" with { type: "json" };

export type ColumnType =
  "empty" | "boolean" | "email" | "date" | "phone" | "percent" | "currency" | "number" | "text";

const TYPED_SHARE = 0.8;
const LONGEST_TYPED_VALUE = 100;

const MISSING = new Set(words.missing);
const BOOLEANS = new Set([...words.true, ...words.false]);

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`;
const DATE = new RegExp(
  String.raw`^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}` +
    String.raw`|\d\d?[ -]${MONTH}[ -](?:\d\d){1,2}|${MONTH} \d\d?,? \d{4})$`,
  "i",
);
/** A spreadsheet's day number, from 1954 to 2064. */
const SERIAL_DATE = /^[2-5]\d{4}$/;
const EMAIL = /^[^\s@]+@[^\s@]+\.[a-z]{2,}$/i;
const PHONE = /^(?:\+?\d{1,3}[ .-]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}$/;
const AMOUNT = /^[-+(]?(?:\p{Sc}|USD|EUR|GBP)? ?-?\.?\d[\d., ]*(?:\p{Sc}|USD|EUR|GBP|%)?\)?$/u;

/** A type holds when most cells fit it and at least one could be nothing else. */
const TYPES: [ColumnType, fits: (value: string) => boolean, proof: RegExp][] = [
  ["boolean", (value) => BOOLEANS.has(value.toLowerCase()), /^(?:[yn]|no|yes|true|false)$/i],
  ["email", (value) => EMAIL.test(value), EMAIL],
  ["date", (value) => DATE.test(value) || SERIAL_DATE.test(value), DATE],
  ["phone", (value) => PHONE.test(value), /\d{3}[ .)-]+\d{3}[ .-]\d{4}$/],
  ["percent", (value) => AMOUNT.test(value), /%$/],
  ["currency", (value) => AMOUNT.test(value), /\p{Sc}|[A-Z]/u],
  ["number", (value) => AMOUNT.test(value), /\d/],
];

/** Whether a value is a word for "nothing here", such as `N/A`. */
export function meansMissing(value: string): boolean {
  return value.length < 8 && MISSING.has(value.toLowerCase());
}

/** The type of a column, from the counts of its trimmed values. */
export function columnType(counts: Counts): ColumnType {
  if (counts.size === 0) return "empty";
  const present = someValue(counts, meansMissing)
    ? recount(counts, (value) => (meansMissing(value) ? "" : value))
    : counts;
  for (const [type, fits, proof] of TYPES) {
    const isOfType = (value: string) => value.length <= LONGEST_TYPED_VALUE && fits(value);
    if (!mostly(present, TYPED_SHARE, isOfType)) continue;
    if (someValue(present, (value) => isOfType(value) && proof.test(value))) return type;
  }
  return "text";
}
