import { Option } from "@commander-js/extra-typings";
import { dataDirOption } from "../flags/data.ts";
import { wholeNumber } from "../flags/parsers.ts";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";
import { SYSTEM_CHOICES, withPlannerFlags } from "../flags/systems.ts";

const command = withPlannerFlags(
  scoringCommand({
    name: "run-suite",
    description: "Score planners on 65 datasets with real and injected errors, or on your own",
    example: "run-suite --suite fixtures/repair/suite.csv",
    seed: 7,
  }),
)
  .option("--suite <manifest>", "a table of your own datasets: clean, dirty, name, domain, types")
  .addOption(dataDirOption())
  .option("--seeds <n>", "inject at this many seeds, from --seed up", wholeNumber(1, 20), 3)
  .addOption(
    new Option("--ablations", "score grounded with one part removed at a time").conflicts([
      ...SYSTEM_CHOICES,
    ]),
  )
  .option("--preserve-formats", "skip the operations that only change representation");

export type RunSuiteFlags = FlagsOf<typeof command>;

export const runSuite = command.action(async (flags) => {
  const { run } = await import("../actions/run-suite.ts");
  await run(flags);
});
