import { Option } from "@commander-js/extra-typings";
import { dataDirOption } from "../flags/data.ts";
import { wholeNumber } from "../flags/parsers.ts";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";
import { SYSTEM_CHOICES, withPlannerFlags } from "../flags/systems.ts";

const command = withPlannerFlags(
  scoringCommand({
    name: "run-real",
    description: "Score the repair of one dirty table against its clean twin",
    example:
      "run-real --dirty fixtures/repair/dirty.csv --clean fixtures/repair/clean.csv --repaired fixtures/repair/repaired.csv",
    seed: 7,
  }),
)
  .argument("[name]", "a benchmark pair: hospital (default), beers, flights, rayyan or movies_1")
  .option("--dirty <file>", "your own table with errors, in place of a benchmark")
  .option("--clean <file>", "the same table without them")
  .addOption(dataDirOption())
  .option("--rows <n>", "score only the first n rows of every table", wholeNumber(1))
  .addOption(new Option("--plan <file>", "score this plan").conflicts([...SYSTEM_CHOICES]))
  .addOption(
    new Option("--repaired <file>", "score any tool's output table").conflicts([
      "plan",
      ...SYSTEM_CHOICES,
    ]),
  )
  .option("--preserve-formats", "skip the operations that only change representation")
  .option("--goalposts", "fail unless repair_recall >= 0.3 and repair_prec >= 0.7");

export type RunRealFlags = FlagsOf<typeof command>;

export const runReal = command.action(async (name, flags) => {
  const { run } = await import("../actions/run-real.ts");
  await run(name, flags);
});
