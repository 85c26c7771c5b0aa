import { existsSync } from "node:fs";
import { fitsName, JSON_LINES, type SourceOptions } from "@evalkit/core";
import {
  input,
  list,
  nameAdvice,
  numberWhere,
  type OptionsOf,
  optional,
  output,
  section,
  text,
  toggle,
  wholeNumber,
} from "@evalkit/engine";
import type { Mapper } from "@evalkit/mapping";
import { MOST_REPEATS } from "@evalkit/runner";
import * as z from "zod";
import type { Planner } from "./full-profile.ts";
import { PRICE } from "./usage.ts";

// The schemas hold no default, so that an option that would be ignored can be refused.
export const DEFAULTS = {
  timeout: 300,
  retries: 4,
  maxTokens: 4096,
  batchColumns: 12,
  concurrency: { program: 1, model: 4, queue: 64 },
} as const;

const DAY = 86_400;
const seconds = numberWhere(`seconds, above 0 and up to ${DAY}`, (n) => n > 0 && n <= DAY);
const temperature = numberWhere("a number from 0 to 2", (n) => n >= 0 && n <= 2);

const A_PRICE = "dollars a million input and output tokens, such as 3/15 or 0.15/0.60";

function textOrFunction<F>() {
  const accepts = (value: unknown) => ["string", "function"].includes(typeof value);
  return z.custom<string | F>(accepts, "a name, a path or a function");
}

const planner = {
  planner: optional(
    "<name|module>",
    "a built-in planner, such as grounded, or a JavaScript module",
    textOrFunction<Planner>(),
  ),
  plannerCmd: optional("<command>", "a program that answers each JSON line with a plan", text),
};

const cleanerCmd = optional(
  "<command>",
  "a program that reads the CSV file {input} and writes its repair to {output}",
  text,
);

const mapper = {
  mapper: optional("<module>", "a JavaScript module that maps entities", textOrFunction<Mapper>()),
  mapperCmd: optional("<command>", "a program that answers each JSON line with mappings", text),
};

const system = {
  system: optional(
    "<module>",
    "a JavaScript module that answers each input",
    textOrFunction<(input: never) => unknown>(),
  ),
  systemCmd: optional("<command>", "a program that answers each JSON line with an output", text),
};

const pace = {
  timeout: optional(
    "<seconds>",
    `longest wait for one answer (default: ${DEFAULTS.timeout})`,
    seconds,
  ),
  concurrency: optional(
    "<n>",
    `requests at once (default: ${DEFAULTS.concurrency.program}; ${DEFAULTS.concurrency.model} for a model)`,
    wholeNumber(1, 1024),
  ),
};

const measuring = {
  repeats: optional(
    "<n>",
    "ask the system this many times, and report means with the noise between repeats",
    wholeNumber(1, MOST_REPEATS),
  ),
  price: optional(
    "<in/out...>",
    "dollars a million input and output tokens, which adds cost; one for all, or one for each --model",
    list(z.string(A_PRICE).regex(PRICE, A_PRICE)),
  ),
};

/** One that exists keeps its name, since its first line shows whether it is a recording. */
function recordingOption(description: string) {
  const fits = (path: string) =>
    existsSync(path) || (fitsName(path, JSON_LINES) && !/\.gz$/i.test(path));
  return output(optional("<file>", description, text.refine(fits, nameAdvice(JSON_LINES))));
}

const elsewhere = {
  record: recordingOption("save the program's answers as they arrive"),
  resume: toggle(
    "without a gate, reuse the answers in the --record file, or a model's from another endpoint",
  ),
  replay: optional("<file>", "score a program's recorded answers", text),
  queue: optional("<redis-url>", "send requests to the workers that share this run's --name", text),
};

const model = {
  llm: toggle("call a language model, which may cost money"),
  model: optional(
    "<provider/name...>",
    "anthropic/<name> or openai/<name> (default: $EVALKIT_MODEL)",
    list(text),
  ),
  baseUrl: optional("<url>", "another endpoint, such as http://localhost:11434/v1", text),
  maxTokens: optional("<n>", `longest reply (default: ${DEFAULTS.maxTokens})`, wholeNumber(1)),
  context: optional(
    "<tokens>",
    "the server's context size, which each prompt and its reply must fit (Ollama's default is 4096)",
    wholeNumber(1),
  ),
  temperature: optional(
    "<t>",
    "sampling temperature (default: 0, if the model takes one)",
    temperature,
  ),
  retries: optional(
    "<n>",
    `further tries of a failed call (default: ${DEFAULTS.retries})`,
    wholeNumber(),
  ),
  maxCalls: optional("<n>", "stop rather than make more calls, retries included", wholeNumber()),
};

const modelRecording = {
  llmRecord: recordingOption("save replies as they arrive, and reuse those that still hold"),
  llmReplay: optional("<file>", "score recorded replies, with no key and no network", text),
};

const prompt = optional(
  "<file...>",
  "your own instructions to the model; default names the built-in ones",
  list(input),
);

const batchColumns = optional(
  "<n>",
  `most columns in one prompt (default: ${DEFAULTS.batchColumns})`,
  wholeNumber(1),
);

const [SYSTEM, MODEL] = ["System under test:", "Language model:"];

export const plannerOptions = {
  ...section(SYSTEM, { ...planner, ...measuring, ...pace, ...elsewhere }),
  ...section(MODEL, { ...model, prompt, batchColumns, ...modelRecording }),
};

export const cleanerOptions = { ...section(SYSTEM, { cleanerCmd }), ...plannerOptions };

export const mapperOptions = {
  ...section(SYSTEM, { ...mapper, ...measuring, ...pace, ...elsewhere }),
  ...section(MODEL, { ...model, ...modelRecording }),
};

/** For a user's own evaluation. */
export const systemOptions = section(SYSTEM, { ...system, ...measuring, ...pace, ...elsewhere });

export const workerOptions = {
  ...section(SYSTEM, { ...planner, cleanerCmd, ...mapper, ...system, ...pace }),
  ...section(MODEL, model),
};

/** With one of these, a gate or a baseline rests on the run's answers. */
export const GATE_OPTIONS = ["check", "require", "goalposts", "updateBaselines"] as const;

export type SystemOptions = OptionsOf<
  typeof cleanerOptions & typeof mapperOptions & typeof systemOptions
> &
  SourceOptions & { name?: string | undefined } & {
    [Gate in (typeof GATE_OPTIONS)[number]]?: unknown;
  };
