import { baseCommand, type FlagsOf } from "../flags/shared.ts";
import { withWorkerFlags } from "../flags/systems.ts";

export const worker = withWorkerFlags(
  baseCommand({
    name: "worker",
    description: "Answer the requests of runs that use --queue, until stopped",
    example:
      "worker --queue redis://localhost:6379 --name mine --planner-cmd 'python3 fixtures/examples/planner.py'",
  })
    .requiredOption("--queue <redis-url>", "the Redis server that runs send their requests to")
    .requiredOption("--name <name>", "the system's name, as runs give it"),
).action(async (flags) => {
  const { run } = await import("../actions/worker.ts");
  await run(flags);
});

export type WorkerFlags = FlagsOf<typeof worker>;
