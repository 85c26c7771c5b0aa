import { writeFileSafely } from "@evalkit/core";

/** Writes a command's data to a file, or to standard output for `-`. */
export async function writeOut(path: string, chunks: Iterable<string>): Promise<void> {
  if (path !== "-") return writeFileSafely(path, chunks);
  for (const chunk of chunks) process.stdout.write(chunk);
}
