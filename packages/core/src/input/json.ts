import { InputError, messageOf } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { firstFew, quoted, splitLines, withCommas } from "../text.ts";
import { textOf } from "./source.ts";
import type { Source } from "./types.ts";

export interface JsonOptions {
  /** A record's own numbers, and long ones in its lists, arrive as strings. Otherwise only very long integers do. */
  numbersAsText?: boolean;
}

export interface JsonRecord {
  value: unknown;
  /** The line in JSON Lines; the position, from 1, in an array. */
  line: number;
  /** Where it is, for messages: "gold.jsonl, line 3". */
  place: string;
}

// Strings come first, so that nothing inside one is taken for a token.
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?`;
const TOKENS = new RegExp(`${STRING}|${NUMBER}|NaN`, "g");
const TOKENS_AND_BRACKETS = new RegExp(`${TOKENS.source}|[[\\]{}]`, "g");
// A replacement holds all its matches at once, so a long text goes a run of strings at a time.
const RUNS = new RegExp(`(?:[^"]*${STRING}){1,1000}|[^"]+`, "g");
const LONG_TEXT = 2 ** 20;
const MAY_NEED_RESPELLING = /NaN|(?<![.\d])\d{16}/;
// Its first line stops where more must follow.
const INDENTED_OBJECT = /^\s*\{(?:.*[{[,:])?[ \t]*[\r\n]+(?:[ \t]|["}])/;
const RECORDS_HINT = "Write an array of records, or one record on each line.";

function isLongInteger(text: string): boolean {
  return /^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text));
}

const significantDigits = (text: string) => text.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");

/** Whether a number would not come back from a double with the digits that it has. */
export function losesDigits(text: string): boolean {
  if (text.length <= 15) return false;
  return isLongInteger(text) || significantDigits(text) !== significantDigits(String(Number(text)));
}

/** Node 20's JSON.parse hides a number's digits, and rejects the NaN that Python writes. */
function respelled(text: string, numbersAsText: boolean): string {
  if (!numbersAsText && !MAY_NEED_RESPELLING.test(text)) return text;
  // 1 among a record's own values, whether or not the record is in an array.
  let depth = /^\s*\[/.test(text) ? -1 : 0;
  const respell = (run: string) =>
    run.replace(numbersAsText ? TOKENS_AND_BRACKETS : TOKENS, (token) => {
      if (token[0] === '"') return token;
      if ("[]{}".includes(token)) {
        depth += "[{".includes(token) ? 1 : -1;
        return token;
      }
      if (token === "NaN") return "null";
      const isText = numbersAsText ? depth === 1 || losesDigits(token) : isLongInteger(token);
      return isText ? `"${token}"` : token;
    });
  return text.length > LONG_TEXT ? text.replace(RUNS, respell) : respell(text);
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}

/** Parses JSON without losing digits. `place` names the text in messages. */
export function parseJson(text: string, place: string, options: JsonOptions = {}): unknown {
  let value: unknown;
  try {
    value = JSON.parse(respelled(text, options.numbersAsText ?? false));
  } catch (error) {
    throw new InputError(`${place}: not valid JSON (${messageOf(error)})`);
  }
  if (isDeeperThan(value, LIMITS.jsonDepth)) {
    throw new InputError(`${place}: JSON is nested past the limit of ${LIMITS.jsonDepth} levels`);
  }
  return value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A program's Map as an object, and its Set or typed array as a list. JSON would empty them. */
export function asPlain(value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  const isList = value instanceof Set || ArrayBuffer.isView(value);
  return isList ? Array.from(value as Iterable<unknown>) : value;
}

/** As in a JSON file, an integer that is too long for a double is kept as its digits. */
export function exactInteger(value: number | bigint): number | string {
  return isLongInteger(String(value)) ? String(value) : Number(value);
}

export function plainJson(value: unknown): string {
  const replacer = (_: string, part: unknown) =>
    typeof part === "bigint" ? exactInteger(part) : asPlain(part);
  return JSON.stringify(value, replacer) ?? "null";
}

/** The value as a program would receive it. */
export const plainCopy = <T = unknown>(value: unknown): T => JSON.parse(plainJson(value));

/** Counted before parsing, since so many objects would fill the memory first. */
function refuseTooManyObjects(text: string, name: string): void {
  let objects = 0;
  for (let at = text.indexOf("{"); at >= 0; at = text.indexOf("{", at + 1)) {
    if (++objects <= LIMITS.rows) continue;
    throw new InputError(`${name} has more objects than the limit of ${withCommas(LIMITS.rows)}`);
  }
}

/** The error for a JSON object where a list of records is needed. */
export function notRecords(name: string, object: object): InputError {
  const keys = firstFew(Object.keys(object).map(quoted));
  return new InputError(`${name} is one JSON object, with the keys ${keys}`, RECORDS_HINT);
}

function refuseIndented(text: string, name: string): never {
  // jq prints its objects so unless it is given -c.
  if (/^\}\s*^\{/m.test(text)) {
    throw new InputError(`${name} holds JSON objects that each span several lines`, RECORDS_HINT);
  }
  throw notRecords(name, parseJson(text, name) as object);
}

/** The records of a JSON array or of JSON Lines, where blank lines do not count. */
export function* jsonRecords(source: Source, options: JsonOptions = {}): Generator<JsonRecord> {
  const text = textOf(source);
  refuseTooManyObjects(text, source.name);
  if (/^\s*\[/.test(text)) {
    const values = parseJson(text, source.name, options) as unknown[];
    for (const [index, value] of values.entries()) {
      yield { value, line: index + 1, place: `${source.name}, record ${index + 1}` };
    }
    return;
  }
  if (INDENTED_OBJECT.test(text)) refuseIndented(text, source.name);
  for (const [index, json] of splitLines(text).entries()) {
    if (json.trim() === "") continue;
    const place = `${source.name}, line ${index + 1}`;
    yield { value: parseJson(json, place, options), line: index + 1, place };
  }
}
