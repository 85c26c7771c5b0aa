import type { ColumnOperation, PiiType } from "@evalkit/metrics";
import isCreditCard from "validator/es/lib/isCreditCard.js";
import isEmail from "validator/es/lib/isEmail.js";
import isIBAN from "validator/es/lib/isIBAN.js";
import { type Counts, mostly, someValue } from "../table/counts.ts";
import { maskPii } from "./shapes.ts";

const TYPED_SHARE = 0.6;
const LONGEST_VALUE = 254;

const SSN = /^(?!000|666|9)\d{3}([- ]?)(?!00)\d\d\1(?!0000)\d{4}$/;
const NORTH_AMERICAN_PHONE = /^(?:\+?1[ .-]?)?\(?\d{3}[ .)-]+\d{3}[ .-]?\d{4}$/;
const DIALLED_PHONE = /^(?:\+|\(?0\d{1,4}[ ./)-])[\d ./()-]{7,20}$/;
const EXTENSION = / ?(?:x|ext\.?) ?\d{1,6}$/i;

function isPhone(value: string, isNamed: boolean): boolean {
  const number = value.replace(EXTENSION, "");
  const digits = number.replace(/\D/g, "").length;
  if (isNamed) return digits >= 7 && digits <= 15 && /^[\d +./()-]+$/.test(number);
  if (NORTH_AMERICAN_PHONE.test(number)) return true;
  return digits >= 10 && digits <= 15 && DIALLED_PHONE.test(number) && maskPii(number) !== number;
}

/** Bare digits have no checksum to tell them from an id, so they need a telling column name. */
const TYPES: [PiiType, fits: (value: string, column: string) => boolean][] = [
  ["email", (value) => value.includes("@") && isEmail(value)],
  ["iban", (value) => /^[a-z]{2}\d\d/i.test(value) && isIBAN(value)],
  ["credit_card", (value) => /^[\d -]{13,23}$/.test(value) && isCreditCard(value)],
  ["ssn", (value, column) => SSN.test(value) && (/\D/.test(value) || /ssn|social/i.test(column))],
  [
    "phone",
    (value, column) =>
      isPhone(value, /phone|mobile|fax|(?:\b|_)(?:tel|cell)(?:\b|_)/i.test(column)),
  ],
];

function piiType(column: string, values: Counts): PiiType | undefined {
  return TYPES.find(([, fits]) =>
    mostly(values, TYPED_SHARE, (value) => value.length <= LONGEST_VALUE && fits(value, column)),
  )?.[0];
}

/** Flags a column of PII with its type; or masks it, and any other in which a cell looks like PII. */
export function piiOperations(column: string, values: Counts, mask: boolean): ColumnOperation[] {
  const type = piiType(column, values);
  if (type) return [{ op: mask ? "mask_pii" : "flag_pii", pii_type: type }];
  return mask && someValue(values, (value) => maskPii(value) !== value) ? [{ op: "mask_pii" }] : [];
}
