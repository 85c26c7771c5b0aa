import { resolve } from "node:path";
import { type EvaluationOutcome, InputError, textFile } from "@evalkit/core";
import {
  argument,
  defineCommand,
  list,
  optional,
  refuseUnused,
  text,
  toggle,
} from "@evalkit/library/command";
import { configOption, entryNamed, readBase, readConfig } from "@evalkit/library/config";
import { junitXml, overviewSummary } from "@evalkit/report";
import { survivingOutOfMemory } from "../checkpoints.ts";
import { formatOption, present } from "../present.ts";
import { runDocument } from "../run-document.ts";
import { runEntry } from "../run-entry.ts";
import { assertFilesWritable, runFileOptions } from "../run-files.ts";
import { OutputClaims } from "../shared-outputs.ts";

export default defineCommand({
  description: "Run a config file's evaluations, and gate them",
  example: "init && evalkit run --check",
  usual: ["--check", "--base", "--update-baselines", "--output-dir", "--format"],
  options: {
    names: argument(optional("[names...]", "the evaluations to run (default: all)", list(text))),
    check: toggle("fail on a regression from a baseline"),
    base: optional(
      "<git-ref>",
      "with --check, also show what moved and was loosened since this commit",
      text,
    ),
    updateBaselines: toggle("write each result that passes its conditions as its baseline"),
    config: configOption,
    ...runFileOptions(),
    ...formatOption,
  },
  async run(options) {
    const { names, check, updateBaselines, json, junit, outputDir, noTables } = options;
    if (check && updateBaselines) {
      throw new InputError("--check and --update-baselines cannot be used together");
    }
    if (!check) refuseUnused(options, ["base"], "without --check");
    const config = await readConfig(options.config);
    const base = options.base === undefined ? undefined : await readBase(options.base, config);
    const entries = names
      ? [...new Set(names)].map((name) => entryNamed(config, name))
      : config.entries;
    await assertFilesWritable(options, "index.html");
    const claims = new OutputClaims();
    if (json) claims.claim(json, "--json");
    if (junit) claims.claim(junit, "--junit");

    const plan = {
      check,
      updateBaselines,
      noTables,
      claims,
      base,
      outputDir: outputDir && resolve(outputDir),
    };
    const outcomes: EvaluationOutcome[] = [];
    const start = process.cwd();
    // An entry's paths are relative to the file, those inside its command lines too.
    process.chdir(config.folder);
    for (const entry of entries) {
      outcomes.push(await survivingOutOfMemory(entry.name, () => runEntry(entry, plan)));
    }
    process.chdir(start);

    const since = base && {
      ref: String(options.base),
      loosened: [
        ...base.loosened,
        ...outcomes.flatMap(
          ({ name, run }) => run?.sinceBase?.loosened.map((change) => `${name}: ${change}`) ?? [],
        ),
      ],
    };
    const document = runDocument(outcomes, since);
    const suites = outcomes.map(({ name, run, error }) => ({ name, gates: run?.gates, error }));
    await present(
      document,
      overviewSummary(outcomes, since),
      options,
      (pages) => pages.overviewOutputs(outcomes, document, since),
      junit ? [textFile(junit, [junitXml(suites)])] : [],
    );
    process.exitCode = Math.max(...outcomes.map(({ exitCode }) => exitCode));
  },
});
