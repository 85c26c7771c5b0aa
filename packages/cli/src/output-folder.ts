import { join } from "node:path";
import { counted, type Evaluation, log } from "@evalkit/core";
import { writeFolder } from "@evalkit/core/folder";
import { evaluationOutputs, type Outputs } from "@evalkit/report/html";

export async function writeOutputs(folder: string, { files, pageName }: Outputs): Promise<void> {
  await writeFolder(folder, files);
  log.info(`Wrote ${join(folder, pageName)} and ${counted(files.size - 1, "file")} beside it`);
}

export function writeOutputFolder(folder: string, evaluation: Evaluation): Promise<void> {
  return writeOutputs(folder, evaluationOutputs(evaluation));
}
