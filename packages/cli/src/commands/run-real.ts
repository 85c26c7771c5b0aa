import { Option } from "@commander-js/extra-typings";
import { wholeNumber } from "../flags/parsers.ts";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";

export const runReal = scoringCommand({
  name: "run-real",
  description: "Score repairs of one dirty table against its clean twin",
  example:
    "run-real --dirty fixtures/repair/dirty.csv --clean fixtures/repair/clean.csv --repaired fixtures/repair/repaired.csv",
  seed: 7,
})
  .argument("[name]", "a benchmark pair: hospital (default), beers, flights, rayyan or movies_1")
  .option("--dirty <file>", "your own table with errors, in place of a benchmark")
  .option("--clean <file>", "the same table without them")
  .addOption(
    new Option("--data-dir <dir>", "read benchmarks from here, and download nothing").conflicts([
      "dirty",
      "clean",
    ]),
  )
  .option("--rows <n>", "score only the first n rows of every table", wholeNumber(1))
  .addOption(
    new Option("--plan <file>", "score this plan").conflicts(["planner", "plannerCmd", "llm"]),
  )
  .addOption(
    new Option("--repaired <file>", "score any tool's output table").conflicts([
      "plan",
      "planner",
      "plannerCmd",
      "llm",
    ]),
  )
  .option("--planner <name>", "score a built-in planner")
  .option("--preserve-formats", "skip operations that only change representation")
  .option("--goalposts", "fail unless repair_recall >= 0.3 and repair_prec >= 0.7")
  .action(async (name, flags) => {
    const { run } = await import("../actions/run-real.ts");
    await run(name, flags);
  });

export type RunRealFlags = FlagsOf<typeof runReal>;
