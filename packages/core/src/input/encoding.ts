import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors.ts";
import { LIMITS, tooLarge } from "../limits.ts";
import { quoted } from "../text.ts";
import { extensionOf, JSON_EXTENSIONS } from "./formats/extensions.ts";
import { fileOf, type PerFile, settingFor, valuesOf } from "./per-file.ts";
import { refuseBinary } from "./wrong-files.ts";

const JSON_START = /^\s*(?:\[\s*(?:[{[\]"]|-?[\d.]+\s*,)|\{\s*["}])/;

/** Whether text opens a JSON object, or array. */
export function startsAsJson(bytes: Buffer): boolean {
  return JSON_START.test(bytes.toString("latin1", 0, 1024));
}

/** Adds the large tables of Shift_JIS and its like to the decoder, if an encoding is named. */
export async function loadDecoders(labels: PerFile): Promise<void> {
  if (valuesOf(labels).length > 0) await import("@exodus/bytes/encoding.js");
}

function encodingNamed(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== "replacement") return encoding;
  throw new InputError(`--encoding ${quoted(label)} is not an encoding that evalkit can read`, {
    text: "Use a WHATWG label, such as utf-16le, windows-1252, iso-8859-2 or shift_jis.",
    options: ["encoding"],
  });
}

/** A bare label is meant for the files that need it, so it must not garble the others. */
function encodingOf(name: string, bytes: Buffer, labels: PerFile): string {
  const setting = settingFor(name, "--encoding", labels);
  const encoding = encodingNamed(setting?.value ?? "utf-8");
  if (!setting?.isBare || encoding === "utf-8") return encoding;
  if (JSON_EXTENSIONS.includes(extensionOf(name)) || startsAsJson(bytes)) return "utf-8";
  if (!isUtf8(bytes) || bytes.includes(0)) return encoding;
  if (isAscii(bytes)) return encoding.startsWith("utf-16") ? "utf-8" : encoding;
  throw new InputError(`${name} is valid UTF-8, which --encoding ${setting.value} would garble`, {
    text: `Name each file that is in that encoding: --encoding <file>=${setting.value}.`,
    options: ["encoding"],
  });
}

function decoded(name: string, bytes: Buffer, encoding: string): Buffer | undefined {
  // Parsers take bytes, so a large UTF-8 file never has to become one string.
  if (encoding === "utf-8") {
    return isUtf8(bytes) ? bytes.subarray(getBOMEncoding(bytes) ? 3 : 0) : undefined;
  }
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  try {
    return Buffer.from(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

/** A file's text as UTF-8 with no byte-order mark. A mark outranks any label. */
export function asUtf8(name: string, bytes: Buffer, labels: PerFile): Buffer {
  const encoding = getBOMEncoding(bytes) ?? encodingOf(name, bytes, labels);
  const text = decoded(name, bytes, encoding);
  if (text && !text.includes(0)) return text;
  if (!getBOMEncoding(bytes)) refuseBinary(name, bytes);
  // UTF-16 and UTF-32 have one within their first character.
  if (text && text.indexOf(0) > 3) {
    const above = text.subarray(0, text.indexOf(0));
    const line = above.reduce((count, byte) => count + Number(byte === 0x0a), 1);
    throw new InputError(`${name}, line ${line}: the text holds a NUL character`, "Remove it.");
  }
  throw new InputError(`${name} is not ${encoding} text`, {
    text: `Save it as UTF-8, or name its encoding, as in --encoding ${fileOf(name)}=windows-1252.`,
    options: ["encoding"],
  });
}
