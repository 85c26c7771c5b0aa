import { flagOf, InputError } from "@evalkit/core";
import { SYSTEM_CHOICES, type SystemFlags } from "../flags/systems.ts";

export type Choice = (typeof SYSTEM_CHOICES)[number];
type Flag = keyof SystemFlags;

const PROGRAMS: Choice[] = ["planner", "plannerCmd", "mapper", "mapperCmd"];

/** With which systems each further flag has an effect. */
const APPLIES: Record<Exclude<Flag, Choice | "name">, Choice[]> = {
  timeout: [...PROGRAMS, "llm", "queue"],
  concurrency: [...PROGRAMS, "llm", "queue"],
  record: [...PROGRAMS, "queue"],
  resume: [...PROGRAMS, "queue"],
  llmRecord: ["llm", "queue"],
  batchColumns: ["llm", "queue"],
  model: ["llm"],
  baseUrl: ["llm"],
  maxTokens: ["llm"],
  temperature: ["llm"],
  retries: ["llm"],
  maxCalls: ["llm"],
};

/** Refuses the first of these flags that was given, since it would be ignored. */
export function refuseUnused(flags: SystemFlags, unused: Flag[], when: string, hint?: string) {
  const flag = unused.find((name) => flags[name] !== undefined);
  if (flag) throw new InputError(`${flagOf(flag)} has no effect ${when}`, hint);
}

function hintFor(choice: Choice | undefined, choices: Choice[]): string {
  if (choice === "queue") return "Give it to evalkit worker.";
  if (choice === "replay" || choice === "llmReplay") return "A replay needs only its recording.";
  if (choices.includes("llm") && !choices.includes("planner")) return "It goes with --llm.";
  return choice === "llm"
    ? "A model's replies are saved, and always reused, with --llm-record."
    : "It goes with a command or a module.";
}

/** The one flag that names the system, once the others are known to fit it. */
export function choiceOf(flags: SystemFlags): Choice | undefined {
  const given = SYSTEM_CHOICES.filter((flag) => flags[flag] !== undefined);
  if (given.length > 1) {
    throw new InputError(
      `${given.map(flagOf).join(" and ")} each name a system`,
      given.includes("queue")
        ? "With --queue, only evalkit worker says what to run; the run gives its --name."
        : "Give one of them.",
    );
  }
  const choice: Choice | undefined = given[0];
  if (choice && String(flags[choice]).trim() === "") {
    throw new InputError(`${flagOf(choice)} is empty`);
  }
  const when = choice ? `with ${flagOf(choice)}` : "without a system to run";
  for (const [flag, choices] of Object.entries(APPLIES)) {
    if (!choices.includes(choice))
      refuseUnused(flags, [flag as Flag], when, hintFor(choice, choices));
  }
  if (flags.record === undefined) refuseUnused(flags, ["resume"], "without --record");
  return choice;
}
