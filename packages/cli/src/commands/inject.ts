import { Option } from "@commander-js/extra-typings";
import { fraction, wholeNumber } from "../flags/parsers.ts";
import { baseCommand, type FlagsOf } from "../flags/shared.ts";

const command = baseCommand({
  name: "inject",
  description: "Corrupt the recurring text columns of a clean table",
  example: "inject fixtures/repair/clean.csv --type typo --rate 0.07 --seed 7",
})
  .argument("<clean>", "the table to corrupt; - reads standard input")
  .addOption(
    new Option("--type <type>", "the kind of error")
      .choices(["typo", "ocr", "case", "whitespace"] as const)
      .default("typo" as const),
  )
  .option("--rate <share>", "the share of recurring text cells to corrupt", fraction, 0.07)
  .option("--seed <n>", "seed for everything random", wholeNumber(), 7)
  .option("--out <file>", "where to write the dirty table; - is standard output", "-")
  .option("--errors <file>", "list the corrupted cells as CSV: row, column, clean, dirty");

export type InjectFlags = FlagsOf<typeof command>;

export const inject = command.action(async (path, flags) => {
  const { run } = await import("../actions/inject.ts");
  await run(path, flags);
});
