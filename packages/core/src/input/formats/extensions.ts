import { extname } from "node:path";

export const GZIPPED = /\.gz$/i;
export const JSON_LINES = [".jsonl", ".ndjson"];
/** Apart from its format, since decoding needs them before any format is chosen. */
export const JSON_EXTENSIONS = [".json", ...JSON_LINES];

/** The extension that a file's name claims, gzipped or not. */
export const extensionOf = (path: string): string =>
  extname(path.replace(GZIPPED, "")).toLowerCase();
