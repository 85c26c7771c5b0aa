import { Option } from "@commander-js/extra-typings";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";

export const compare = scoringCommand({
  name: "compare",
  description: "Compare two saved runs, item by item",
  example:
    "run-gold --output-dir before &&\n  evalkit run-gold --planner grounded --output-dir after &&\n  evalkit compare before after",
  seed: 7,
  baseline: "the earlier run",
})
  .argument("<before>", "the --output-dir of the earlier run")
  .argument("<after>", "the --output-dir of the later run")
  .addOption(
    new Option("--command <name>", "which runs, if the folders hold several").choices([
      "run-gold",
      "run-real",
      "run-suite",
      "mapping",
    ] as const),
  )
  .action(async (before, after, flags) => {
    const { run } = await import("../actions/compare.ts");
    await run([before, after], flags);
  });

export type CompareFlags = FlagsOf<typeof compare>;
