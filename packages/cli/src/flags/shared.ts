import { resolve } from "node:path";
import { Command, Help, Option } from "@commander-js/extra-typings";
import { fraction, outputPath, repeatable, wholeNumber } from "./parsers.ts";

// Everything under flags/ and commands/ loads for --help, so none of it imports another package.

interface CommandInfo {
  name: string;
  description: string;
  /** What follows `evalkit` in a command line that runs. */
  example: string;
}

/** The parsed flags of a command. */
export type FlagsOf<C extends { opts(): unknown }> = ReturnType<C["opts"]>;

const OWN_OPTIONS = "Options:";
const SHARED_GROUPS = ["Output:", "Gates (exit 1 on failure):", "Intervals:", "Input and logs:"];
const [OUTPUT, GATES, INTERVALS, INPUT] = SHARED_GROUPS;

/** A command's own flags come first in its help, though the shared ones are added before them. */
const groupItems: Help["groupItems"] = (...items) =>
  new Map(
    [...new Help().groupItems(...items)].sort(
      ([a], [b]) => SHARED_GROUPS.indexOf(a) - SHARED_GROUPS.indexOf(b),
    ),
  );

/** Two outputs under one name would lose the first. */
function refuseSharedOutputs(command: Command): void {
  const { json, junit, output } = command.opts() as Record<string, string | undefined>;
  const paths = [json, junit, output].flatMap((path) => (path ? resolve(path) : []));
  if (new Set(paths).size < paths.length) command.error("error: two outputs name the same file");
}

/** A command with the flags that all have. */
export function baseCommand({ name, description, example }: CommandInfo) {
  return new Command(name)
    .description(description)
    .exitOverride()
    .showHelpAfterError(`  Run "evalkit ${name} --help" for its flags.`)
    .addHelpText("after", `\nExample:\n  evalkit ${example}`)
    .helpOption("-h, --help", "show this help")
    .configureHelp({ groupItems })
    .optionsGroup(INPUT)
    .option("--encoding <name>", "of input files without a byte-order mark (default: utf-8)")
    .option("--quiet", "log only errors")
    .option("--verbose", "log details")
    .option("--log-json", "log one JSON record a line")
    .optionsGroup(OWN_OPTIONS);
}

/** A command that shows a table, and can write it as JSON and as a page. */
export function reportingCommand(info: CommandInfo & { outputDir?: string }) {
  const outputDir = new Option(
    "--output-dir <dir>",
    "write the result, any item tables and an HTML page",
  );
  const format = new Option("--format <format>", "how the table is printed");
  return baseCommand(info)
    .hook("preAction", refuseSharedOutputs)
    .optionsGroup(OUTPUT)
    .option("--json <file>", "write the result document; - prints it in place of the table")
    .addOption(outputDir.argParser(outputPath).default(info.outputDir))
    .addOption(format.choices(["text", "markdown"] as const).default("text" as const))
    .optionsGroup(OWN_OPTIONS);
}

/** A reporting command that draws intervals. */
export function resamplingCommand(info: CommandInfo & { seed: number; outputDir?: string }) {
  const interval = new Option(
    "--interval <method>",
    "percentile leaves out the correction for few groups",
  );
  return reportingCommand(info)
    .optionsGroup(INTERVALS)
    .option("--seed <n>", "seed for everything random", wholeNumber(), info.seed)
    .option("--rounds <n>", "bootstrap rounds", wholeNumber(2), 500)
    .option("--confidence <level>", "interval level", fraction, 0.95)
    .addOption(interval.choices(["corrected", "percentile"] as const).default("corrected" as const))
    .optionsGroup(OWN_OPTIONS);
}

/** A command that produces a result document, with the flags that gate it. */
export function scoringCommand(
  info: Parameters<typeof resamplingCommand>[0] & { baseline?: string },
) {
  const { baseline = `fixtures/baselines/${info.name}.json` } = info;
  return resamplingCommand(info)
    .optionsGroup(OUTPUT)
    .option("--name <name>", "what to call the system that is scored")
    .optionsGroup(GATES)
    .option("--check [baseline]", `fail on a regression (default: ${baseline})`)
    .option(
      "--require <expr>",
      "fail unless, say, f1>=0.85 or f1.lower>=0.8; repeatable",
      repeatable,
    )
    .option("--junit <file>", "write each gate as a JUnit test case", outputPath)
    .optionsGroup(OWN_OPTIONS);
}

export type ReportingFlags = FlagsOf<ReturnType<typeof reportingCommand>>;
export type ScoringFlags = FlagsOf<ReturnType<typeof scoringCommand>>;
