import { Option } from "@commander-js/extra-typings";
import { repeatable } from "../flags/parsers.ts";
import { type FlagsOf, resamplingCommand } from "../flags/shared.ts";

export const leaderboard = resamplingCommand({
  name: "leaderboard",
  description: "Add time, Pareto flags and intervals to a Matheel leaderboard",
  example: "leaderboard fixtures/leaderboard/result.json --scores fixtures/leaderboard/scores",
  seed: 7,
})
  .argument("<result>", "a published result.json")
  .option("--method <name>", "show only this method, by name or id; repeatable", repeatable)
  .option("--scores <dir>", "the published score files: check their hashes and draw intervals")
  .option("--output <companion.json>", "save the intervals drawn from --scores")
  .addOption(
    new Option(
      "--companion <file>",
      "show saved intervals, if they belong to this result",
    ).conflicts(["output", "seed", "rounds", "confidence", "interval"]),
  )
  .action(async (path, flags) => {
    const { run } = await import("../actions/leaderboard.ts");
    await run(path, flags);
  });

export type LeaderboardFlags = FlagsOf<typeof leaderboard>;
