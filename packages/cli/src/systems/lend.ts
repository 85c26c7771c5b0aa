import { counted, InputError, log, quoted, type Settings } from "@evalkit/core";
import { limited, type Reply, type System } from "@evalkit/runner";
import { DEFAULTS, type SystemFlags } from "../flags/systems.ts";
import { choiceOf, refuseUnused } from "./choice.ts";
import { localConcurrency, openLocal } from "./local.ts";

/** What a command wants of its system. A model will do for either role. */
interface Need {
  role: "planner" | "mapper";
  /** The settings that shape a model's prompts. */
  asking?: Settings;
  /** Throws at a program's answer that breaks the protocol, before it can be recorded. */
  check?(answer: unknown, request: object, name: string): void;
}

async function openChosen(flags: SystemFlags): Promise<System> {
  const { queue: url, name, timeout = DEFAULTS.timeout } = flags;
  const replay = flags.replay ?? flags.llmReplay;
  if (replay !== undefined) {
    const { openReplay } = await import("@evalkit/runner/recording");
    const system = await openReplay(replay);
    return { ...system, name: name ?? system.name };
  }
  if (url === undefined) return openLocal(flags);
  if (!name) throw new InputError("--queue needs --name", "Give the name that the workers have.");
  const { openQueue } = await import("@evalkit/runner/queue");
  return openQueue({ url, name }, timeout);
}

/** Only a recording or a worker can tell what kind of system it is, so this comes after opening. */
function requireFit({ name, role }: System, flags: SystemFlags, need: Need): void {
  if (role !== "model" && role !== need.role) {
    throw new InputError(`${quoted(name)} is a ${role}, and this command scores a ${need.role}`);
  }
  const [unused, others]: [(keyof SystemFlags)[], string] =
    role === "model"
      ? [["record", "replay"], "--llm-record and --llm-replay"]
      : [["llmRecord", "llmReplay", "batchColumns"], "--record and --replay"];
  refuseUnused(flags, unused, `on ${quoted(name)}, a ${role}`, `Its recordings use ${others}.`);
}

function checked(system: System, { check }: Need): System {
  return {
    ...system,
    async ask(request, item) {
      const answer = await system.ask(request, item);
      if (system.role !== "model") check?.(answer, request, system.name);
      return answer;
    },
  };
}

function tellingCutOffs(system: System): System {
  let cutOff = 0;
  return {
    ...system,
    async ask(request, item) {
      const reply = (await system.ask(request, item)) as Reply;
      if (reply.cut_off) cutOff++;
      return reply;
    },
    async close() {
      await system.close();
      if (cutOff === 0) return;
      log.warn(`${counted(cutOff, "reply was", "replies were")} cut off at the token limit`, {
        hint: "Each counts as no answer. Raise --max-tokens.",
      });
    },
  };
}

/** Lends `use` the system that the flags name, if any, and closes it whatever happens. */
export async function lendSystem<T>(
  flags: SystemFlags,
  need: Need,
  use: (system: System | undefined) => Promise<T>,
): Promise<T> {
  if (!choiceOf(flags)) return use(undefined);
  let system = checked(await openChosen(flags), need);
  try {
    requireFit(system, flags, need);
    const asking = (system.role === "model" && need.asking) || {};
    const path = flags.record ?? flags.llmRecord;
    if (path !== undefined) {
      const { recorded } = await import("@evalkit/runner/recording");
      system = await recorded(system, { path, resume: flags.resume ?? false, asking });
    }
    if (system.role === "model") system = tellingCutOffs(system);
    const inQueue = flags.queue && (flags.concurrency ?? DEFAULTS.concurrency.queue);
    system = limited(system, inQueue || localConcurrency(flags));
    // A replay's config already says how its prompts were made.
    const config = flags.llmReplay ? system.config : { ...system.config, ...asking };
    return await use({ ...system, config });
  } finally {
    await system.close();
  }
}
