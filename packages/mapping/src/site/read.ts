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
  unguarded,
  withCommas,
} from "@evalkit/core";
import { classList, optionalCell, tidied } from "../cells.ts";
import { type Entity, KINDS } from "../entity.ts";
import { requireClass } from "../taxonomy/require-class.ts";
import { bareName, type Taxonomy } from "../taxonomy/taxonomy.ts";
import { ENTITY_COLUMNS, type Site } from "./site.ts";

const LONGEST_NAME = 2000;

function entityReader(table: OpenTable): (cells: string[], line: number) => Entity {
  const [id, kind, label, description, unit, objectType, equipment] = ENTITY_COLUMNS.map((name) =>
    findColumn(table, name),
  );
  return (cells, line) => {
    const refuse = (expected: string, column = 0): never => {
      throw badCell(table, { column, line, text: cells[column] }, expected);
    };
    const filled = (column: number | undefined, expected: string) =>
      column === undefined ? "" : tidied(cells[column]) || refuse(expected, column);
    for (const column of [label, description, equipment]) {
      if (optionalCell(cells, column).length <= LONGEST_NAME) continue;
      refuse(`at most ${withCommas(LONGEST_NAME)} characters`, column);
    }
    const kindText = optionalCell(cells, kind).toLowerCase() || "point";
    return {
      id: filled(id, "an id"),
      kind: KINDS.find((known) => known === kindText) ?? refuse("point or equipment", kind),
      label: filled(label, "the entity's name"),
      description: optionalCell(cells, description),
      unit: optionalCell(cells, unit),
      object_type: optionalCell(cells, objectType),
      equipment: optionalCell(cells, equipment),
    };
  };
}

function truthReader(table: OpenTable, taxonomy: Taxonomy) {
  const column = findColumn(table, "truth");
  const seen = new Map<string, string[]>();
  return (cells: string[], line: number): string[] => {
    const cell = optionalCell(cells, column);
    let truth = seen.get(cell);
    if (!truth) {
      truth = classList(cell).map(bareName);
      for (const name of truth) requireClass(taxonomy, name, placeOf(table, line));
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
export function readSite(source: Source, taxonomy: Taxonomy, needsTruth = true): Site {
  const table = openTable(source, { known: [...ENTITY_COLUMNS, "truth"] });
  requireColumns(
    table,
    needsTruth ? ["label", "truth"] : ["label"],
    "A site needs label and truth; only --review-queue works without truth.",
  );
  const [entityOf, truthOf] = [entityReader(table), truthReader(table, taxonomy)];
  const site: Site = { name: basename(source.name), entities: [], truths: [] };
  const lineOfId = new Map<string, number>();
  // A review queue guards names such as =B1+AH1 against being taken for formulas.
  const isQueue = findColumn(table, "settles") !== undefined;
  table.scan((cells, line) => {
    const entity = entityOf(isQueue ? cells.map(unguarded) : cells, line);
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
  site.lacksIds = lineOfId.size === 0;
  if (site.lacksIds) assignIds(site.entities);
  return site;
}
