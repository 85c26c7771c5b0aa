import { csvChunks, findColumn, InputError, readTable, type Source } from "@evalkit/core";
import { type Entity, equipmentByName } from "../entity.ts";
import { ENTITY_COLUMNS, entityCells } from "./site.ts";

/** A point to put before a person, by its place in the site. */
export interface QueuedPoint {
  entity: number;
  /** How many other points its answer should settle. */
  settles: number;
  candidates: readonly string[];
}

/** A site file whose `truth` is left for a person to fill in. */
export function reviewQueueCsv(
  entities: readonly Entity[],
  queue: readonly QueuedPoint[],
): Iterable<string> {
  const named = equipmentByName(entities);
  const rows = queue.map(({ entity, settles, candidates }) => {
    const point = entities[entity];
    // The queue has no equipment rows, so an id would tell neither the person nor memory anything.
    const equipment = named.get(point.equipment)?.label ?? point.equipment;
    return [...entityCells({ ...point, equipment }), settles, candidates.join("|"), ""];
  });
  return csvChunks([...ENTITY_COLUMNS, "settles", "candidates", "truth"], rows, "report");
}

/** A person's answers must never be written over. */
export function refuseAnsweredQueue(source: Source): void {
  const table = readTable(source, { known: [...ENTITY_COLUMNS, "truth"] });
  const truth = findColumn(table, "truth");
  if (truth !== undefined && table.rows.some((cells) => cells[truth].trim() !== "")) {
    throw new InputError(
      `${source.name} already holds answers`,
      "Read them with --memory, and write the next queue to another file.",
    );
  }
}
