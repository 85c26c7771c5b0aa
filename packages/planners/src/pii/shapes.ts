/** Bounded repeats keep each pattern linear on long cells. */
const EMAIL = String.raw`[\p{L}\p{N}._%+'-]{1,64}(?:@|%40)[\p{L}\p{N}.-]{1,255}`;
const IBAN = String.raw`(?<![a-z\d])[a-z]{2}\d\d(?:[a-z\d]{11,30}|(?:[ -][a-z\d]{4}){2,7}(?:[ -][a-z\d]{1,4})?)(?![a-z\d])`;
const DATE = String.raw`(?:19|20)\d\d[-/.][01]?\d[-/.][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.](?:19|20)\d\d`;
const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const NUMBER = String.raw`\+?\(?\p{Nd}(?:[\s./()\p{Pd}]{0,3}\p{Nd}){0,40}`;

const CANDIDATE = new RegExp(
  String.raw`${EMAIL}|${IBAN}|(?<harmless>${UUID}|(?:${DATE})(?![-/.]?\d))|(?<number>${NUMBER})`,
  "giu",
);
const MAY_HOLD_PII = /@|%40|(?:\p{Nd}\P{Nd}{0,6}){7}/u;
const DECIMAL = /^\d{1,8}\.\d+$/;
const SHORT_PHONE = /^(?:\d{3}[-\s]\d{4}$|\+|\(\d+\))/;

export const SSN_LABEL = /ssn|social/i;
export const PHONE_LABEL = /phone|mobile|(?<![a-z])(?:tel|cell|fax|call)(?![a-z])/i;

const CARD_LABEL = /card|iban/i;
const SIX_DIGITS = /(?:\p{Nd}\P{Nd}{0,3}){6}/u;

function isLongNumber(text: string): boolean {
  const digits = text.replace(/\P{Nd}/gu, "").length;
  return digits >= (SHORT_PHONE.test(text) ? 7 : 9) && !DECIMAL.test(text);
}

/**
 * Hides whatever looks like an email, IBAN, card, SSN or phone, and keeps its shape: digits become
 * 9 and letters x or X. No checksum is asked for, since a mistyped card number is still private.
 */
export function maskPii(text: string, column = ""): string {
  if (isLabelled(column) && SIX_DIGITS.test(text)) return shapeOf(text);
  if (!MAY_HOLD_PII.test(text)) return text;
  return text.replace(CANDIDATE, (match, harmless?: string, number?: string) =>
    harmless || (number && !isLongNumber(number)) ? match : shapeOf(match),
  );
}

/** Under such a header, a number too short or too odd to be known by its shape is private too. */
function isLabelled(column: string): boolean {
  return [SSN_LABEL, PHONE_LABEL, CARD_LABEL].some((label) => label.test(column));
}

function shapeOf(text: string): string {
  return text
    .replace(/\p{N}/gu, "9")
    .replace(/\p{L}/gu, (letter) => (letter === letter.toLowerCase() ? "x" : "X"));
}

/** The stretches of a text that have the shape of PII, or are some other run of digits. */
export function piiCandidates(text: string): RegExpExecArray[] {
  if (!MAY_HOLD_PII.test(text)) return [];
  return [...text.matchAll(CANDIDATE)].filter(({ groups }) => !groups?.harmless);
}
