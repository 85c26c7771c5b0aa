import { Option } from "@commander-js/extra-typings";
import { wholeNumber } from "../flags/parsers.ts";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";
import { SYSTEM_CHOICES, withPlannerFlags } from "../flags/systems.ts";

export const runGold = withPlannerFlags(
  scoringCommand({
    name: "run-gold",
    description: "Score cleaning plans against a gold set",
    example: "run-gold --n 300 --seed 4242",
    seed: 4242,
  }),
)
  .option("--n <n>", "how many examples to generate from --seed", wholeNumber(1), 300)
  .addOption(
    new Option("--gold <file>", "read the gold set in place of generating it").conflicts("n"),
  )
  .option("--exclude <training.jsonl>", "refuse to score if this training set shares an example")
  .addOption(
    new Option("--predictions <plans.jsonl>", "score these plans: one a line, in order").conflicts([
      ...SYSTEM_CHOICES,
    ]),
  )
  .option(
    "--goalposts",
    "fail unless json_valid >= 0.99, op_f1 >= 0.98, canon_f1 >= 0.85 and recovery >= 0.95",
  )
  .action(async (flags) => {
    const { run } = await import("../actions/run-gold.ts");
    await run(flags);
  });

export type RunGoldFlags = FlagsOf<typeof runGold>;
