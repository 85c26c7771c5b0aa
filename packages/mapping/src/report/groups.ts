import { InputError, memoized, quoted } from "@evalkit/core";
import { equipmentByName, namePattern } from "../entity.ts";
import { buildingName, cellsOf, type Site } from "../site/site.ts";

/** What intervals resample. Each list has an entry for every entity of every site, in order. */
export interface Grouping {
  /** What the groups are, in words. */
  unit: string;
  groups: readonly string[];
  /** The groups inside each building, for that building's own row. */
  localGroups: readonly string[];
}

/** An entity's equipment, or else the pattern of its name. */
function usualGroups({ entities }: Site): string[] {
  const equipment = equipmentByName(entities);
  const groupOf = memoized((name: string) => `equipment ${equipment.get(name)?.id ?? name}`);
  return entities.map((entity) => {
    if (entity.kind === "equipment") return `equipment ${entity.id}`;
    if (entity.equipment === "") return `pattern ${namePattern(entity.label)}`;
    return groupOf(entity.equipment);
  });
}

function usualUnit(names: readonly string[]): string {
  const has = (prefix: string) => names.some((name) => name.startsWith(prefix));
  if (!has("pattern")) return "equipment";
  return has("equipment") ? "equipment or name pattern" : "name pattern";
}

function columnGroups(site: Site, column: string): readonly string[] {
  const cells = cellsOf(site, column);
  const blank = site.entities[cells.indexOf("")];
  if (!blank) return cells;
  throw new InputError(
    `${site.name}: ${quoted(blank.label)} has no ${column}`,
    "Every entity needs a value in the column that --group-column names.",
  );
}

/** Groups by `column`; else by building, if there are several; else by equipment. */
export function groupingOf(sites: readonly Site[], column: string | undefined): Grouping {
  const localGroups = sites.flatMap((site) =>
    column === undefined ? usualGroups(site) : columnGroups(site, column),
  );
  if (column === undefined && sites.length > 1) {
    const groups = sites.flatMap((site) => site.entities.map(() => buildingName(site)));
    return { unit: "building", groups, localGroups };
  }
  return { unit: column ?? usualUnit(localGroups), groups: localGroups, localGroups };
}
