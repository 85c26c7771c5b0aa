#!/usr/bin/env node
import { CommanderError } from "@commander-js/extra-typings";
import { createProgram } from "./program.ts";

async function fail(error: unknown): Promise<void> {
  if (error instanceof CommanderError) {
    // Commander has already printed the help or the usage error.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const { reportFailure } = await import("./failure.ts");
  process.exit(reportFailure(error));
}

// A reader that stops early, as `| head` does, is no fault: the files and the gates still count.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
}
process.on("uncaughtException", fail);
// Past a file size limit, let the write fail in words instead of the signal ending the process.
process.on("SIGXFSZ", () => {});

await createProgram().parseAsync().catch(fail);
