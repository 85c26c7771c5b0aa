import { gunzipSync } from "node:zlib";
import { InputError, messageOf } from "../errors.ts";
import { LIMITS, tooLarge, tooLargeUnpacked, unpackedLimit } from "../limits.ts";
import { asUtf8 } from "./encoding.ts";
import type { Source, SourceOptions } from "./types.ts";
import { refuseLfsPointer } from "./wrong-files.ts";

/** A source from text that is already in memory. Bytes that may be of any format go to `readInput`. */
export function sourceOf(
  name: string,
  content: Uint8Array | string,
  { encoding, maxBytes }: SourceOptions = {},
): Source {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return { name, bytes: asUtf8(name, unzipped(name, bytes, maxBytes), encoding) };
}

/** The whole source as one string. Data in memory gives its JSON, and a binary file an error. */
export function textOf({ name, bytes, decoded }: Source): string {
  if (bytes.length > LIMITS.textBytes) throw tooLarge(name, LIMITS.textBytes);
  if (!decoded) return bufferOf(bytes).toString();
  if ("data" in decoded) return JSON.stringify(decoded.data);
  throw new InputError(`${name} is ${decoded.format}, but a text file is needed here`);
}

/** The caller's own data, if the source is not a file. */
export function dataOf({ decoded }: Source): object | undefined {
  return decoded && "data" in decoded ? decoded.data : undefined;
}

/** Whether the source is in a format that holds a table, and no text. */
export function isBinary({ decoded }: Source): boolean {
  return decoded !== undefined && "format" in decoded;
}

/** The same memory, with Buffer's methods. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** What a gzip file holds, or the bytes of any other, within `maxBytes`. */
export function unzipped(name: string, bytes: Uint8Array, maxBytes = LIMITS.fileBytes): Buffer {
  if (bytes.length > maxBytes) throw tooLarge(name, maxBytes);
  refuseLfsPointer(name, bytes);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bufferOf(bytes);
  const maxOutputLength = unpackedLimit(maxBytes);
  try {
    return gunzipSync(bytes, { maxOutputLength });
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeUnpacked(name, maxOutputLength);
    throw new InputError(`${name} is a damaged gzip file: ${messageOf(error)}`);
  }
}
