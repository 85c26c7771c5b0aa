import { InputError } from "@evalkit/core";
import { required, text } from "@evalkit/engine";
import { work } from "@evalkit/runner/worker";
import { defineCommand } from "../command.ts";
import { choiceOf } from "../systems/choice.ts";
import { localConcurrency, openLocal } from "../systems/local.ts";
import { workerOptions } from "../systems/options.ts";

const INTERRUPTED = 130;

export default defineCommand({
  description: "Answer the requests of runs that use --queue",
  example:
    "worker --queue redis://localhost:6379 --name mine --planner-cmd 'python3 fixtures/examples/planner.py'",
  usual: ["--queue", "--name", "--planner-cmd", "--llm", "--model"],
  options: {
    queue: required("<redis-url>", "the Redis server that runs send their requests to", text),
    name: required("<name>", "the system's name, as runs give it", text),
    ...workerOptions,
  },
  async run({ queue: url, ...options }) {
    if (!choiceOf(options)) {
      throw new InputError(
        "the worker has no system to run",
        "Add --planner-cmd, --planner, --cleaner-cmd, --mapper-cmd, --mapper, --system-cmd, --system or --llm.",
      );
    }
    const system = await openLocal(options);
    const stopped = new AbortController();
    const stop = () => (stopped.signal.aborted ? process.exit(INTERRUPTED) : stopped.abort());
    process.on("SIGINT", stop).on("SIGTERM", stop);
    try {
      const concurrency = localConcurrency(options);
      await work(system, { url, name: options.name, concurrency, signal: stopped.signal });
    } finally {
      await system.close();
    }
  },
});
