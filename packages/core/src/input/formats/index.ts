import type { BinaryFormat, TextFormat } from "../types.ts";
import { csv } from "./csv/index.ts";
import { extensionOf } from "./extensions.ts";
import { json } from "./json.ts";
import { BINARY_FORMATS } from "./packed.ts";

/** The first that recognises a file reads it. CSV takes any text, so it is last. */
export const FORMATS: (BinaryFormat | TextFormat)[] = [...BINARY_FORMATS, json, csv];

/** Whether a file's name promises a format that delimited text is not. */
export function namesOtherThanCsv(path: string): boolean {
  return FORMATS.some((format) => format !== csv && format.extensions.includes(extensionOf(path)));
}

/** Matches the end of a table's name, or one of `others`, with any `.gz`. */
export function extensionPattern(others: readonly string[] = []): RegExp {
  const all = [...FORMATS.flatMap(({ extensions }) => extensions), ...others];
  return new RegExp(`\\.(?:${all.map((each) => each.slice(1)).join("|")})(?:\\.gz)?$`, "i");
}
