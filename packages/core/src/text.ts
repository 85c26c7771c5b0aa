const QUOTED_LENGTH = 80;

/** The lines of a text, whichever system ended them. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n|\n|\r/);
}

/** A user's value as it appears in a message: quoted, escaped and cut short. */
export function quoted(value: string): string {
  return JSON.stringify(value.length > QUOTED_LENGTH ? `${value.slice(0, QUOTED_LENGTH)}…` : value);
}

/** Where two texts first differ, or 0 if they do not. */
function firstDifference(one: string[], other: string[]): number {
  const longer = one.length > other.length ? one : other;
  const at = longer.findIndex((_, at) => one[at] !== other[at]);
  return Math.max(0, at);
}

/** Long texts, each cut around the place where it differs from the one that is most like it. */
export function excerpts(texts: readonly string[], length: number): string[] {
  const all = texts.map((text) => [...text]);
  const isLong = all.some((text) => text.length > length);
  return all.map((text) => {
    const shared = Math.max(...all.map((other) => firstDifference(text, other)));
    const start = isLong ? Math.max(0, shared - length / 2) : 0;
    const end = start + length;
    return `${start > 0 ? "…" : ""}${text.slice(start, end).join("")}${text.length > end ? "…" : ""}`;
  });
}

/** An option as users type it: `groupColumn` is `--group-column`. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The first few offenders, and how many more there are. */
export function firstFew(items: readonly string[], shown = 5): string {
  const rest = items.length - shown;
  return items.slice(0, shown).join(", ") + (rest > 0 ? ` and ${withCommas(rest)} more` : "");
}

/** Thousands separators that do not depend on the locale. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

/** Spells out control and direction characters, so that text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Orders text by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Text that Markdown shows as it is, within a line. */
export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*~|[\]<>&#@$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");
}

export const MODULE_PATH = /\.[cm]?[jt]s$/;
export const isModulePath = (text: unknown): text is string =>
  typeof text === "string" && MODULE_PATH.test(text);

/** Quoted, if a shell would not take it as one word. */
export function shellWord(text: string): string {
  return /^[\w./+@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
