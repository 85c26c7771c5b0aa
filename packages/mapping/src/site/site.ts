import { csvChunks, sha256 } from "@evalkit/core";
import type { Entity } from "../entity.ts";

/** Entities and their true classes, kept apart so that a mapper is never handed the truth. */
export interface Site {
  name: string;
  entities: Entity[];
  /** For each entity, the classes that are right. With none, only review is. */
  truths: (readonly string[])[];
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
