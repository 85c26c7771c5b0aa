import { Option } from "@commander-js/extra-typings";
import { repeatable, wholeNumber } from "../flags/parsers.ts";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";
import { SYSTEM_CHOICES, withMapperFlags } from "../flags/systems.ts";
import type { LadderOptions } from "../mapping/options.ts";

function stepList(text: string): NonNullable<LadderOptions["steps"]> {
  const names = text.split(",").map((name) => name.trim());
  return (text === "none" ? [] : names) as NonNullable<LadderOptions["steps"]>;
}

const codeBudget = (text: string) => (text === "all" ? ("all" as const) : wholeNumber()(text));

export const mapping = withMapperFlags(
  scoringCommand({
    name: "mapping",
    description: "Score a Brick mapper against a site with known answers",
    example: "mapping --check",
    seed: 42,
  }),
)
  .option("--site <file>", "a table with label and truth (default: the mock hospital of --seed)")
  .option("--ontology <Brick.ttl>", "judge by another version of Brick (default: 1.4.4)")
  .addOption(
    new Option("--predictions <file>", "score this table of id,class,step,candidates").conflicts([
      ...SYSTEM_CHOICES,
    ]),
  )
  .optionsGroup("The built-in ladder:")
  .option(
    "--steps <list>",
    "turn on only these of convention,rules,memory,model; or none",
    stepList,
  )
  .option("--rules <file>", "replace the lexicon, the rules or both")
  .option("--convention <file>", "annotated labels, and the classes of their codes")
  .option(
    "--convention-budget <n|all>",
    "simulate an integrator who classes this many of the mock hospital's point codes",
    codeBudget,
  )
  .option(
    "--memory <file>",
    "confirmed examples: a site file or a filled-in review queue; repeatable",
    repeatable,
  )
  .option("--memory-from-seed <n>", "remember the reviews of another mock hospital", wholeNumber())
  .option("--review-budget <n>", "answer the most telling points from the truth", wholeNumber())
  .option("--review-queue <file>", "write those points for a person to answer; needs no truth")
  .addOption(
    new Option("--simulate <stand-in>", "test the model step without a model")
      .choices(["inventing", "echo", "ranker"] as const)
      .conflicts([...SYSTEM_CHOICES]),
  )
  .action(async (flags) => {
    const { run } = await import("../actions/mapping.ts");
    await run(flags);
  });

export type MappingFlags = FlagsOf<typeof mapping>;
