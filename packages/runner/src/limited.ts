import { EvalkitError, messageOf, OutageError } from "@evalkit/core";
import pLimit from "p-limit";
import { type OutsideSystem, UnrecordedError } from "./system.ts";

/** Lets `concurrency` requests through at once. After a failure or `close`, no other starts. */
export function limited(system: OutsideSystem, concurrency: number): OutsideSystem {
  const limit = pLimit(concurrency);
  const ended = new AbortController();
  return {
    ...system,
    ask: (...args) =>
      limit(async () => {
        ended.signal.throwIfAborted();
        try {
          return await system.ask(...args);
        } catch (error) {
          // A replay can still answer other requests.
          if (error instanceof UnrecordedError) throw error;
          // Judges score a planner that merely throws, and an outage must never be scored.
          const fault = `${system.name} failed: ${messageOf(error)}`;
          ended.abort(error instanceof EvalkitError ? error : new OutageError(fault));
          throw ended.signal.reason;
        }
      }),
    close() {
      ended.abort(new OutageError(`${system.name} is closed`));
      return system.close();
    },
  };
}
