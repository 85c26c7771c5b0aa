import { type Command, Option, type OptionValues } from "@commander-js/extra-typings";
import { numberWhere, wholeNumber } from "./parsers.ts";

// No flag here has a default in commander, so that one that would be ignored can be refused.
export const DEFAULTS = {
  timeout: 300,
  retries: 4,
  maxTokens: 4096,
  temperature: 0,
  batchColumns: 12,
  concurrency: { program: 1, model: 4, queue: 64 },
} as const;

export type SystemFlags = {
  name?: string;
  planner?: string;
  plannerCmd?: string;
  mapper?: string;
  mapperCmd?: string;
  timeout?: number;
  concurrency?: number;
  record?: string;
  replay?: string;
  resume?: true;
  queue?: string;
  llm?: true;
  model?: string;
  baseUrl?: string;
  maxTokens?: number;
  temperature?: number;
  retries?: number;
  maxCalls?: number;
  batchColumns?: number;
  llmRecord?: string;
  llmReplay?: string;
};

/** The flags of which one names the system: for `conflicts()` on a flag such as --predictions. */
export const SYSTEM_CHOICES = [
  "planner",
  "plannerCmd",
  "mapper",
  "mapperCmd",
  "llm",
  "queue",
  "replay",
  "llmReplay",
] as const;

const DAY = 86_400;
const seconds = numberWhere(`seconds, above 0 and up to ${DAY}`, (n) => n > 0 && n <= DAY);
const temperature = numberWhere("a number from 0 to 2", (n) => n >= 0 && n <= 2);

type Flag = [usage: string, help: string, parse?: (text: string) => number];

const PLANNER: Flag[] = [
  ["--planner <name|module>", "a built-in planner, such as grounded, or a JavaScript module"],
  ["--planner-cmd <command>", "a program that answers each JSON line with a plan"],
];

const MAPPER: Flag[] = [
  ["--mapper <module>", "a JavaScript module that maps entities"],
  ["--mapper-cmd <command>", "a program that answers each JSON line with mappings"],
];

const PACE: Flag[] = [
  ["--timeout <seconds>", `longest wait for one answer (default: ${DEFAULTS.timeout})`, seconds],
  [
    "--concurrency <n>",
    `requests at once (default: ${DEFAULTS.concurrency.program}; ${DEFAULTS.concurrency.model} for a model)`,
    wholeNumber(1, 1024),
  ],
];

const ELSEWHERE: Flag[] = [
  ["--record <file>", "save the program's answers as they arrive"],
  ["--resume", "reuse the answers already in the --record file"],
  ["--replay <file>", "score a program's recorded answers"],
  ["--queue <redis-url>", "send requests to the workers that share this run's --name"],
];

const MODEL: Flag[] = [
  ["--llm", "call a language model, which may cost money"],
  ["--model <provider/name>", "anthropic/<name> or openai/<name> (default: $EVALKIT_MODEL)"],
  ["--base-url <url>", "another endpoint, such as http://localhost:11434/v1"],
  ["--max-tokens <n>", `longest reply (default: ${DEFAULTS.maxTokens})`, wholeNumber(1)],
  ["--temperature <t>", `sampling temperature (default: ${DEFAULTS.temperature})`, temperature],
  ["--retries <n>", `further tries of a failed call (default: ${DEFAULTS.retries})`, wholeNumber()],
  ["--max-calls <n>", "stop rather than make more calls, retries included", wholeNumber()],
];

const MODEL_RECORDING: Flag[] = [
  ["--llm-record <file>", "save replies as they arrive, and reuse those already there"],
  ["--llm-replay <file>", "score recorded replies, with no key and no network"],
];

const BATCHES: Flag = [
  "--batch-columns <n>",
  `most columns in one prompt (default: ${DEFAULTS.batchColumns})`,
  wholeNumber(1),
];

function adding(systemFlags: Flag[], modelFlags: Flag[]) {
  const groups = { "System under test:": systemFlags, "Language model:": modelFlags };
  return <Args extends unknown[], Own extends OptionValues, Global extends OptionValues>(
    command: Command<Args, Own, Global>,
  ) => {
    for (const [heading, flags] of Object.entries(groups)) {
      for (const [usage, help, parse] of flags) {
        const option = new Option(usage, help).helpGroup(heading);
        command.addOption(parse ? option.argParser(parse) : option);
      }
    }
    return command as unknown as Command<Args, Own & SystemFlags, Global>;
  };
}

export const withPlannerFlags = adding(
  [...PLANNER, ...PACE, ...ELSEWHERE],
  [...MODEL, BATCHES, ...MODEL_RECORDING],
);

export const withMapperFlags = adding(
  [...MAPPER, ...PACE, ...ELSEWHERE],
  [...MODEL, ...MODEL_RECORDING],
);

export const withWorkerFlags = adding([...PLANNER, ...MAPPER, ...PACE], MODEL);
