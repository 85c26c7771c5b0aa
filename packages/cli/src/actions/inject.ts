import { resolve } from "node:path";
import { counted, csvChunks, InputError, log, readSource, writeFileSafely } from "@evalkit/core";
import { injectErrors } from "@evalkit/metrics/inject";
import { tableUnderRepair } from "@evalkit/metrics/repair";
import type { InjectFlags } from "../commands/inject.ts";

export async function run(path: string, flags: InjectFlags): Promise<void> {
  if (flags.out && flags.errors && resolve(flags.out) === resolve(flags.errors)) {
    throw new InputError("--out and --errors name the same file");
  }
  const clean = tableUnderRepair(await readSource(path, flags));
  const { dirty, errors } = injectErrors(clean, flags);

  const table = csvChunks(dirty.columns, dirty.rows, "data", clean.delimiter);
  if (flags.out) await writeFileSafely(flags.out, table);
  else for (const chunk of table) process.stdout.write(chunk);
  if (flags.errors) {
    const rows = errors.map((at) => [at.row + 1, dirty.columns[at.column], at.clean, at.dirty]);
    await writeFileSafely(
      flags.errors,
      csvChunks(["row", "column", "clean", "dirty"], rows, "data"),
    );
  }
  const columns = new Set(errors.map(({ column }) => column)).size;
  log.info(
    `Corrupted and verified ${counted(errors.length, "cell")} in ${counted(columns, "column")}`,
  );
}
