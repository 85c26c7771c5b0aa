import { InputError } from "@evalkit/core";
import { work } from "@evalkit/runner/worker";
import type { WorkerFlags } from "../commands/worker.ts";
import { choiceOf } from "../systems/choice.ts";
import { localConcurrency, openLocal } from "../systems/local.ts";

export async function run({ queue, ...flags }: WorkerFlags): Promise<void> {
  if (!choiceOf(flags)) {
    throw new InputError(
      "the worker has no system to run",
      "Add --planner-cmd, --planner, --mapper-cmd, --mapper or --llm.",
    );
  }
  const system = await openLocal(flags);
  const stopped = new AbortController();
  // A second signal finds no listener, and ends the process at once.
  const signals = ["SIGINT", "SIGTERM"];
  function stop(): void {
    for (const signal of signals) process.off(signal, stop);
    stopped.abort();
  }
  for (const signal of signals) process.on(signal, stop);
  try {
    const concurrency = localConcurrency(flags);
    await work(system, { url: queue, name: flags.name, concurrency, signal: stopped.signal });
  } finally {
    await system.close();
  }
}
