import { existsSync } from "node:fs";
import {
  compareText,
  counted,
  firstFew,
  groupBy,
  type Input,
  InputError,
  quoted,
  readInput,
  type Source,
  sha256,
  shortPaths,
} from "@evalkit/core";
import { pinnedSource } from "@evalkit/core/downloads";
import { type Dataset, refuseUnused } from "@evalkit/engine";
import { readSources } from "./files.ts";
import { columnNamesOf, FILE_OPTIONS, type MappingOptions } from "./options.ts";
import { type Slicing, slicingOf } from "./report/breakdowns.ts";
import { Judge } from "./report/outcome.ts";
import { entityItems } from "./report/records.ts";
import { loadMemory, type SiteMemory } from "./reviews/memory.ts";
import { type BenchmarkBuilding, SITE_BENCHMARKS, SPLIT_COLUMN } from "./site/benchmarks.ts";
import { mockHospital } from "./site/mock-hospital.ts";
import { readSite } from "./site/read.ts";
import type { SiteRequest } from "./site/rows.ts";
import { BUILDING_COLUMN, buildingName, notesOn, type Site, siteHash } from "./site/site.ts";
import { lacksTruth } from "./site/truth.ts";
import { shippedBrick } from "./taxonomy/shipped.ts";
import { Taxonomy } from "./taxonomy/taxonomy.ts";

export interface MappingData extends Dataset {
  /** One for each building, in the order of their names. */
  sites: Site[];
  taxonomy: Taxonomy;
  judge: Judge;
  slicing: Slicing;
  /** What people have said of each site. */
  memory: SiteMemory[];
}

async function taxonomyOf(options: MappingOptions): Promise<Taxonomy> {
  if (options.ontology === undefined) return shippedBrick();
  const { compileOntology } = await import("./taxonomy/compile.ts");
  return new Taxonomy(compileOntology(await readInput(options.ontology, "ontology", options)));
}

function siteRequestOf(options: MappingOptions, taxonomy: Taxonomy): SiteRequest {
  const { passColumn = [], slice = [], groupColumn = [] } = options;
  const kept = slice.concat(groupColumn);
  return { taxonomy, names: columnNamesOf(options), passed: passColumn, kept };
}

/** Each file's base name, after its folder's where that alone would not tell buildings apart. */
function distinctNames(sources: readonly Source[]): string[] {
  const keyOf = (name: string) => buildingName({ name });
  const names = shortPaths(
    sources.map(({ name }) => name),
    keyOf,
  );
  const alike = groupBy(sources.keys(), (at) => keyOf(names[at]));
  const twins = [...alike.values()].find(({ length }) => length > 1)?.map((at) => sources[at]);
  if (!twins) return names;
  throw new InputError(
    `${twins[0].name} and ${twins[1].name} name the same building`,
    "Give each building once, in a file with a name of its own.",
  );
}

/** The buildings that a name such as `mortar` stands for, unless a file or folder has that name. */
function findBenchmark(input: Input): readonly BenchmarkBuilding[] | undefined {
  return typeof input === "string" && !existsSync(input) ? SITE_BENCHMARKS.get(input) : undefined;
}

/** The files of `--site`, and the split of those that are a benchmark's. */
async function readSiteFiles(inputs: readonly Input[], options: MappingOptions) {
  const own = inputs.filter((input) => !findBenchmark(input));
  const sources = await readSources(own, "site", options);
  const splits = new Map<Source, string>();
  for (const { file, split } of inputs.flatMap((input) => findBenchmark(input) ?? [])) {
    splits.set(await pinnedSource(file, options.dataDir), split);
  }
  return { sources: [...sources, ...splits.keys()], splits };
}

function withSplit(site: Site, split = ""): Site {
  const cells = site.entities.map(() => split);
  return { ...site, columns: new Map([[SPLIT_COLUMN, cells], ...(site.columns ?? [])]) };
}

