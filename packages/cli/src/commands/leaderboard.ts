import { Option } from "@commander-js/extra-typings";
import { outputPath, repeatable } from "../flags/parsers.ts";
import { type FlagsOf, resamplingCommand } from "../flags/shared.ts";

const FOR_DRAWING = ["output", "seed", "rounds", "confidence", "interval"] as const;

export const leaderboard = resamplingCommand({
  name: "leaderboard",
  description: "Add time, Pareto flags and intervals to a Matheel leaderboard",
  example: "leaderboard fixtures/leaderboard/result.json --scores fixtures/leaderboard/scores",
  seed: 7,
})
  .argument("<result>", "a published result.json")
  .option("--method <name>", "show only this method, by name or id; repeatable", repeatable)
  .option("--scores <dir>", "the published score files: check their hashes and draw intervals")
  .option("--output <companion.json>", "save the intervals drawn from --scores", outputPath)
  .addOption(
    new Option(
      "--companion <file>",
      "show saved intervals, if they belong to this result",
    ).conflicts([...FOR_DRAWING]),
  )
  .action(async (path, flags, command) => {
    const idle = FOR_DRAWING.find((flag) => command.getOptionValueSource(flag) === "cli");
    if (idle && flags.scores === undefined) {
      command.error(`error: --${idle} needs --scores, from which intervals are drawn`);
    }
    const { run } = await import("../actions/leaderboard.ts");
    await run(path, flags);
  });

export type LeaderboardFlags = FlagsOf<typeof leaderboard>;
