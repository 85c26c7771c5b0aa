import { startsAsJson } from "../encoding.ts";
import { isRecord, jsonRecords, notRecords } from "../json.ts";
import { openRecords } from "../records.ts";
import { bufferOf } from "../source.ts";
import type { TextFormat } from "../types.ts";
import { JSON_EXTENSIONS } from "./extensions.ts";

/** As pandas' `to_json` writes a table by default, and an API its `{ "data": [...] }`. */
function wrapsTable(value: unknown): value is object {
  const values = isRecord(value) ? Object.values(value) : [];
  return values.length > 0 && values.every((child) => typeof child === "object" && child !== null);
}

/** An array of records, or JSON Lines. */
export const json: TextFormat = {
  extensions: JSON_EXTENSIONS,
  recognises: startsAsJson,
  open(source, options) {
    const { name, bytes } = source;
    const isArray = /^\s*\[/.test(bufferOf(bytes).toString("utf8", 0, 1024));
    const records: unknown[] = [];
    const lines: number[] = [];
    for (const { value, line } of jsonRecords(source, { numbersAsText: true })) {
      records.push(value);
      lines.push(line);
    }
    const [first] = records;
    if (!isArray && records.length === 1 && wrapsTable(first)) throw notRecords(name, first);
    const rowUnit = isArray ? "record" : "line";
    return openRecords({ name, rowUnit }, records, options, (index) => lines[index]);
  },
};
