import { basename } from "node:path";
import {
  dataOf,
  firstFew,
  groupBy,
  type Input,
  InputError,
  quoted,
  type Source,
  type SourceOptions,
} from "@evalkit/core";
import { checkAnswers } from "../answers.ts";
import { readSources } from "../files.ts";
import type { MappingData } from "../load.ts";
import type { MappingRun } from "../mapping-run.ts";
import { impliedEquipment } from "../reviews/implied-equipment.ts";
import { buildingName, type Site } from "../site/site.ts";
import { isTurtle } from "../turtle/iri.ts";
import type { Prediction } from "./table.ts";
import { predictionsOfRecords, predictionsOfTable } from "./table.ts";

type Scope = Pick<MappingData, "sites" | "taxonomy">;

async function predictionsIn(
  source: Source,
  { sites, taxonomy }: Scope,
): Promise<{ predictions: Prediction[]; notes?: string[] }> {
  const data = dataOf(source);
  if (Array.isArray(data)) return { predictions: predictionsOfRecords(data, source.name) };
  if (!isTurtle(source)) return { predictions: predictionsOfTable(source, sites) };
  return (await import("./turtle.ts")).predictionsOfTurtle(source, sites, taxonomy);
}

/** The ids that a saved mapping may hold, though they are no entities of the site. */
function unscoredIds(site: Site): string[] {
  return [...(site.leftOut ?? []), ...impliedEquipment(site).map(({ id }) => id)];
}

/** An answer is for the building that it names, or that its file is named after, or that has its id. */
function siteFinder(sites: readonly Site[]): (prediction: Prediction, file: string) => Site {
  if (sites.length === 1) return () => sites[0];
  const byName = new Map(sites.map((site) => [buildingName(site), site]));
  const ids = sites.flatMap((site) =>
    [...site.entities.map(({ id }) => id), ...unscoredIds(site)].map((id) => ({ id, site })),
  );
  const byId = groupBy(ids, ({ id }) => id);
  return ({ mapping: { id }, place, building }, file) => {
    const named = byName.get(building ?? file);
    if (named) return named;
    const holders = byId.get(id)?.map(({ site }) => site) ?? sites.slice(0, 1);
    if (holders.length === 1) return holders[0];
    throw new InputError(
      `${place}: id ${quoted(id)} is in both ${holders[0].name} and ${holders[1].name}`,
      `Name each file after its building, or add a column "building" that holds ${firstFew([...byName.keys()])}.`,
    );
  };
}

/** Saved answers, as a run for each site, and what to call them. */
export async function readPredictions(
  inputs: readonly Input[],
  scope: Scope,
  options: SourceOptions = {},
): Promise<{ name: string; runs: MappingRun[] }> {
  const sources = await readSources(inputs, "predictions", options);
  const name = sources.length === 1 ? basename(sources[0].name) : "predictions";
  const siteOf = siteFinder(scope.sites);
  const bySite = new Map(scope.sites.map((site) => [site, [] as Prediction[]]));
  const unscored = new Map(scope.sites.map((site) => [site, new Set(unscoredIds(site))]));
  const notes: string[] = [];
  for (const source of sources) {
    const read = await predictionsIn(source, scope);
    const file = buildingName({ name: basename(source.name) });
    for (const prediction of read.predictions) {
      const site = siteOf(prediction, file);
      if (!unscored.get(site)?.has(prediction.mapping.id)) bySite.get(site)?.push(prediction);
    }
    notes.push(...(read.notes ?? []));
  }
  const runs = [...bySite].map(([site, own]) => {
    const mappings = own.map(({ mapping }) => mapping);
    const answers = checkAnswers(site.entities, mappings, name, (index) => own[index].place);
    const isMissed = own.length === 0 && scope.sites.length > 1;
    return { answers, notes: isMissed ? [...notes, "No prediction is for it."] : notes };
  });
  return { name, runs };
}