async function sitesOf(options: MappingOptions, request: SiteRequest): Promise<Site[]> {
  if (options.site === undefined) {
    refuseUnused<string>(options, FILE_OPTIONS, "without --site");
    return [mockHospital(options.seed)];
  }
  const { sources, splits } = await readSiteFiles(options.site, options);
  if (sources.length === 0) throw new InputError("site is empty");
  const names = distinctNames(sources);
  const kept = request.kept?.filter((column) => splits.size === 0 || column !== SPLIT_COLUMN) ?? [];
  const sites: Site[] = [];
  for (const [index, source] of sources.entries()) {
    const site = { ...(await readSite(source, { ...request, kept })), name: names[index] };
    sites.push(splits.size > 0 ? withSplit(site, splits.get(source)) : site);
  }
  return sites.sort((a, b) => compareText(buildingName(a), buildingName(b)));
}

/** The columns of `--slice`, and a benchmark's split where the sites differ in it. */
function slicedColumns(
  sites: readonly Site[],
  { slice = [], site = [] }: MappingOptions,
): string[] {
  const splits = new Set(sites.map(({ columns }) => columns?.get(SPLIT_COLUMN)?.[0]));
  const isSplit = splits.size > 1 && site.some(findBenchmark);
  return isSplit ? [...new Set([SPLIT_COLUMN, ...slice])] : slice;
}

/** Names the entities that are mapped but not scored. A site with no others cannot be scored. */
function unscoredNotes(site: Site, taxonomy: Taxonomy, needsTruth: boolean): string[] {
  const unscored = site.entities.filter((_, index) => lacksTruth(site.truths[index], taxonomy));
  if (unscored.length === site.entities.length && needsTruth) {
    throw new InputError(
      `${site.name} has no truth to score by: its only classes are roots, such as Point`,
      "To map it, use --write or --review-queue.",
    );
  }
  if (unscored.length === 0 || unscored.length === site.entities.length) return [];
  const labels = unscored.map(({ label }) => quoted(label));
  return [
    `No truth but a root class, such as Point, so not scored: ${counted(labels.length, "entity", "entities")} (${firstFew(labels, 3)}).`,
  ];
}

export async function loadSites(options: MappingOptions, needsTruth = true): Promise<MappingData> {
  const taxonomy = await taxonomyOf(options);
  const request = siteRequestOf(options, taxonomy);
  const sites = await sitesOf(options, { ...request, needsTruth });
  const notes = sites.map((site) => ({
    notes: [...(site.notes ?? []), ...unscoredNotes(site, taxonomy, needsTruth)],
  }));
  const judge = new Judge(sites, taxonomy, options.groupColumn);
  const { version, parents, aliases, replacements } = taxonomy.facts;
  const hashes = sites.map(siteHash);
  const items = entityItems(sites, judge);
  const datasets = items.flatMap(({ dataset: name, size, groups }) => {
    const at = sites.findIndex((site) => buildingName(site) === name);
    const unit = options.groupColumn ?? "equipment or name pattern";
    return name === undefined ? [] : { name, sha256: hashes[at], size, unit, groups: groups.count };
  });
  return {
    name: sites.length > 1 ? counted(sites.length, "building") : sites[0].name,
    sha256: sites.length > 1 ? sha256(hashes) : hashes[0],
    size: sites.reduce((size, { entities }) => size + entities.length, 0),
    settings: {
      brick: version,
      taxonomy_sha256: sha256([JSON.stringify([parents, aliases, replacements])]),
    },
    items,
    ...(datasets.length > 0 && { datasets, datasetNoun: BUILDING_COLUMN }),
    unit: judge.unit,
    notes: notesOn(sites, notes),
    sites,
    taxonomy,
    judge,
    slicing: slicingOf(sites, slicedColumns(sites, options)),
    memory: await loadMemory(options, sites, request),
  };
}

/** The first site that has no class to score by, if there is one. */
export function siteWithoutTruth({ sites, taxonomy }: MappingData): Site | undefined {
  return sites.find(({ truths }) => truths.every((truth) => taxonomy.specific(truth).length === 0));
}
