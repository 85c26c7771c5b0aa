import {
  columnKey,
  csvChunks,
  extensionPattern,
  InputError,
  quoted,
  type Source,
  sha256,
} from "@evalkit/core";
import { mergeNotes } from "@evalkit/engine";
import type { Entity } from "../entity.ts";

/** Where a point's value is read, beside its object type. What the file does not say is "". */
export interface BacnetAddress {
  device: string;
  instance: string;
  name: string;
  property: string;
}

/** Entities and their true classes, kept apart so that a mapper is never handed the truth. */
export interface Site {
  name: string;
  entities: Entity[];
  /** For each entity, the classes that are right. With none, only review is. */
  truths: (readonly string[])[];
  /** The file gave no ids, so those of its entities say nothing in another file. */
  lacksIds?: boolean;
  /** The Brick model that it was read from, if any. Its ids are then IRIs. */
  model?: Source | undefined;
  /** For each entity, its BACnet object, where a point list gives one. */
  addresses?: readonly (BacnetAddress | undefined)[];
  /** The entities for which a person wrote that no class fits, where others were left blank. */
  noClassFits?: ReadonlySet<number>;
  /** The ids in the file that are neither points nor equipment. */
  leftOut?: ReadonlySet<string>;
  /** The cells of other columns that are needed, which no mapper sees. */
  columns?: ReadonlyMap<string, readonly string[]>;
  notes?: readonly string[];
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

export const BUILDING_COLUMN = "building";

export const SITE_EXTENSION = extensionPattern([".ttl", ".nt", ".jsonld", ".rdf", ".zinc"]);

export function entityCells(entity: Entity): string[] {
  return ENTITY_COLUMNS.map((column) => entity[column]);
}

/** What `bldg1.ttl` is called among several. */
export function buildingName({ name }: { name: string }): string {
  return name.replace(SITE_EXTENSION, "");
}

/** The field of an entity that a column's name stands for, if any. */
export function fieldNamed(column: string) {
  return ENTITY_COLUMNS.find((field) => columnKey(field) === columnKey(column));
}

/** Each entity's cell in a column that was asked for when the site was read. */
export function cellsOf(site: Site, column: string): readonly string[] {
  const field = fieldNamed(column);
  if (field) return site.entities.map((entity) => entity[field]);
  const cells = site.columns?.get(column);
  if (cells) return cells;
  if (column === BUILDING_COLUMN) return site.entities.map(() => buildingName(site));
  throw new InputError(
    `${site.name} has no column ${quoted(column)}`,
    `Its columns are ${ENTITY_COLUMNS.join(", ")}.`,
  );
}

export function siteRow({ entities, truths }: Site, index: number): string[] {
  return [...entityCells(entities[index]), truths[index].join("|")];
}

export function siteCsv(site: Site): Iterable<string> {
  const rows = site.entities.map((_, index) => siteRow(site, index));
  return csvChunks([...ENTITY_COLUMNS, "truth"], rows, "data");
}

/** Tags and passed columns are left out, so that a run with them compares to one without. */
export function siteHash(site: Site): string {
  return sha256(site.entities.map((_, index) => JSON.stringify(siteRow(site, index))));
}

/** The notes of each site's part. One that not all of them have says which building it is about. */
export function notesOn(
  sites: readonly Site[],
  parts: readonly { notes?: readonly string[] }[],
): string[] {
  return mergeNotes(parts, (at) => buildingName(sites[at]));
}
