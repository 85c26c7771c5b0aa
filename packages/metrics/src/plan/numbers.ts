/**
 * Numbers are read and written as digits, never as doubles, so that a long integer keeps every
 * digit and 7% is exactly 0.07.
 */

type Mark = "." | ",";

/** Takes the currency or percent sign off a value. Undefined if the value cannot be of this kind. */
type Unwrap = (text: string) => string | undefined;

const SPELLED = /^([-+]?)\s?([\d.,][\d.,\s'’]*)(?:[eE]([-+]?\d{1,3}))?$/;
const LONGEST_NUMBER = 400;

// Groups are of three digits, or of two before the last as in India.
const WITH_MARK: Record<Mark, RegExp> = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+))?$/,
};

/** `digits` with the decimal point after `point` of them, as a plain decimal. */
function plainDecimal(negative: boolean, digits: string, point: number): string {
  const padded = "0".repeat(Math.max(0, -point)) + digits.padEnd(point, "0");
  const whole = padded.slice(0, Math.max(0, point)).replace(/^0+/, "") || "0";
  const fraction = padded.slice(Math.max(0, point)).replace(/0+$/, "");
  const size = fraction ? `${whole}.${fraction}` : whole;
  return negative && size !== "0" ? `-${size}` : size;
}

function read(text: string, mark: Mark, shift: number): string | undefined {
  // Accountants put a negative amount in brackets.
  const signed = text.replace(/^\((.*)\)$/, "-$1").replace("−", "-");
  const [, sign, body, exponent = 0] = SPELLED.exec(signed.trim()) ?? [];
  const parts = body && WITH_MARK[mark].exec(body);
  if (!parts) return undefined;
  const whole = parts[1].replace(/\D/g, "");
  const point = whole.length + Number(exponent) + shift;
  return plainDecimal(sign === "-", whole + (parts[2] ?? ""), point);
}

/**
 * Most values can be read in one way only. `1,234` and `1.234` take a decimal comma when more of
 * the column's other values need one than need a point.
 */
function parseColumn(values: string[], unwrap: Unwrap, shift = 0): (string | undefined)[] {
  let commaLead = 0;
  const readings = values.map((value) => {
    const text = value.length > LONGEST_NUMBER ? undefined : unwrap(value.trim());
    if (text === undefined) return {};
    const [point, comma] = [read(text, ".", shift), read(text, ",", shift)];
    commaLead += Number(point === undefined) - Number(comma === undefined);
    return { point, comma };
  });
  return readings.map(({ point, comma }) => (commaLead > 0 ? (comma ?? point) : (point ?? comma)));
}

export function parseNumbers(values: string[]): (string | undefined)[] {
  return parseColumn(values, (text) => text);
}

/** A value with no percent sign may already be a fraction, so it is left alone. */
export function parsePercents(values: string[]): (string | undefined)[] {
  return parseColumn(values, (text) => (text.endsWith("%") ? text.slice(0, -1) : undefined), -2);
}

const CURRENCY_CODES = Intl.supportedValuesOf("currency").join("|");
const CURRENCY = String.raw`(?:(?:US|AU|CA|NZ|HK|MX|[ACRS])?\p{Sc}|${CURRENCY_CODES}|kr\.?|zł|Kč)`;
const CURRENCY_BEFORE = new RegExp(String.raw`^([-−+(]?)${CURRENCY}\s*`, "u");
const CURRENCY_AFTER = new RegExp(String.raw`\s?${CURRENCY}(\)?)$`, "u");

export function parseAmounts(values: string[]): (string | undefined)[] {
  return parseColumn(values, (text) =>
    text.replace(CURRENCY_BEFORE, "$1").replace(CURRENCY_AFTER, "$1"),
  );
}
