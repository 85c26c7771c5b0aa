// The commands that show a document of their own.

import { type Command, defineCommand, type OptionSchemas } from "@evalkit/library/command";
import {
  explanationSummary,
  historySummary,
  leaderboardSummary,
  type Summary,
} from "@evalkit/report";
import type * as Pages from "@evalkit/report/html";
import { fileOptions, formatOption, present } from "../present.ts";

function withPage<View extends object>(
  command: Command<OptionSchemas, View>,
  summarize: (view: View) => Summary,
  outputsOf: (pages: typeof Pages) => (view: View) => Pages.Outputs,
  defaultFolder?: string,
): Command {
  return defineCommand({
    ...command,
    options: { ...command.options, ...fileOptions(defaultFolder), ...formatOption },
    async run(options) {
      const view = await command.run(options);
      await present(view, summarize(view), options, (pages) => outputsOf(pages)(view));
    },
  });
}

export async function explainPair(): Promise<Command> {
  const { default: command } = await import("@evalkit/library/commands/explain-pair");
  return withPage(
    command,
    explanationSummary,
    (pages) => pages.explanationOutputs,
    "pair_explanation",
  );
}

export async function history(): Promise<Command> {
  const { default: command } = await import("@evalkit/library/commands/history");
  return withPage(command, historySummary, (pages) => pages.historyOutputs);
}

export async function leaderboard(): Promise<Command> {
  const { default: command } = await import("@evalkit/library/commands/leaderboard");
  return withPage(command, leaderboardSummary, (pages) => pages.leaderboardOutputs);
}
