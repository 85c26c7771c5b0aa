import { readFile, stat } from "node:fs/promises";
import { counted, flagOf, InputError, log, sourceOf, writeFileSafely } from "@evalkit/core";
import { refuseAnsweredQueue, reviewQueueCsv } from "@evalkit/mapping";
import type { MappingFlags } from "../commands/mapping.ts";
import { SYSTEM_CHOICES } from "../flags/systems.ts";
import { type Ground, groundOf } from "../mapping/ground.ts";
import { type LadderSetup, setUpLadder } from "../mapping/ladder-setup.ts";
import {
  CONFIG_KEYS,
  ladderRun,
  mapperRun,
  predictionsRun,
  type Run,
  scoreAgainstLadder,
} from "../mapping/runs.ts";
import { score } from "../score.ts";
import { withMapper } from "../systems/mapper.ts";

const LADDER_FLAGS = [...Object.keys(CONFIG_KEYS), "reviewQueue"];
const SCORE_FLAGS = ["json", "outputDir", "check", "require", "name", "junit", "predictions"];

function refuseFlags(flags: MappingFlags, options: readonly string[], reason: string): void {
  const given = options.find((option) => flags[option as keyof MappingFlags] !== undefined);
  if (given === undefined) return;
  throw new InputError(`${flagOf(given)} ${reason}`);
}

async function writeQueue(
  path: string,
  { ladder, rungs }: LadderSetup,
  { site }: Ground,
  flags: MappingFlags,
): Promise<void> {
  if (path === "-") throw new InputError("--review-queue needs a file's name");
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isFile() && existing.size > 0) {
    refuseAnsweredQueue(sourceOf(path, await readFile(path), flags));
  }
  const queue = ladder.queue(site.entities, rungs, flags.reviewBudget ?? Infinity);
  await writeFileSafely(path, reviewQueueCsv(site.entities, queue));
  log.info(
    `Wrote ${counted(queue.length, "point")} to ${path}. Fill in truth, and pass it to --memory.`,
  );
}

function userRun(ground: Ground, flags: MappingFlags): Promise<Run> {
  const ownMapper = "sets up the built-in ladder, but another mapper is being scored";
  return withMapper(flags, async (system) => {
    if (flags.predictions !== undefined) {
      refuseFlags(flags, LADDER_FLAGS, ownMapper);
      return predictionsRun(flags.predictions, ground);
    }
    if (system?.map) {
      refuseFlags(flags, LADDER_FLAGS, ownMapper);
      return { ...(await mapperRun(system.name, system.map, ground)), config: system.config };
    }
    const request = { ...flags, model: system?.model };
    const setup = await setUpLadder(request, ground);
    if (flags.reviewQueue !== undefined) await writeQueue(flags.reviewQueue, setup, ground, flags);
    const run = await ladderRun(request, setup, ground);
    return system
      ? { ...run, name: system.name, config: { ...run.config, ...system.config } }
      : run;
  });
}

export async function run(flags: MappingFlags): Promise<void> {
  const ground = await groundOf(flags.site, flags, flags.reviewQueue === undefined);
  const hasTruth = ground.site.truths.some((truth) => truth.length > 0);
  if (flags.reviewQueue === undefined || hasTruth) {
    return score({ command: "mapping", flags }, async () =>
      scoreAgainstLadder(await userRun(ground, flags), ground, flags),
    );
  }
  const unscored = [...SCORE_FLAGS, ...SYSTEM_CHOICES, "simulate", "model"];
  refuseFlags(flags, unscored, `needs a score, but ${ground.site.name} has no truth`);
  const setup = await setUpLadder({ ...flags, model: undefined }, ground);
  await writeQueue(flags.reviewQueue, setup, ground, flags);
}
