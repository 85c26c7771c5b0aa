import { isUtf8 } from "node:buffer";
import { createReadStream, fstatSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { fileError, InputError, LimitError, messageOf } from "../errors.ts";
import { LIMITS, mebibytes } from "../limits.ts";
import { protectInput } from "../output/protected-inputs.ts";
import { quoted } from "../text.ts";

/** An input as valid UTF-8 with no byte-order mark, and the name that messages give it. */
export interface Source {
  name: string;
  bytes: Uint8Array;
}

export interface SourceOptions {
  encoding?: string | undefined;
  /** The most bytes to accept, after unzipping. */
  maxBytes?: number;
}

function tooLarge(name: string, limit: number): InputError {
  return new LimitError(`${name} is larger than the limit of ${mebibytes(limit)}`);
}

let stdinTaken = false;

async function readStream(name: string, stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LIMITS.streamBytes) throw tooLarge(name, LIMITS.streamBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

/** A file's bytes as they are on disk; `-` is standard input. No output may then replace it. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const isStdin = path === "-";
  if (isStdin && stdinTaken)
    throw new InputError('"-" is given twice, but standard input is one file');
  stdinTaken ||= isStdin;
  try {
    const stats = isStdin ? fstatSync(0) : await stat(path);
    protectInput(stats);
    if (isStdin) return await readStream(nameOf(path), process.stdin);
    if (!stats.isFile()) return await readStream(path, createReadStream(path));
    if (stats.size > LIMITS.fileBytes) throw tooLarge(path, LIMITS.fileBytes);
    return await readFile(path);
  } catch (error) {
    throw fileError("read", nameOf(path), error);
  }
}

export async function readSource(path: string, options: SourceOptions = {}): Promise<Source> {
  return sourceOf(nameOf(path), await readBytes(path), options);
}

/** A source from text or bytes that are already in memory, gzipped or not. */
export function sourceOf(
  name: string,
  content: Uint8Array | string,
  { encoding = "utf-8", maxBytes = LIMITS.fileBytes }: SourceOptions = {},
): Source {
  const bytes = unzipped(
    name,
    typeof content === "string" ? Buffer.from(content) : content,
    Math.min(maxBytes, LIMITS.streamBytes),
  );
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  const source = { name, bytes: asUtf8(name, bytes, getBOMEncoding(bytes) ?? encoding) };
  if (bufferOf(source.bytes).includes(0)) throw notText(name, encoding);
  return source;
}

/** The whole source as one string. */
export function textOf({ name, bytes }: Source): string {
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  return bufferOf(bytes).toString();
}

/** The same memory, with Buffer's methods. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function unzipped(name: string, bytes: Uint8Array, maxBytes: number): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: maxBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(name, maxBytes);
    throw new InputError(`${name} is a damaged gzip file: ${messageOf(error)}`);
  }
}

function asUtf8(name: string, bytes: Uint8Array, encoding: string): Uint8Array {
  // Parsers take bytes, so a large UTF-8 file never has to become one string.
  if (encoding === "utf-8" && isUtf8(bytes)) return bytes.subarray(getBOMEncoding(bytes) ? 3 : 0);
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  try {
    return Buffer.from(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof TypeError) throw notText(name, encoding);
    throw new InputError(
      `--encoding ${quoted(encoding)} is not an encoding that evalkit can read`,
      "Use a label such as utf-8, utf-16le, windows-1252 or iso-8859-2.",
    );
  }
}

function notText(name: string, encoding: string): InputError {
  return new InputError(
    `${name} is not ${encoding} text`,
    "Save it as UTF-8 text (a workbook as CSV), or name its encoding: --encoding windows-1252.",
  );
}
