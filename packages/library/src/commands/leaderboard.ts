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
import {
  type Input,
  jsonText,
  log,
  readBytes,
  readInput,
  type Source,
  writeOut,
} from "@evalkit/core";
import {
  argument,
  fileOption,
  input,
  list,
  type OptionsOf,
  optional,
  parseOptions,
  refuseUnused,
  required,
  resamplingOptions,
  sourceOptions,
  text,
} from "@evalkit/engine";
import { defineCommand } from "../command.ts";

const schemas = {
  result: argument(required("<result>", "a result.json of Matheel 0.7.0 or 0.7.1", input)),
  method: optional(
    "<name...>",
    "show only this method, by its name or the start of its id",
    list(text),
  ),
  scores: optional(
    "<dir>",
    "the published score files: check their hashes and draw intervals",
    text,
  ),
  output: fileOption("save the intervals drawn from --scores", [".json"]),
  companion: optional("<file>", "show saved intervals, if they belong to this result", input),
  ...resamplingOptions(),
  ...sourceOptions,
};

type Options = OptionsOf<typeof schemas>;

function refuseDrawingOptions(options: Options, when: string): void {
  const changed = Object.entries(parseOptions(resamplingOptions(), {}))
    .filter(([name, usual]) => options[name as keyof Options] !== usual)
    .map(([name]) => name);
  refuseUnused<string>(options, ["output", ...changed], when);
}

/** A saved companion, checked against the result and against the score files if they are at hand. */
async function savedCompanion(
  saved: Input,
  published: Published,
  options: Options,
): Promise<Companion> {
  refuseDrawingOptions(options, "with --companion");
  const companion = readCompanion(await readInput(saved, "companion", options), published);
  const beside = typeof options.result === "string" && join(dirname(options.result), "scores");
  const folder = options.scores ?? (beside && existsSync(beside) ? beside : undefined);
  if (folder === undefined) {
    log.info("The score files themselves were not checked. To check them, add --scores <dir>.");
    return companion;
  }
  for (const artifact of published.metadata.score_artifacts) {
    await readScoreFile(folder, artifact, published, options);
  }
  return companion;
}

async function companionFor(
  published: Published,
  options: Options,
): Promise<Companion | undefined> {
  const { companion, scores } = options;
  if (companion !== undefined) return savedCompanion(companion, published, options);
  if (scores === undefined) {
    refuseDrawingOptions(options, "without --scores, from which intervals are drawn");
    return undefined;
  }
  const scoresOf = (artifact: Parameters<typeof readScoreFile>[1]) =>
    readScoreFile(scores, artifact, published, options);
  const { rounds, seed, confidence, interval } = options;
  return companionOf(published, scoresOf, { rounds, seed, confidence, interval });
}

export default defineCommand({
  description: "Add time and intervals to a Matheel leaderboard",
  example: "leaderboard fixtures/leaderboard/result.json --scores fixtures/leaderboard/scores",
  usual: ["--scores", "--output-dir"],
  options: schemas,
  async run(options) {
    const { result } = options;
    // A companion is bound to the exact bytes, so they are taken before any decoding.
    const { name, bytes } =
      typeof result === "string"
        ? { name: result, bytes: await readBytes(result) }
        : (result as Source);
    const published = readPublished(name, bytes, options);
    const companion = await companionFor(published, options);
    const view = leaderboardView(published, { companion, methods: options.method });
    if (options.output !== undefined) await writeOut(options.output, [jsonText(companion)]);
    return view;
  },
});
