import { basename } from "node:path";
import { flagOf, type Settings } from "@evalkit/core";
import { givenAmong, type OptionsOf, refuseUnused } from "@evalkit/engine";
import {
  checkMappings,
  emptyMemory,
  type Mapper,
  type MappingData,
  type MappingSystem,
  mappingOptions,
  mapWithReviews,
  REVIEW_OPTION_NAMES,
  readPredictions,
  userMapper,
  writesFiles,
} from "@evalkit/mapping";
import { refuseRunnerOptions } from "./choice.ts";
import { LADDER_OPTION_NAMES, ladderMapper, ladderOptions } from "./ladder.ts";
import { openSystems } from "./open.ts";
import { mapperOptions } from "./options.ts";
import { mapperOf, modelOf } from "./outside-mapper.ts";

export const mappingCommandOptions = { ...mappingOptions, ...ladderOptions, ...mapperOptions };

type Options = OptionsOf<typeof mappingCommandOptions>;

export function refuseLadderOptions(options: Options): void {
  refuseUnused(options, LADDER_OPTION_NAMES, "when another mapper is being scored");
}

/** The options that set a mapper up, with no path in them. */
function configOf(options: Options): Settings {
  const nameOf = (file: unknown) => (typeof file === "string" ? basename(file) : "given in memory");
  const given = givenAmong(options, [...LADDER_OPTION_NAMES, ...REVIEW_OPTION_NAMES]);
  const entries = given.map((option) => {
    const value = options[option];
    const key = flagOf(option).slice(2).replaceAll("-", "_");
    if (option === "steps" || typeof value === "number" || value === true) return [key, value];
    return [key, [value].flat().map(nameOf).join(", ")];
  });
  return Object.fromEntries(entries);
}

/** The default ladder, which knows nothing of a site but its names. */
function defaultLadder(data: MappingData, options: Options): MappingSystem {
  const map = ladderMapper({}, data.taxonomy);
  // Implied equipment is classed only to be written.
  const sites = writesFiles(options) ? data.memory.map(({ site }) => site) : data.sites;
  const ask = (_: unknown, site: number) => map(emptyMemory(sites[site]));
  return { name: "ladder", builtIn: "ladder", role: "reference", ask };
}

/** The ladder as the options set it up. If they do, it is the user's system. */
function configuredLadder(data: MappingData, options: Options): MappingSystem {
  const config = configOf(options);
  if (Object.keys(config).length === 0) return defaultLadder(data, options);
  const map = ladderMapper(options, data.taxonomy);
  const readsFiles = givenAmong(options, ["rules", "convention", "memory"]).length > 0;
  const name = "configured-ladder";
  const builtIn = readsFiles ? undefined : name;
  return { name, builtIn, role: "candidate", config, ask: (_, site) => map(data.memory[site]) };
}

/**
 * The user's systems, or else the ladder, and the reference that they are compared with. Against a
 * mapper that is given examples, that is the ladder with the same memory and budget.
 */
export async function openMappers(
  data: MappingData,
  options: Options,
): Promise<{ chosen: MappingSystem[]; reference: MappingSystem }> {
  const { predictions, mapper, name, reviewBudget } = options;
  const config = configOf(options);
  const askMapper = (mapperName: string, map: Mapper, site: number) =>
    mapWithReviews(
      userMapper(mapperName, map, data.taxonomy),
      data.memory[site],
      reviewBudget,
      data.taxonomy,
    );
  const against = (chosen: MappingSystem[], learns = false) => {
    const ladder = learns ? configuredLadder(data, options) : defaultLadder(data, options);
    return { chosen, reference: { ...ladder, name: "ladder", role: "reference" as const } };
  };

  if (predictions !== undefined) {
    const saved = await readPredictions(predictions, data, options);
    const ask = (_: unknown, site: number) => saved.runs[site];
    return against([{ name: name ?? saved.name, role: "candidate", ask }]);
  }
  if (typeof mapper === "function") {
    refuseRunnerOptions(options, "a function");
    const called = name ?? "mapper";
    const ask = (_: unknown, site: number) => askMapper(called, mapper, site);
    return against([{ name: called, role: "candidate", config, ask }], true);
  }
  const outside = await openSystems(options, {
    protocols: ["mapper", "model"],
    check: checkMappings,
    refuseIfProgram: () => refuseLadderOptions(options),
  });
  if (outside.length === 0) {
    const ladder = configuredLadder(data, options);
    return against([{ ...ladder, name: name ?? ladder.name }]);
  }
  const mapWithLadder = ladderMapper(options, data.taxonomy);
  const isMapper = outside[0].protocol === "mapper";
  const mayIgnoreExamples =
    (writesFiles(options) || options.spotChecked !== undefined) && !options.leaveOneOut;
  const chosen = outside.map(
    (system): MappingSystem => ({
      ...system,
      ask: (_, site, repeat) =>
        isMapper
          ? askMapper(system.name, mapperOf(system, site, repeat, mayIgnoreExamples), site)
          : mapWithLadder(data.memory[site], modelOf(system, site, repeat)),
      // A model's config is final only after its answers.
      get config() {
        return { ...config, ...system.config };
      },
    }),
  );
  return against(chosen, isMapper);
}
