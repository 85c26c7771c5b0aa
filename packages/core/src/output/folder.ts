import { rm } from "node:fs/promises";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { fileError } from "../errors.ts";
import { type Content, replaceable, type StagedFile, stageFile } from "./staged-file.ts";

// The lock is held only while files are renamed, so one that is seconds old has lost its owner.
const LOCK = { stale: 5000, retries: { retries: 200, minTimeout: 50, maxTimeout: 50 } };

/**
 * Replaces a set of files together: none is touched until all are written, and two runs cannot
 * interleave. A name whose content is null is removed, so that no earlier run's copy stays.
 */
export async function writeFolder(
  folder: string,
  files: Map<string, Content | null>,
): Promise<void> {
  const staged: StagedFile[] = [];
  const stale: string[] = [];
  try {
    for (const [name, content] of files) {
      const path = join(folder, name);
      if (content !== null) staged.push(await stageFile(path, content));
      else if (await replaceable(path)) stale.push(path);
    }
    const release = await lock(folder, { ...LOCK, lockfilePath: join(folder, ".evalkit.lock") });
    try {
      await Promise.all([
        ...staged.map((file) => file.commit()),
        ...stale.map((path) => rm(path, { force: true })),
      ]);
    } finally {
      await release();
    }
  } catch (error) {
    await Promise.all(staged.map((file) => file.discard()));
    throw fileError("write", folder, error);
  }
}
