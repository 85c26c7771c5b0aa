import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Companion,
  companionOf,
  leaderboardView,
  type Published,
  readCompanion,
  readPublished,
  readScoreFile,
} from "@evalkit/analysis/leaderboard";
import { jsonText, log, readBytes, readSource, writeFileSafely } from "@evalkit/core";
import { leaderboardSummary } from "@evalkit/report";
import type { LeaderboardFlags } from "../commands/leaderboard.ts";
import { present } from "../present.ts";

/** A saved companion, checked against the result and against the score files if they are at hand. */
async function savedCompanion(
  path: string,
  published: Published,
  flags: LeaderboardFlags,
): Promise<Companion> {
  const companion = readCompanion(await readSource(path, flags), published);
  const folder = flags.scores ?? join(dirname(published.name), "scores");
  if (flags.scores === undefined && !existsSync(folder)) {
    log.info("The score files themselves were not checked. To check them, add --scores <dir>.");
    return companion;
  }
  for (const artifact of published.metadata.score_artifacts)
    await readScoreFile(folder, artifact, published, flags);
  return companion;
}

async function companionFor(
  published: Published,
  flags: LeaderboardFlags,
): Promise<Companion | undefined> {
  const { companion, scores } = flags;
  if (companion !== undefined) return savedCompanion(companion, published, flags);
  if (scores === undefined) return undefined;
  return companionOf(
    published,
    (artifact) => readScoreFile(scores, artifact, published, flags),
    flags,
  );
}

export async function run(path: string, flags: LeaderboardFlags): Promise<void> {
  const published = readPublished(path, await readBytes(path), flags);
  const companion = await companionFor(published, flags);
  const view = leaderboardView(published, { companion, methods: flags.method });
  if (flags.output !== undefined) await writeFileSafely(flags.output, jsonText(companion));
  await present(view, leaderboardSummary(view), flags, (pages) => pages.leaderboardOutputs(view));
}
