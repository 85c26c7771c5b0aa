import { csvChunks } from "@evalkit/core";
import { classesOf } from "../answers.ts";
import { type Answer, type MappedEntity, PERSON } from "../entity.ts";
import {
  BUILDING_COLUMN,
  buildingName,
  ENTITY_COLUMNS,
  entityCells,
  type Site,
} from "../site/site.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";

/** A site with a mapper's answers, in the order of its entities. */
export interface MappedSite {
  site: Site;
  answers: readonly Answer[];
}

export function mappedEntities({ site, answers }: MappedSite, taxonomy: Taxonomy): MappedEntity[] {
  const building = buildingName(site);
  return site.entities.map((entity, index) => {
    const answer = answers[index];
    const classes = (answer.confirmed ?? classesOf(answer)).map(taxonomy.currentName);
    const step = answer.confirmed ? PERSON : answer.step;
    const candidates = answer.confirmed ? [] : answer.candidates;
    return { building, ...entity, class: classes.join("|") || null, step, candidates };
  });
}

/** A table that `--predictions` reads back. */
export function mappingCsv(mapped: readonly MappedSite[], taxonomy: Taxonomy): Iterable<string> {
  const rows = mapped
    .flatMap((one) => mappedEntities(one, taxonomy))
    .map((entity) => [
      ...entityCells(entity),
      ...[entity.class, entity.step, entity.candidates.join("|"), entity.building],
    ]);
  const columns = [...ENTITY_COLUMNS, "class", "step", "candidates", BUILDING_COLUMN];
  return csvChunks(columns, rows, "report");
}
