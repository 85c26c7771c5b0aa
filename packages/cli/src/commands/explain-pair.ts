import { Option } from "@commander-js/extra-typings";
import { withColumnFlags } from "../flags/columns.ts";
import { wholeNumber } from "../flags/parsers.ts";
import { type FlagsOf, reportingCommand } from "../flags/shared.ts";

const command = reportingCommand({
  name: "explain-pair",
  description: "Show which parts of two sources are alike",
  example: "explain-pair fixtures/explain/original.py fixtures/explain/rewritten.py",
  outputDir: "pair_explanation",
})
  .argument("[files...]", "two source files")
  .addOption(
    new Option("--segment-mode <mode>", "what is matched")
      .choices(["line", "token", "chunk"] as const)
      .default("line" as const),
  )
  .option("--chunk-lines <n>", "non-blank lines in a chunk (default: 5)", wholeNumber(1))
  .optionsGroup("A scored pair, in place of two files:")
  .option("--dataset <dir>", "the Matheel dataset folder that was scored")
  .option("--scores <file>", "the file of scores")
  .option("--score-row-index <n>", "the row, from 0, as in the errors table", wholeNumber());

export const explainPair = withColumnFlags(command).action(async (files, flags) => {
  const { run } = await import("../actions/explain-pair.ts");
  await run(files, flags);
});

export type ExplainPairFlags = FlagsOf<typeof explainPair>;
