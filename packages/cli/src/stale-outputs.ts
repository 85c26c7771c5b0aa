import {
  failureFileName,
  fitsName,
  jsonText,
  resultFileName,
  textFile,
  writeFileSafely,
  writeFiles,
} from "@evalkit/core";
import { outputStem } from "@evalkit/library/evaluations";
// A run that fails leaves an earlier run's outputs in place, and those must not pass for its own.

import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { isJunitXml, junitXml } from "@evalkit/report";
import type { CommandHelp } from "./command-help.ts";
import { runDocument } from "./run-document.ts";

type Flags = Record<string, unknown>;

function readOutput(path: string): string {
  const bytes = readFileSync(path);
  return String(/\.gz$/i.test(path) ? gunzipSync(bytes) : bytes);
}

const pathsIn = (value: unknown) => [value].flat().filter((path) => typeof path === "string");

/** The flags are not checked yet, so a file that is not evalkit's own may be an input. */
function mayReplace(path: string, flags: Flags): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats) return stats.isFile() && (stats.size === 0 || isJunitXml(readOutput(path)));
  const isThisFile = (value: unknown) => resolve(String(value)) === resolve(path);
  return path !== "-" && Object.values(flags).flat().filter(isThisFile).length === 1;
}

/** Puts the error in the JUnit file, and beside the results in the output folder. */
export async function markFailed(command: string, flags: Flags, error: string): Promise<void> {
  // A run may not overwrite its own baseline, so that folder stays as good as it was.
  const baselines = pathsIn(flags.check).map((path) => resolve(path));
  const isBaseline = (folder: string) =>
    [folder, join(folder, resultFileName(outputStem(command)))].some((path) =>
      baselines.includes(resolve(path)),
    );
  const marks = [
    ...pathsIn(flags.junit).map(async (path) => {
      if (!fitsName(path, [".xml"]) || !mayReplace(path, flags)) return;
      await writeFiles([textFile(path, [junitXml([{ name: command, error }])])]);
    }),
    ...pathsIn(flags.outputDir).map(async (folder) => {
      if (isBaseline(folder) || !existsSync(join(folder, `${outputStem(command)}.html`))) return;
      await writeFileSafely(join(folder, failureFileName(outputStem(command))), `${error}\n`);
    }),
  ];
  // A place that cannot be written is reported when the run comes to it.
  await Promise.allSettled(marks);
}

function isRunDocument(path: string): boolean {
  try {
    return statSync(path).isFile() && JSON.parse(readOutput(path)).command === "run";
  } catch {
    return false;
  }
}

/** The index of `evalkit run` holds only verdicts, so the error takes its place. */
async function replaceOverview(flags: Flags, error: string, exitCode: number): Promise<void> {
  const outcomes = [{ name: "evalkit run", exitCode, error }];
  const document = runDocument(outcomes);
  const json = pathsIn(flags.json).find(isRunDocument);
  const outputDir = pathsIn(flags.outputDir).find((folder) =>
    isRunDocument(join(folder, "index.json")),
  );
  if (json) await writeFiles([textFile(json, [jsonText(document)])]);
  if (!outputDir) return;
  const { files } = (await import("@evalkit/report/html")).overviewOutputs(outcomes, document);
  await writeFiles([...files].map(([name, content]) => [join(outputDir, name), content]));
}

/** The same for a command line, whose output folder may be the default one. */
export async function markCommandFailed(
  help: CommandHelp,
  flags: Flags,
  error: string,
  exitCode = 3,
): Promise<void> {
  const outputDir = help.options.find(({ name }) => name === "outputDir")?.defaultText;
  await markFailed(help.name, { outputDir, ...flags }, error);
  if (help.name === "run") await replaceOverview(flags, error, exitCode).catch(() => {});
}
