import { type FlagsOf, scoringCommand } from "../flags/shared.ts";
import { withPlannerFlags } from "../flags/systems.ts";

export const pii = withPlannerFlags(
  scoringCommand({
    name: "pii",
    description: "Score a planner's masking and typing of personal data",
    example: "pii --require 'leaked==0'",
    seed: 7,
  }),
)
  .option("--table <file>", "your own table, in place of the synthetic ones")
  .option(
    "--labels <file>",
    "column,type rows for --table: credit_card, iban, ssn, email, phone or none",
  )
  .action(async (flags) => {
    const { run } = await import("../actions/pii.ts");
    await run(flags);
  });

export type PiiFlags = FlagsOf<typeof pii>;
