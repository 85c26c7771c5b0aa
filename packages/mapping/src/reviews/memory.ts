import { counted, groupBy, InputError } from "@evalkit/core";
import { readSources } from "../files.ts";
import type { MappingOptions } from "../options.ts";
import type { SiteRequest } from "../site/rows.ts";
import { BUILDING_COLUMN, buildingName, type Site, siteHash } from "../site/site.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import { type AnswerFile, answersIn, readAnswerFile } from "./answer-file.ts";
import { withImpliedEquipment } from "./implied-equipment.ts";
import type { Memory } from "./learner.ts";
import { sameEntities } from "./same-entities.ts";

export interface SiteMemory extends Memory {
  /** With its implied equipment, about which people are asked too. */
  site: Site;
  notes: readonly string[];
}

export function emptyMemory(site: Site): SiteMemory {
  return { site, answered: new Map(), rejected: new Map(), elsewhere: [], notes: [] };
}

/** Adds a file's answers. Of two about one entity, the later holds. */
export function rememberFile(
  memory: SiteMemory,
  file: AnswerFile,
  { sites, taxonomy }: { sites: readonly Site[]; taxonomy: Taxonomy },
): SiteMemory {
  const others = new Set(sites.map(buildingName));
  others.delete(buildingName(memory.site));
  const buildings = file.columns?.get(BUILDING_COLUMN);
  const rows = [...file.answers.keys(), ...file.rejected.keys()].filter(
    (row) => !others.has(buildings?.[row] ?? buildingName(file)),
  );
  const [answered, rejected] = [new Map(memory.answered), new Map(memory.rejected)];
  const foreign = new Map(file.answers);
  const own = sameEntities(memory.site, file, rows);
  for (const [entity, row] of own) {
    const classes = file.answers.get(row);
    const refused = file.rejected.get(row)?.map(taxonomy.currentName) ?? [];
    if (classes) answered.set(entity, classes.map(taxonomy.currentName));
    else if (answered.get(entity)?.some((name) => refused.includes(name))) answered.delete(entity);
    if (answered.has(entity)) rejected.delete(entity);
    else rejected.set(entity, [...(rejected.get(entity) ?? []), ...refused]);
    foreign.delete(row);
  }
  const note = `${file.name} holds the answers to ${counted(own.length, "entity", "entities")} of this very site. They count as review, unless the ladder's convention or rules give the same class.`;
  return {
    ...memory,
    answered,
    rejected,
    elsewhere: [...memory.elsewhere, { entities: file.entities, answers: foreign }],
    notes: own.length > 0 ? [...memory.notes, note] : memory.notes,
  };
}

/** A copy of a building would hand that building its own answers. */
function requireOtherBuildings(sites: readonly Site[]): void {
  if (sites.length < 2) {
    throw new InputError(
      "--leave-one-out needs several buildings",
      "Repeat --site, or name a folder.",
    );
  }
  const [twins] = [...groupBy(sites, siteHash).values()].filter(({ length }) => length > 1);
  if (!twins) return;
  throw new InputError(
    `${twins[0].name} and ${twins[1].name} hold the same building`,
    "With --leave-one-out, each would be given its own answers. Leave one out of --site.",
  );
}

/** What `--memory` and `--leave-one-out` tell a mapper, for each site. */
export async function loadMemory(
  options: MappingOptions,
  sites: readonly Site[],
  request: SiteRequest,
): Promise<SiteMemory[]> {
  const { taxonomy } = request;
  let memories = sites.map(withImpliedEquipment).map(emptyMemory);
  for (const source of await readSources(options.memory ?? [], "memory", options)) {
    const file = await readAnswerFile(source, request);
    memories = memories.map((memory) => rememberFile(memory, file, { sites, taxonomy }));
  }
  if (!options.leaveOneOut) return memories;
  requireOtherBuildings(sites);
  const all = sites.map((site) => ({
    entities: site.entities,
    answers: answersIn(site, taxonomy),
  }));
  return memories.map((memory, index) => ({
    ...memory,
    elsewhere: [...memory.elsewhere, ...all.toSpliced(index, 1)],
    notes: [...memory.notes, "Each building was mapped with all the others as memory."],
  }));
}
