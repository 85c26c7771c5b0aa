import { join } from "node:path";
import { counted, jsonText, log, type OutputFile, textFile, writeFiles } from "@evalkit/core";
import {
  choice,
  defaulted,
  fileOption,
  type OptionsOf,
  optional,
  output,
  outputPath,
  pathOrStdout,
  section,
} from "@evalkit/library/command";
import type { Summary } from "@evalkit/report";
import type * as Pages from "@evalkit/report/html";
import { show } from "./show.ts";

const FOLDER_HELP = "write the result, any item tables and an HTML page";

export function fileOptions(defaultFolder?: string) {
  return section("Output:", {
    json: fileOption(
      "write the result document; - prints it in place of the table",
      [".json"],
      pathOrStdout,
    ),
    outputDir: output(
      defaultFolder
        ? defaulted("<dir>", FOLDER_HELP, outputPath, defaultFolder)
        : optional("<dir>", FOLDER_HELP, outputPath),
    ),
  });
}

export const formatOption = section("Output:", {
  format: defaulted(
    "<format>",
    "how the table is printed",
    choice(["text", "markdown", "latex"]),
    "text",
  ),
});

type OutputsOf = (pages: typeof Pages) => Pages.Outputs;

/** Writes whatever `--json` and `--output-dir` ask for, together with `others`. Gives the folder's files. */
export async function writeDocument(
  document: object,
  { json, outputDir }: OptionsOf<ReturnType<typeof fileOptions>>,
  outputsOf: OutputsOf,
  others: OutputFile[] = [],
): Promise<string[]> {
  const beside = json === undefined ? others : [textFile(json, [jsonText(document)]), ...others];
  if (outputDir === undefined) return writeFiles(beside).then(() => []);

  const { writeFolder } = await import("@evalkit/core/folder");
  const { files, pageName } = outputsOf(await import("@evalkit/report/html"));
  await writeFolder(outputDir, files, beside);
  log.info(`Wrote ${join(outputDir, pageName)} and ${counted(files.size - 1, "file")} beside it`);
  return [...files.keys()];
}

/** Prints a document's summary, and writes its files. */
export async function present(
  document: object,
  summary: Summary,
  options: OptionsOf<ReturnType<typeof fileOptions> & typeof formatOption>,
  outputsOf: OutputsOf,
  others: OutputFile[] = [],
): Promise<void> {
  if (options.json !== "-") await show(summary, options.format);
  await writeDocument(document, options, outputsOf, others);
}
