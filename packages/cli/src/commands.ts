import type { Command, OptionSchemas } from "@evalkit/library/command";
import {
  EVALUATIONS,
  loadersOf,
  outputStem,
  type ScoringCommand,
} from "@evalkit/library/evaluations";
import type { Summary } from "@evalkit/report";
import { OWN_COMMAND } from "./command-help.ts";

type Loader = (name: string) => Promise<Command>;

function scoring(load: () => Promise<{ default: ScoringCommand }>, outputDir?: string): Loader {
  return async (name) =>
    (await import("./scoring.ts")).withOutputs(name, (await load()).default, outputDir);
}

function plain(load: () => Promise<{ default: Command }>): Loader {
  return async () => (await load()).default;
}

function printed(load: () => Promise<{ default: Command<OptionSchemas, Summary> }>): Loader {
  return async () => {
    const [{ default: command }, { show }] = await Promise.all([load(), import("./show.ts")]);
    return { ...command, run: async (options) => show(await command.run(options)) };
  };
}

/** Every command, under its heading in `--help`. Each loads only when it is run. */
export const COMMANDS: Record<string, Record<string, Loader>> = {
  "Data cleaning:": {
    "run-gold": scoring(EVALUATIONS["run-gold"].command),
    gold: plain(() => import("@evalkit/library/commands/gold")),
    apply: plain(() => import("@evalkit/library/commands/apply")),
    "run-real": scoring(EVALUATIONS["run-real"].command),
    "run-suite": scoring(EVALUATIONS["run-suite"].command),
    inject: plain(() => import("@evalkit/library/commands/inject")),
    data: printed(() => import("@evalkit/library/commands/data")),
    calibration: scoring(EVALUATIONS.calibration.command),
    pii: scoring(EVALUATIONS.pii.command),
  },
  "Brick mapping:": {
    mapping: scoring(EVALUATIONS.mapping.command),
    site: plain(() => import("@evalkit/library/commands/site")),
  },
  "Similarity and retrieval:": {
    "analyze-results": scoring(
      EVALUATIONS["analyze-results"].command,
      outputStem("analyze-results"),
    ),
    "explain-pair": async () => (await import("./commands/views.ts")).explainPair(),
    leaderboard: async () => (await import("./commands/views.ts")).leaderboard(),
  },
  "Your own evaluation:": {
    [OWN_COMMAND]: (path) => scoring(loadersOf(path).command)(path),
  },
  "Pull requests:": {
    init: plain(() => import("./commands/init.ts")),
    run: plain(() => import("./commands/run.ts")),
    history: async () => (await import("./commands/views.ts")).history(),
    compare: scoring(() => import("@evalkit/library/commands/compare")),
  },
  "Tools:": {
    metrics: printed(() => import("@evalkit/library/commands/metrics")),
    review: async () => (await import("./commands/serve.ts")).review,
    serve: async () => (await import("./commands/serve.ts")).serve,
    worker: plain(() => import("@evalkit/library/commands/worker")),
  },
};
