import { stripWhitespace } from "./text.ts";

export const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

const MONTH_NUMBERS = new Map(
  MONTHS.flatMap((name, index) =>
    [name, name.slice(0, 3)].map((spelling) => [spelling.toLowerCase(), index + 1] as const),
  ),
).set("sept", 9);

const YEAR = String.raw`(?<year>\d{4}|\d\d)`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const NAME = String.raw`(?<month>[a-z]{3,9})\.?`;

/** Spellings that say which number is the day. */
const EXPLICIT = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)$/,
  new RegExp(`^${DAY}[-. ] ?${NAME},?[- ]${YEAR}$`),
  new RegExp(`^${NAME}[- ]${DAY},?[- ]${YEAR}$`),
];
const EITHER_ORDER = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(,?[t ]\d\d?:.*)?$/;
const MIDNIGHT = /[t ]00:00(?::00(?:\.0+)?)?$/;

const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
/** Spreadsheet day numbers from 1954 to 2064. Other numbers are more likely to be something else. */
const SERIAL = /^[2-5]\d{4}(?:\.0+)?$/;

/** Several times quicker than `toISOString`. */
function isoDay(date: Date): string {
  const twoDigits = (value: number) => (value < 10 ? `0${value}` : value);
  return `${date.getUTCFullYear()}-${twoDigits(date.getUTCMonth() + 1)}-${twoDigits(date.getUTCDate())}`;
}

function spreadsheetDay(serial: number): string {
  return isoDay(new Date(SPREADSHEET_EPOCH + serial * DAY_MS));
}

/** Two-digit years follow POSIX: 69 is 1969, and 68 is 2068. */
function fullYear(year: string): number {
  return Number(year) + (year.length > 2 ? 0 : Number(year) < 69 ? 2000 : 1900);
}

function calendarDay(year: string, month: string, day: string): string | undefined {
  const monthIndex = (MONTH_NUMBERS.get(month) ?? Number(month)) - 1;
  const date = new Date(Date.UTC(fullYear(year), monthIndex, Number(day)));
  const exists = date.getUTCMonth() === monthIndex && fullYear(year) >= 1000;
  return exists ? isoDay(date) : undefined;
}

function explicitDay(text: string): string | undefined {
  if (SERIAL.test(text)) return spreadsheetDay(Number(text));
  for (const spelling of EXPLICIT) {
    const parts = spelling.exec(text)?.groups;
    if (parts) return calendarDay(parts.year, parts.month, parts.day);
  }
  return undefined;
}

/**
 * ISO dates. `04/03/2021` is read day first when more of the column's values can only be day first
 * than can only be month first. A time of day would be lost, so a value with one counts as evidence
 * but is left alone.
 */
export function parseDates(values: string[]): (string | undefined)[] {
  let dayFirstLead = 0;
  const readings = values.map((value) => {
    const text = stripWhitespace(value).toLowerCase().replace(MIDNIGHT, "");
    const [, first, , second, year, time] = EITHER_ORDER.exec(text) ?? [];
    if (year === undefined) return { monthFirst: explicitDay(text) };
    const monthFirst = calendarDay(year, first, second);
    const dayFirst = calendarDay(year, second, first);
    dayFirstLead += Number(monthFirst === undefined) - Number(dayFirst === undefined);
    return time ? {} : { monthFirst, dayFirst };
  });
  return readings.map(({ monthFirst, dayFirst }) =>
    dayFirstLead > 0 ? (dayFirst ?? monthFirst) : (monthFirst ?? dayFirst),
  );
}
