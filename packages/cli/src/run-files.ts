import {
  assertWritable,
  failureFileName,
  GATES_TABLE,
  type GatedRun,
  LATENCY_TABLE,
  MOVED_TABLE,
  resultFileName,
  tableFileName,
  textFile,
} from "@evalkit/core";
import { outputStem } from "@evalkit/library/evaluations";
// The files that a scoring run writes, whether a command line or a config file asked for them.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import {
  EARLIER_FILES,
  fileOption,
  type OptionsOf,
  section,
  toggle,
} from "@evalkit/library/command";
import { junitXml } from "@evalkit/report";
import { fileOptions, writeDocument } from "./present.ts";

/** Only some runs of a command have these tables. It always has the others, even if empty. */
const OCCASIONAL_TABLES = [GATES_TABLE, LATENCY_TABLE, MOVED_TABLE];

export function runFileOptions(defaultFolder?: string) {
  return {
    ...fileOptions(defaultFolder),
    ...section("Output:", {
      junit: fileOption("write each gate as a JUnit test case", [".xml"]),
      noTables: toggle("leave the row-by-row tables out of the output folder"),
    }),
  };
}

export type RunFiles = OptionsOf<ReturnType<typeof runFileOptions>>;

/** `resultName` is a file that the output folder will hold. */
export async function assertFilesWritable(files: RunFiles, resultName: string): Promise<void> {
  const { json, junit, outputDir } = files;
  for (const file of [json, junit, outputDir && join(outputDir, resultName)]) {
    if (file && file !== "-") await assertWritable(file, "file");
  }
}

export function assertRunWritable(command: string, files: RunFiles): Promise<void> {
  return assertFilesWritable(files, resultFileName(outputStem(command)));
}

export async function writeRunFiles(run: GatedRun, files: RunFiles): Promise<void> {
  const { result, gates } = run;
  const { command } = result;
  const { outputDir, junit } = files;
  const others = junit ? [textFile(junit, [junitXml([{ name: command, gates }])])] : [];
  const written = await writeDocument(
    result,
    files,
    (pages) => pages.evaluationOutputs(run, files),
    others,
  );
  if (!outputDir) return;
  const stem = outputStem(command);
  const stale = [
    failureFileName(stem),
    ...EARLIER_FILES.map((name) => `${stem}_${name}`),
    ...[...OCCASIONAL_TABLES, ...run.tables.map(({ name }) => name)].map((name) =>
      tableFileName(stem, name),
    ),
  ].filter((file) => !written.includes(file));
  await Promise.all(stale.map((file) => rm(join(outputDir, file), { force: true })));
}
