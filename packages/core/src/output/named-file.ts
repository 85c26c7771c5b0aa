// A file's name says what it holds, and how it is written.

import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { csv } from "../input/formats/csv/index.ts";
import { extensionOf, GZIPPED } from "../input/formats/extensions.ts";
import { namesOtherThanCsv } from "../input/formats/index.ts";
import type { Scalar } from "../result.ts";
import { csvChunks } from "./csv.ts";
import { type OutputFile, writeFiles } from "./staged-file.ts";

/** Names that promise a format. Any other, such as .txt or what mktemp makes, promises none. */
const FORMAT_NAME =
  /^\.(?:[ct]sv|jsonld|ya?ml|toml|xml|html?|md|tex|pdf|docx?|xls[xmb]?|ods|numbers|arrow|feather|pkl|sqlite|db|ttl|png|svg|zip|tar|tgz|bz2|xz|zst|7z|gz)$/;

export const TABLE_EXTENSIONS = csv.extensions;

/** Whether a file that holds one of these formats may be called so. */
export function fitsName(path: string, extensions: readonly string[]): boolean {
  const extension = extensionOf(path);
  return (
    extensions.includes(extension) || !(FORMAT_NAME.test(extension) || namesOtherThanCsv(path))
  );
}

/** Text that is gzipped if its file is named so. */
export function textFile(path: string, chunks: Iterable<string>): OutputFile {
  return [path, GZIPPED.test(path) ? Readable.from(chunks).compose(createGzip()) : chunks];
}

/** Writes a command's only file. Several go through `writeFiles` together. */
export function writeOut(path: string, chunks: Iterable<string>): Promise<void> {
  return writeFiles([textFile(path, chunks)]);
}

/** A table with the separator that it was read with, unless the file's name rules that out. */
export function tableFile(
  path: string,
  { columns, rows }: { columns: string[]; rows: Scalar[][] },
  separator = ",",
): OutputFile {
  const extension = extensionOf(path);
  const isTabsAsCsv = extension === ".csv" && separator === "\t";
  const delimiter = extension === ".tsv" ? "\t" : isTabsAsCsv ? "," : separator;
  return textFile(path, csvChunks(columns, rows, "data", delimiter));
}
