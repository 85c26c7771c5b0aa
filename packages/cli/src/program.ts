import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { version } from "../../../package.json";
import { analyzeResults } from "./commands/analyze-results.ts";
import { apply } from "./commands/apply.ts";
import { calibration } from "./commands/calibration.ts";
import { compare } from "./commands/compare.ts";
import { data } from "./commands/data.ts";
import { explainPair } from "./commands/explain-pair.ts";
import { gold } from "./commands/gold.ts";
import { inject } from "./commands/inject.ts";
import { leaderboard } from "./commands/leaderboard.ts";
import { mapping } from "./commands/mapping.ts";
import { pii } from "./commands/pii.ts";
import { runGold } from "./commands/run-gold.ts";
import { runReal } from "./commands/run-real.ts";
import { runSuite } from "./commands/run-suite.ts";
import { serve } from "./commands/serve.ts";
import { site } from "./commands/site.ts";
import { worker } from "./commands/worker.ts";

const GROUPS: Record<string, CommandUnknownOpts[]> = {
  "Data cleaning:": [runGold, gold, apply, runReal, runSuite, inject, data, calibration, pii],

  "Brick mapping:": [mapping, site],

  "Similarity and retrieval:": [analyzeResults, explainPair, leaderboard],

  "Tools:": [compare, serve, worker],
};

export function createProgram(): CommandUnknownOpts {
  const program = new Command("evalkit")
    .description(
      "Scores data cleaners, Brick mappers and similarity methods, with honest intervals.",
    )
    .version(version)
    .addHelpText("after", "\nExample:\n  evalkit run-gold --n 300 --seed 4242")
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .hook("preAction", async (_, command) => {
      const { startLogging } = await import("@evalkit/core/logging");
      startLogging(command.opts());
    });
  for (const [heading, commands] of Object.entries(GROUPS)) {
    for (const command of commands) program.addCommand(command.helpGroup(heading));
  }
  return program;
}
