import { InputError, log } from "@evalkit/core";
import { startServer } from "@evalkit/web";

export async function run({ port, encoding }: { port: number; encoding?: string }): Promise<void> {
  if (encoding !== undefined) {
    throw new InputError("serve takes no --encoding", "Set it in the page, for each upload.");
  }
  process.stdout.write(`${await startServer(port)}\n`);
  log.info("Open that address in a browser. Ctrl-C stops the server.");
}
