import { isDisguisedNull } from "@evalkit/plans";
import { DATE_OR_UUID, maskPii, shapeOf } from "@evalkit/runner/masking";
import { isWrittenAsName } from "../text/nulls.ts";
import { maskFields, wholeMask } from "./fields.ts";
import { headsPersonalValues } from "./headers.ts";

/** Bounded repeats keep each pattern linear on long cells. */
const EMAIL = String.raw`[\p{L}\p{N}._%+'-]{1,64}(?:@|%40)[\p{L}\p{N}.-]{1,255}`;
const IBAN = String.raw`(?<![a-z\d])[a-z]{2}\d\d(?:[a-z\d]{11,30}|(?:[ -][a-z\d]{4}){2,7}(?:[ -][a-z\d]{1,4})?)(?![a-z\d])`;
const NUMBER = String.raw`\+?\(?\p{Nd}(?:[\s./()\p{Pd}]{0,3}\p{Nd}){0,40}`;

const CANDIDATE = new RegExp(
  `${EMAIL}|${IBAN}|(?<harmless>${DATE_OR_UUID})|(?<number>${NUMBER})`,
  "giu",
);
const MAY_HOLD_PII = /@|%40|(?:\p{Nd}\P{Nd}{0,6}){7}/u;
const DECIMAL = /^\d{1,8}\.\d+$/;
const SHORT_PHONE = /^(?:\d{3}[-\s]\d{4}$|\+|\(\d+\))/;

export const SSN_LABEL = /ssn|social/i;
export const PHONE_LABEL = /phone|mobile|(?<![a-z])(?:tel|cell|fax|call)(?![a-z])/i;

const ACCOUNT_LABEL = /card|iban/i;
const SIX_DIGITS = /(?:\p{Nd}\P{Nd}{0,3}){6}/u;

function isLongNumber(text: string): boolean {
  const digits = text.replace(/\P{Nd}/gu, "").length;
  return digits >= (SHORT_PHONE.test(text) ? 7 : 9) && !DECIMAL.test(text);
}

/** Hides a cell's PII, and any other long number too, since a mistyped one is still private. */
export function maskCell(text: string, column = ""): string {
  if (isLabelled(column) && SIX_DIGITS.test(text)) return shapeOf(text);
  if (!MAY_HOLD_PII.test(text)) return maskPii(text);
  return maskPii(text).replace(CANDIDATE, (match, harmless?: string, number?: string) =>
    harmless || (number && !isLongNumber(number)) ? match : shapeOf(match),
  );
}

/** How to hide a column's cells: whole, if its header says that they are names or the like. */
export function cellMask(column: string): (text: string) => string {
  const hide = wholeMask(column);
  if (!hide) return (text) => maskCell(maskFields(text), column);
  return (text) => (isDisguisedNull(text) && !isWrittenAsName(text) ? text : hide(text));
}

/** In a file without a header, the column names are the cells of its first row. */
export function maskColumnName(name: string): string {
  const mayBeCell = !/\p{L}/u.test(name) || /\p{Nd}{9}/u.test(name);
  return mayBeCell ? maskCell(name) : maskPii(name);
}

/** Under such a header, a number too short or too odd to be known by its shape is private too. */
function isLabelled(column: string): boolean {
  return [SSN_LABEL, PHONE_LABEL, ACCOUNT_LABEL].some((label) => label.test(column));
}

/** Whether some of a column's values may be private for its header alone. */
export function hasPrivateHeader(column: string): boolean {
  return isLabelled(column) || headsPersonalValues(column);
}

/** The stretches of a text that have the shape of PII, or are some other run of digits. */
export function piiCandidates(text: string): RegExpExecArray[] {
  if (!MAY_HOLD_PII.test(text)) return [];
  return [...text.matchAll(CANDIDATE)].filter(({ groups }) => !groups?.harmless);
}
