import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  InputError,
  readBytes,
  type Source,
  sha256,
  sourceOf,
  writeFileSafely,
} from "@evalkit/core";
import type { PinnedFile } from "./catalogue.ts";
import { download } from "./download.ts";

export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "evalkit", "data");
}

/** The pinned bytes, if these are they. */
function verified(file: PinnedFile, bytes: Uint8Array): Uint8Array | undefined {
  const kept = file.isPrefix ? bytes.subarray(0, file.bytes) : bytes;
  return sha256([kept]) === file.sha256 ? kept : undefined;
}

export async function presenceOf(
  file: PinnedFile,
  folder: string,
): Promise<"present" | "missing" | "altered"> {
  const bytes = await readFile(join(folder, file.path)).catch(() => undefined);
  if (!bytes) return "missing";
  return verified(file, bytes) ? "present" : "altered";
}

async function readVerified(file: PinnedFile, folder: string): Promise<Uint8Array> {
  const path = join(folder, file.path);
  const hint = `Save ${file.url} there, or run: evalkit data fetch --data-dir ${folder}`;
  if (!existsSync(path)) throw new InputError(`${path} is missing`, hint);
  const bytes = verified(file, await readBytes(path));
  if (bytes) return bytes;
  throw new InputError(
    `${path} is not the benchmark's file: its SHA-256 is not ${file.sha256}`,
    `Replace it with ${file.url}. To score your own tables, use --dirty and --clean, or --suite.`,
  );
}

/**
 * Makes sure that a file is in the cache or in `dataDir`, and gives its bytes. An altered copy is
 * replaced in the cache, but refused in a user's folder, where it may be their work.
 */
export async function fetchPinned(file: PinnedFile, dataDir?: string): Promise<Uint8Array> {
  const folder = dataDir ?? cacheFolder();
  const presence = await presenceOf(file, folder);
  if (presence === "missing" || (presence === "altered" && dataDir === undefined)) {
    const path = join(folder, file.path);
    await writeFileSafely(path, await download(file, path));
  }
  return readVerified(file, folder);
}

/** Reads from `dataDir`, never from the network; without one, from the cache, filled on first use. */
export async function pinnedSource(file: PinnedFile, dataDir?: string): Promise<Source> {
  const bytes = await (dataDir === undefined ? fetchPinned(file) : readVerified(file, dataDir));
  return sourceOf(file.path, bytes);
}
