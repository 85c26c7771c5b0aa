import { InputError, LIMITS } from "@evalkit/core";
import * as z from "zod";
import type { BaselinePlace } from "../gates/baseline-path.ts";
import { defaulted, type OptionsOf, optional, output, section, toggle } from "./declare.ts";
import { refuseUnused } from "./parse.ts";
import { choice, input, list, numberWhere, outputPath, text, wholeNumber } from "./values.ts";

const A_BASELINE = "a baseline's path, or true";
const level = numberWhere("a fraction between 0 and 1, such as 0.95", (n) => n > 0 && n < 1);

/** How input files are read. */
export const sourceOptions = section("Input:", {
  encoding: optional(
    "<file=label...>",
    "a file's encoding, if it is not UTF-8; a bare label is for every table",
    list(text),
  ),
  sheet: optional(
    "<file=name...>",
    "a workbook's sheet, if it is not the first; a bare name is for every workbook",
    list(text),
  ),
});

export function resamplingOptions(seed = 7) {
  return section("Intervals:", {
    seed: defaulted("<n>", "seed for everything random", z.int("a whole number"), seed),
    rounds: defaulted("<n>", "bootstrap rounds", wholeNumber(2, LIMITS.rounds), 500),
    confidence: defaulted("<level>", "interval level", level, 0.95),
    interval: defaulted(
      "<method>",
      "percentile leaves out the correction for few groups",
      choice(["corrected", "percentile"]),
      "corrected",
    ),
  });
}

/** What every evaluation takes, after its own options. */
export function scoringOptions(seed?: number) {
  return {
    name: optional("<name>", "what to call the system that is scored", text),
    metric: optional(
      "<name...>",
      "report and guard this metric, or a module's; the first is the headline",
      list(text),
    ),
    allPairs: toggle("compare every two systems, not only each with the reference"),
    ...section("Gates (exit 1 on failure):", {
      check: optional(
        "[baseline]",
        "fail on a regression from a result or an output folder (default: fixtures/baselines/<command>.json)",
        // A blank path, as an unset shell variable gives, must not turn the gate off.
        z.union([z.boolean(), text.min(1, A_BASELINE)], A_BASELINE),
      ),
      failOn: optional(
        "<regression>",
        "which regressions fail --check (default: any)",
        choice(["any", "established"]),
      ),
      tolerance: optional("<metric=amount...>", "let a guarded metric fall this far", list(text)),
      require: optional(
        "<expr...>",
        "fail unless, say, f1>=0.85, f1.lower>=0.8 or f1.delta.lower>=-0.01",
        list(text),
      ),
    }),
    ...resamplingOptions(seed),
    ...sourceOptions,
  };
}

export const spotCheckOptions = section("Without a full truth:", {
  spotCheck: optional("<n>", "ask a person about a random sample of this size", wholeNumber(1)),
  spotChecked: optional(
    "<file>",
    "that sample's questions and answers; --spot-check adds those that it lacks",
    input,
  ),
  reviewQueue: output(
    optional(
      "<file>",
      "write questions for a person to a new CSV file",
      outputPath.regex(/\.csv$/i, "a name that says what is written. Name a .csv file."),
    ),
  ),
});

export type ScoringSchemas = ReturnType<typeof scoringOptions>;
export type ScoringOptions = OptionsOf<ScoringSchemas & typeof spotCheckOptions> & {
  goalposts?: boolean | undefined;
  repeats?: number | undefined;
  /** From a config file: the baseline, shown even without `check`, and how to write it anew. */
  configured?: { baseline: string | undefined; renewal: string; base?: BaselinePlace | undefined };
};

export function checkSpotCheckOptions(options: ScoringOptions): void {
  const { spotCheck, spotChecked, reviewQueue } = options;
  if (spotCheck !== undefined && (spotChecked ?? reviewQueue) === undefined) {
    throw new InputError(
      "--spot-check needs a file for its questions",
      "Name one with --spot-checked.",
    );
  }
  if (spotChecked !== undefined)
    refuseUnused(options, ["repeats"], "on a spot check", "People judge one set of answers.");
}
