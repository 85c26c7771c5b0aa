import { basename } from "node:path";
import {
  badCell,
  findColumn,
  InputError,
  type OpenTable,
  openTable,
  placeOf,
  quoted,
  requireColumns,
  type Source,
} from "@evalkit/core";
import { classList } from "../class-list.ts";
import { type Entity, KINDS } from "../entity.ts";
import { requireClass } from "../taxonomy/require-class.ts";
import { bareName, type Taxonomy } from "../taxonomy/taxonomy.ts";
import { ENTITY_COLUMNS, type Site } from "./site.ts";

export interface SiteFile extends Site {
  hasTruth: boolean;
}

function entityReader(table: OpenTable): (cells: string[], line: number) => Entity {
  const columns = ENTITY_COLUMNS.map((name) => findColumn(table, name) ?? -1);
  const [idColumn, kindColumn, labelColumn] = columns;
  return (cells, line) => {
    const [id, kindText, label, description, unit, object_type, equipment] = columns.map(
      (column) => (column < 0 ? "" : cells[column].trim()),
    );
    const refusal = (column: number, expected: string) =>
      badCell(table, { column, line, text: cells[column] }, expected);
    const kind = KINDS.find((known) => known === (kindText.toLowerCase() || "point"));
    if (!kind) throw refusal(kindColumn, "point or equipment");
    if (idColumn >= 0 && id === "") throw refusal(idColumn, "an id");
    if (label === "") throw refusal(labelColumn, "the entity's name");
    return { id, kind, label, description, unit, object_type, equipment };
  };
}

function truthReader(table: OpenTable, taxonomy: Taxonomy) {
  const column = findColumn(table, "truth");
  const seen = new Map<string, string[]>([["", []]]);
  return (cells: string[], line: number): string[] => {
    const cell = column === undefined ? "" : cells[column];
    let truth = seen.get(cell);
    if (!truth) {
      const place = placeOf(table, line);
      truth = classList(cell, place).map(bareName);
      for (const name of truth) requireClass(taxonomy, name, place);
      seen.set(cell, truth);
    }
    return truth;
  };
}

/** With no id column, labels serve as ids, or row numbers if a label repeats. */
function assignIds(entities: Entity[]): void {
  const areUnique = new Set(entities.map(({ label }) => label)).size === entities.length;
  for (const [index, entity] of entities.entries()) {
    entity.id = areUnique ? entity.label : String(index + 1);
  }
}

/** Reads `id,kind,label,description,unit,object_type,equipment,truth`. */
export function readSite(source: Source, taxonomy: Taxonomy, needsTruth = true): SiteFile {
  const table = openTable(source, { known: [...ENTITY_COLUMNS, "truth"] });
  requireColumns(
    table,
    needsTruth ? ["label", "truth"] : ["label"],
    "A site needs label and truth; only --review-queue works without truth.",
  );
  const [entityOf, truthOf] = [entityReader(table), truthReader(table, taxonomy)];
  const site: Site = { name: basename(source.name), entities: [], truths: [] };
  const lineOfId = new Map<string, number>();
  table.scan((cells, line) => {
    const entity = entityOf(cells, line);
    if (lineOfId.has(entity.id)) {
      throw new InputError(
        `${placeOf(table, line)}: id ${quoted(entity.id)} is also on ${table.rowUnit} ${lineOfId.get(entity.id)}`,
        "Give each entity an id of its own.",
      );
    }
    if (entity.id !== "") lineOfId.set(entity.id, line);
    site.entities.push(entity);
    site.truths.push(truthOf(cells, line));
  });
  if (site.entities.length === 0) throw new InputError(`${source.name} has no rows`);
  if (lineOfId.size === 0) assignIds(site.entities);
  return { ...site, hasTruth: findColumn(table, "truth") !== undefined };
}
