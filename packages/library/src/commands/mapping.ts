import { InputError, log } from "@evalkit/core";
import {
  askAll,
  checkSpotCheckOptions,
  evaluate,
  type OptionsOf,
  parseOptions,
  type RunHooks,
  refuseUnused,
} from "@evalkit/engine";
import { MODEL_COUNTS } from "@evalkit/ladder";
import {
  checkOutputs,
  type Entity,
  loadSites,
  MAPPING_METRICS,
  type MappedEntity,
  type MappingData,
  type MappingRun,
  mappedEntities,
  mappedSites,
  mappingEvaluation,
  notesOn,
  siteWithoutTruth,
  spotCheckEvaluation,
  writeOutputs,
  writesFiles,
} from "@evalkit/mapping";
import { defineCommand } from "../command.ts";
import { choiceOf } from "../systems/choice.ts";
import { mappingCommandOptions, openMappers, refuseLadderOptions } from "../systems/mappers.ts";

type Options = OptionsOf<typeof mappingCommandOptions>;

const NEED_A_SCORE = [
  ...["json", "outputDir", "junit", "check", "require", "failOn", "tolerance", "metric"],
  ...["slice", "groupColumn", "repeats", "leaveOneOut", "spotChecked"],
];

/** Refuses options that do not go together, before any file is read. */
function checkOptions(options: Options, isScoredByTruthAlone: boolean): void {
  const choice = choiceOf(options);
  if (choice === "predictions" || choice === "mapper") refuseLadderOptions(options);
  if (choice === "predictions") {
    // Saved answers learn nothing, but a person's still go into the files that are written.
    const when = "on saved answers, which cannot learn";
    const limitsQueue = options.spotCheck === undefined && options.reviewQueue !== undefined;
    refuseUnused(options, ["leaveOneOut"], when);
    if (isScoredByTruthAlone) refuseUnused(options, ["memory"], when);
    if (!limitsQueue) refuseUnused(options, ["reviewBudget"], when);
  }
  checkSpotCheckOptions(options);
}

/** Maps the sites without scoring them. `why` completes "--json has no effect…". */
async function mapSites(data: MappingData, options: Options, why: string): Promise<MappedEntity[]> {
  const { sites, taxonomy, notes = [] } = data;
  refuseUnused<string>(options, NEED_A_SCORE, why);
  await checkOutputs(data, options);
  // The review budget can only limit the queue: there is no truth to answer from.
  if (options.reviewQueue === undefined || options.spotCheck !== undefined) {
    refuseUnused(options, ["reviewBudget"], why);
  }
  const { chosen: systems } = await openMappers(data, { ...options, reviewBudget: undefined });
  const requests = sites.map(({ entities }) => entities);
  async function ask() {
    if (systems.length > 1) throw new InputError("several models can be compared only by a score");
    return askAll(systems[0], requests, 1, undefined);
  }
  const [runs] = await ask().finally(() => Promise.all(systems.map((one) => one.close?.())));
  for (const note of [...notes, ...notesOn(sites, runs)]) log.info(note);
  await writeOutputs(data, runs, options);
  return mappedSites(data, runs).flatMap((mapped) => mappedEntities(mapped, taxonomy));
}

/** The same for a program, whose options are still to be checked. */
export async function mapWithOptions(given: object): Promise<MappedEntity[]> {
  const options = parseOptions(mappingCommandOptions, given);
  checkOptions(options, false);
  return mapSites(await loadSites(options, false), options, "where nothing is scored");
}

/** The ladder's counts may be required too. The sites are loaded unless they were `seen`. */
function byTruth(seen: MappingData | undefined): typeof mappingEvaluation {
  const counts = [...MAPPING_METRICS.counts, ...Object.keys(MODEL_COUNTS)];
  const metrics = { ...MAPPING_METRICS, counts };
  return { ...mappingEvaluation, metrics: () => metrics, ...(seen && { load: async () => seen }) };
}

export default defineCommand({
  description: "Score a Brick mapper, or map a site",
  example: [
    "mapping --site fixtures/mapping/office.csv",
    "mapping --site fixtures/mapping/office.csv --spot-check 10 --spot-checked checks.csv",
  ],
  usual: [
    "--site",
    "--predictions",
    "--mapper-cmd",
    "--spot-check",
    "--spot-checked",
    "--write",
    "--output-dir",
  ],
  options: mappingCommandOptions,

  /** Gives no result if it only writes the files of a site without truth. */
  async run(options, beforeAsking) {
    const isSpotCheck = options.spotChecked !== undefined;
    checkOptions(options, !isSpotCheck && !writesFiles(options));
    const hooks: RunHooks<MappingData, Entity[], MappingRun> = {
      beforeAsking,
      async openSystems(data) {
        await checkOutputs(data, options);
        const { chosen, reference } = await openMappers(data, options);
        // A spot check says nothing of the reference's answers.
        return isSpotCheck || chosen[0].role === "reference" ? chosen : [reference, ...chosen];
      },
      afterScoring: (data, answered) =>
        writeOutputs(data, answered[answered.length - 1].answers[0], options),
    };
    if (isSpotCheck) return evaluate(spotCheckEvaluation(), options, hooks);
    const seen = writesFiles(options) ? await loadSites(options, false) : undefined;
    const unscorable = seen && siteWithoutTruth(seen);
    if (!unscorable) return evaluate(byTruth(seen), options, hooks);
    await mapSites(seen, options, `since ${unscorable.name} has no truth to score by`);
    return undefined;
  },
});
