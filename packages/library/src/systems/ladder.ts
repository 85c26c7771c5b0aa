import { InputError, type SourceOptions } from "@evalkit/core";
import {
  choice,
  givenAmong,
  input,
  type OptionsOf,
  optional,
  section,
  wholeNumber,
} from "@evalkit/engine";
import {
  conventionStep,
  type LadderInputs,
  loadLadder,
  STAND_INS,
  STEPS,
  type Step,
} from "@evalkit/ladder";
import {
  integratorsConvention,
  type LearnerMaker,
  type MappingRun,
  mapWithReviews,
  type ReviewOptions,
  rememberMockHospital,
  type SiteMemory,
  type Taxonomy,
} from "@evalkit/mapping";
import type { Model } from "@evalkit/runner";
import * as z from "zod";

const stepName = z.enum(STEPS, `some of ${STEPS.join(", ")}, or none alone`);
const stepList = z
  .custom<string | readonly (typeof STEPS)[number][]>()
  .transform((steps): unknown => {
    if (typeof steps !== "string") return steps;
    return steps === "none" ? [] : steps.split(",").map((name) => name.trim());
  })
  .pipe(z.array(stepName, "a list of steps"));

const STAND_IN_NAMES = Object.keys(STAND_INS) as (keyof typeof STAND_INS)[];

export const ladderOptions = section("The built-in ladder:", {
  steps: optional("<list>", `turn on only these of ${STEPS.join(",")}; or none`, stepList),
  rules: optional("<file>", "replace the lexicon, the rules or both", input),
  convention: optional("<file>", "annotated labels, and the classes of their codes", input),
  conventionBudget: optional(
    "<n|all>",
    "simulate an integrator who classes this many of the mock hospital's point codes",
    z.union([wholeNumber(), z.literal("all")], "a whole number of 0 or more, or all"),
  ),
  memoryFromSeed: optional("<n>", "remember the reviews of another mock hospital", wholeNumber()),
  simulate: optional("<stand-in>", "test the model step without a model", choice(STAND_IN_NAMES)),
});

export type LadderOptions = OptionsOf<typeof ladderOptions>;

export const LADDER_OPTION_NAMES = Object.keys(ladderOptions) as (keyof LadderOptions)[];

type LadderRequest = LadderOptions & ReviewOptions & SourceOptions & { site?: unknown };

const STEP_NEEDED: [keyof LadderRequest | "model", flag: string, Step][] = [
  ["convention", "--convention", "convention"],
  ["conventionBudget", "--convention-budget", "convention"],
  ["memory", "--memory", "memory"],
  ["leaveOneOut", "--leave-one-out", "memory"],
  ["memoryFromSeed", "--memory-from-seed", "memory"],
  ["reviewBudget", "--review-budget", "memory"],
  ["simulate", "--simulate", "model"],
  ["model", "a language model", "model"],
];

function refuseIgnored(request: LadderRequest, model: Model | undefined): void {
  const { steps = STEPS } = request;
  for (const [option, flag, step] of STEP_NEEDED) {
    if (givenAmong({ ...request, model }, [option]).length > 0 && !steps.includes(step)) {
      throw new InputError(`${flag} needs the ${step} step`, `Add ${step} to --steps.`);
    }
  }
  if (request.conventionBudget !== undefined && (request.convention || request.site)) {
    throw new InputError(
      "--convention-budget writes a convention for the mock hospital, and takes no --site or --convention",
    );
  }
}

/** Maps a site with the ladder that the options describe, with or without a model. */
export function ladderMapper(
  request: LadderRequest,
  taxonomy: Taxonomy,
): (memory: SiteMemory, model?: Model) => Promise<MappingRun> {
  const { steps = STEPS, simulate, conventionBudget, memoryFromSeed, reviewBudget } = request;
  let loaded: ReturnType<typeof loadLadder> | undefined;
  return async (given, model) => {
    refuseIgnored(request, model);
    loaded ??= loadLadder(request, taxonomy);
    const { ladder, convention } = await loaded;
    const inputs: LadderInputs = { steps, convention };
    const open: LearnerMaker = (entities, memory) => ladder.open(entities, memory, inputs);
    const notes = [...given.notes];
    if (conventionBudget !== undefined) {
      const run = await open(given.site.entities, given).map();
      const written = integratorsConvention(given.site, run, conventionBudget);
      inputs.convention = conventionStep(written, "the simulated convention");
      notes.push("The convention was written from the truth, as by an integrator who never errs.");
    }
    inputs.model = simulate ? STAND_INS[simulate] : model;
    if (simulate) {
      notes.push(`The ${simulate} stand-in tests the ladder, and says nothing about any model.`);
    }
    let memory: SiteMemory = { ...given, notes };
    if (memoryFromSeed !== undefined)
      memory = await rememberMockHospital(memory, memoryFromSeed, open);
    return mapWithReviews(open, memory, reviewBudget, taxonomy);
  };
}
