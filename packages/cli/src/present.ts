import { join } from "node:path";
import { counted, jsonText, log } from "@evalkit/core";
import type { Summary } from "@evalkit/report";
import type * as Pages from "@evalkit/report/html";
import type { ReportingFlags } from "./flags/shared.ts";
import { show } from "./show.ts";
import { writeOut } from "./write-out.ts";

/** Prints a document's summary, and writes whatever `--json` and `--output-dir` ask for. */
export async function present(
  document: object,
  summary: Summary,
  { json, format, outputDir }: ReportingFlags,
  outputsOf: (pages: typeof Pages) => Pages.Outputs,
): Promise<void> {
  if (json !== "-") show(summary, format);
  if (json !== undefined) await writeOut(json, [jsonText(document)]);
  if (outputDir === undefined) return;

  const { writeFolder } = await import("@evalkit/core/folder");
  const { files, pageName } = outputsOf(await import("@evalkit/report/html"));
  await writeFolder(outputDir, files);
  log.info(`Wrote ${join(outputDir, pageName)} and ${counted(files.size - 1, "file")} beside it`);
}
