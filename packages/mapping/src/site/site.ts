import { csvChunks, groupBy, sha256 } from "@evalkit/core";
import { type Entity, equipmentByName } from "../entity.ts";

/** Entities and their true classes, kept apart so that a mapper is never handed the truth. */
export interface Site {
  name: string;
  entities: Entity[];
  /** For each entity, the classes that are right. With none, only review is. */
  truths: (readonly string[])[];
  /** The file gave no ids, so those of its entities say nothing in another file. */
  lacksIds?: boolean;
}

export const ENTITY_COLUMNS = [
  "id",
  "kind",
  "label",
  "description",
  "unit",
  "object_type",
  "equipment",
] as const;

export function entityCells(entity: Entity): string[] {
  return ENTITY_COLUMNS.map((column) => entity[column]);
}

/** Entities with their equipment's label, which means something without the equipment's row. */
export function withEquipmentLabels(entities: readonly Entity[]): Entity[] {
  const named = equipmentByName(entities);
  return entities.map((entity) => ({
    ...entity,
    equipment: named.get(entity.equipment)?.label ?? entity.equipment,
  }));
}

/** The entities of `site` that are these rows of `other`, at most one for each. */
export function sameEntities(site: Site, other: Site, rows: readonly number[]): Set<Entity> {
  const [own, theirs] = [site, other].map(({ entities }) => withEquipmentLabels(entities));
  const namesakes = groupBy(own.keys(), (index) => own[index].label);
  const byId = new Map(own.map(({ id }, index) => [id, index]));
  const found = new Set<number>();
  for (const { id, label, equipment } of rows.map((row) => theirs[row])) {
    const fits = (index: number) =>
      !found.has(index) &&
      ["", own[index].equipment, site.entities[index].equipment].includes(equipment);
    let match = byId.get(id);
    if (match === undefined || own[match].label !== label) {
      match = site.lacksIds || other.lacksIds ? namesakes.get(label)?.find(fits) : undefined;
    }
    if (match !== undefined) found.add(match);
  }
  return new Set([...found].map((index) => site.entities[index]));
}

function siteRow({ entities, truths }: Site, index: number): string[] {
  return [...entityCells(entities[index]), truths[index].join("|")];
}

export function siteCsv(site: Site): Iterable<string> {
  const rows = site.entities.map((_, index) => siteRow(site, index));
  return csvChunks([...ENTITY_COLUMNS, "truth"], rows, "data");
}

export function siteHash(site: Site): string {
  return sha256(site.entities.map((_, index) => JSON.stringify(siteRow(site, index))));
}
