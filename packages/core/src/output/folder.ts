import { join } from "node:path";
import { lock } from "proper-lockfile";
import { fileError } from "../errors.ts";
import { type Content, type StagedFile, stageFile } from "./staged-file.ts";

// The lock is held only while files are renamed, so one that is seconds old has lost its owner.
const LOCK = { stale: 5000, retries: { retries: 200, minTimeout: 50, maxTimeout: 50 } };

/**
 * Replaces a set of files together: none is touched until all are written, and two runs cannot
 * interleave.
 */
export async function writeFolder(folder: string, files: Map<string, Content>): Promise<void> {
  const staged: StagedFile[] = [];
  try {
    for (const [name, content] of files) {
      staged.push(await stageFile(join(folder, name), content));
    }
    const release = await lock(folder, { ...LOCK, lockfilePath: join(folder, ".evalkit.lock") });
    try {
      await Promise.all(staged.map((file) => file.commit()));
    } finally {
      await release();
    }
  } catch (error) {
    await Promise.all(staged.map((file) => file.discard()));
    throw fileError("write", folder, error);
  }
}
