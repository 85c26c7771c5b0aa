import { wholeNumber } from "../flags/parsers.ts";
import { baseCommand, type FlagsOf } from "../flags/shared.ts";

export const gold = baseCommand({
  name: "gold",
  description: "Write a gold set: dirty tables, clean tables and the plans between them",
  example: "gold --n 3 --seed 1",
})
  .option("--n <n>", "how many examples", wholeNumber(1), 300)
  .requiredOption(
    "--seed <n>",
    "required, because run-gold tests on seed 4242: train on another",
    wholeNumber(),
  )
  .option("--out <file>", "write the JSON Lines here; - prints them", "-")
  .option("--prompts", "write the prompts of --llm with their gold plans, as training data")
  .action(async (flags) => {
    const { run } = await import("../actions/gold.ts");
    await run(flags);
  });

export type GoldFlags = FlagsOf<typeof gold>;
