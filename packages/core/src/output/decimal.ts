import { writeText } from "../bytes.ts";

const SCALE = 1e9;
// Below this, billionths have at most 15 digits, and so name exactly one double.
const LARGEST = 1e6;

const ZERO = 0x30;
const POINT = 0x2e;
const MINUS = 0x2d;

/** The most bytes that `writeNumber` writes. */
export const NUMBER_BYTES = 25;

/** Most scores were typed with a few decimals. Those are a whole number of billionths. */
function billionths(value: number): number {
  const scaled = Math.round(value * SCALE);
  return Math.abs(value) < LARGEST && scaled / SCALE === value ? scaled : Number.NaN;
}

/** 0.8 − 0.6 is 0.2, not 0.20000000000000007. */
export function decimalDifference(a: number, b: number): number {
  const exact = (billionths(a) - billionths(b)) / SCALE;
  return Number.isNaN(exact) ? a - b : exact;
}

/** "000" to "999", one after another. */
const TRIPLES = Buffer.from(
  Array.from({ length: 1000 }, (_, n) => `${n}`.padStart(3, "0")).join(""),
);

function writeTriple(out: Uint8Array, at: number, triple: number): number {
  out[at] = TRIPLES[3 * triple];
  out[at + 1] = TRIPLES[3 * triple + 1];
  out[at + 2] = TRIPLES[3 * triple + 2];
  return at + 3;
}

function writeWhole(out: Uint8Array, start: number, whole: number): number {
  if (whole >= 1000)
    return writeTriple(out, writeWhole(out, start, (whole / 1000) | 0), whole % 1000);
  let at = start;
  if (whole >= 100) out[at++] = TRIPLES[3 * whole];
  if (whole >= 10) out[at++] = TRIPLES[3 * whole + 1];
  out[at] = TRIPLES[3 * whole + 2];
  return at + 1;
}

/** Writes a number so that it reads back the same, and gives the offset after it. */
export function writeNumber(out: Buffer, start: number, value: number): number {
  if (value >= 0 && (value | 0) === value) return writeWhole(out, start, value | 0);
  const scaled = Math.abs(billionths(value));
  // Making a string costs ten times as much, so it is kept for the numbers that need it.
  if (Number.isNaN(scaled)) return writeText(out, start, String(value));

  let at = start;
  if (value < 0) out[at++] = MINUS;
  const whole = (scaled / SCALE) | 0;
  let fraction = (scaled - whole * SCALE) | 0;
  at = writeWhole(out, at, whole);
  if (fraction === 0) return at;
  out[at++] = POINT;
  for (; fraction > 0; fraction = (fraction % 1e6) * 1000) {
    at = writeTriple(out, at, (fraction / 1e6) | 0);
  }
  while (out[at - 1] === ZERO) at--;
  return at;
}
