import { log, writeStdout } from "@evalkit/core";
import {
  argument,
  defaulted,
  defineCommand,
  optional,
  outputPath,
  required,
  sourceOptions,
  text,
  wholeNumber,
} from "@evalkit/library/command";

function portOption(port: number) {
  return defaulted(
    "<n>",
    "the port on 127.0.0.1; 0 takes any free one",
    wholeNumber(0, 65535),
    port,
  );
}

async function announce(address: string): Promise<void> {
  await writeStdout([`${address}\n`]);
  log.info("Open that address in a browser. Ctrl-C stops the server.");
}

export const serve = defineCommand({
  description: "Serve a local page for uploads and saved runs",
  example: "serve --port 7860",
  options: {
    folder: argument(optional("[folder]", "also show the runs that are saved under it", text)),
    port: portOption(7860),
  },
  async run({ folder, port }) {
    const { serveHome } = await import("@evalkit/web");
    await announce(await serveHome(port, folder));
  },
});

export const review = defineCommand({
  description: "Answer a spot check or a review queue on a local page",
  example: "review checks.csv",
  options: {
    file: argument(
      required("<file>", "the questions; each answer is saved in it at once", outputPath),
    ),
    port: portOption(0),
    encoding: sourceOptions.encoding,
  },
  async run({ file, port, encoding }) {
    const { serveReview } = await import("@evalkit/web/review");
    await announce(await serveReview(port, file, { encoding }));
  },
});
