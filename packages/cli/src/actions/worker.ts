import { InputError } from "@evalkit/core";
import { work } from "@evalkit/runner/worker";
import type { WorkerFlags } from "../commands/worker.ts";
import { choiceOf } from "../systems/choice.ts";
import { localConcurrency, openLocal } from "../systems/local.ts";

const INTERRUPTED = 130;

export async function run({ queue, ...flags }: WorkerFlags): Promise<void> {
  if (!choiceOf(flags)) {
    throw new InputError(
      "the worker has no system to run",
      "Add --planner-cmd, --planner, --mapper-cmd, --mapper or --llm.",
    );
  }
  const system = await openLocal(flags);
  const stopped = new AbortController();
  const stop = () => (stopped.signal.aborted ? process.exit(INTERRUPTED) : stopped.abort());
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    const concurrency = localConcurrency(flags);
    await work(system, { url: queue, name: flags.name, concurrency, signal: stopped.signal });
  } finally {
    await system.close();
  }
}
