import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { fileError, InputError, isModulePath, parseJson, resultFileName } from "@evalkit/core";
import {
  argument,
  fileBeside,
  optional,
  RECORDS_FILE,
  required,
  scoringOptions,
  text,
} from "@evalkit/engine";
import { compareFolders } from "@evalkit/engine/compare";
import { defineCommand } from "../command.ts";
import { EVALUATION_NAMES, loadersOf, outputStem } from "../evaluations.ts";

/** The commands whose results a folder holds. A user's own goes by its module's file name. */
function commandsIn(folder: string): string[] {
  if (!existsSync(folder)) throw fileError("read", folder, { code: "ENOENT" });
  const files = statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const held = files.flatMap((file) => {
    const hasResult = (command: string) => resultFileName(outputStem(command)) === file;
    if (!file.endsWith(".json") || !files.includes(fileBeside(file, RECORDS_FILE))) {
      return EVALUATION_NAMES.filter(hasResult);
    }
    const path = join(folder, file);
    const { command } = Object(parseJson(readFileSync(path, "utf8"), path));
    return [String(command)].filter(hasResult);
  });
  if (held.length > 0) return held;
  throw new InputError(
    `${folder} is not the --output-dir of a scoring command`,
    "Give two such folders. To compare two score files, use analyze-results with --reference.",
  );
}

/** A saved run never says which code to run, so the module is the one that the config names. */
async function locateModule(file: string): Promise<string> {
  const { findConfig, readConfig } = await import("../config/file.ts");
  const { entries = [], folder = "" } = findConfig() ? await readConfig() : {};
  const paths = new Set(
    entries
      .map(({ command }) => resolve(folder, String(command)))
      .filter((path) => basename(path) === file),
  );
  if (paths.size === 1) return relative(".", [...paths][0]);
  throw new InputError(`these are runs of your own ${file}`, "Name its module with --command.");
}

/** The one command whose results both folders hold. */
function sharedCommand(before: string, after: string): string {
  const [earlier, later] = [before, after].map(commandsIn);
  const shared = earlier.filter((name) => later.includes(name));
  if (shared.length === 1) return shared[0];
  throw new InputError(
    `${before} holds ${earlier.join(" and ")}, and ${after} holds ${later.join(" and ")}`,
    shared.length > 1 ? "Choose one with --command." : "Compare two runs of one command.",
  );
}

export default defineCommand({
  description: "Compare two saved runs, item by item",
  example:
    "run-gold --output-dir before &&\n  evalkit run-gold --planner grounded --output-dir after &&\n  evalkit compare before after",
  usual: ["--format", "--output-dir"],
  options: {
    before: argument(
      required(
        "<before>",
        "the --output-dir of the earlier run, to which a bare --check holds the later",
        text,
      ),
    ),
    after: argument(required("<after>", "the --output-dir of the later run", text)),
    command: optional(
      "<name>",
      "which runs, if the folders hold several; or your own evaluation's module",
      text,
    ),
    ...scoringOptions(),
  },
  async run(options, beforeAsking) {
    const { before, after, command = sharedCommand(before, after) } = options;
    const isLocated = options.command !== undefined || !isModulePath(command);
    const kind = await loadersOf(isLocated ? command : await locateModule(command)).declaration();
    return compareFolders({ before, after }, kind, options, beforeAsking);
  },
});
