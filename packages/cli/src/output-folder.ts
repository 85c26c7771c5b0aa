import {
  type Content,
  type Evaluation,
  jsonText,
  log,
  outputStem,
  tableFileName,
} from "@evalkit/core";
import { writeFolder } from "@evalkit/core/folder";

/** A command always has the same tables, even if empty, so a rerun leaves no stale one. */
export async function writeOutputFolder(
  folder: string,
  { result, tables }: Evaluation,
): Promise<void> {
  const files = new Map<string, Content>();
  for (const table of tables) files.set(tableFileName(result.command, table.name), table.csv());
  files.set(`${outputStem(result.command)}.json`, jsonText(result));
  await writeFolder(folder, files);
  log.info(`Wrote ${files.size} files to ${folder}`);
}
