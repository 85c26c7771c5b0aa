import {
  findColumn,
  isRecord,
  openTable,
  placeOf,
  requireColumns,
  type Source,
  unguarded,
} from "@evalkit/core";
import { MAPPING_KEYS, mappingOf } from "../answers.ts";
import { classList, optionalCell, tidied } from "../cells.ts";
import type { Mapping } from "../entity.ts";
import { BUILDING_COLUMN, type Site } from "../site/site.ts";

/** A saved answer, before it is known which site it is for. */
export interface Prediction {
  mapping: Mapping;
  /** Where it stands, for messages. */
  place: string;
  /** The building that it says it is for. */
  building?: string | undefined;
}

export function predictionsOfRecords(records: readonly unknown[], origin: string): Prediction[] {
  return records.map((record, index) => {
    const place = `${origin}, mapping ${index + 1}`;
    const { building, ...rest } = isRecord(record) ? record : {};
    const mapping = mappingOf(isRecord(record) ? rest : record, place);
    return { mapping, place, building: building?.toString() };
  });
}

/** Reads a table of `id,class,step,candidates`. */
export function predictionsOfTable(source: Source, sites: readonly Site[]): Prediction[] {
  const table = openTable(source, { known: MAPPING_KEYS });
  const [id, name] = requireColumns(table, ["id", "class"]);
  const [step, candidates, building] = ["step", "candidates", BUILDING_COLUMN].map((column) =>
    findColumn(table, column),
  );
  const known = new Set(sites.flatMap(({ entities }) => entities.map(({ id }) => id)));
  // evalkit's own files guard ids such as =B1+AH1 against being taken for formulas.
  const idOf = (cell: string) => (known.has(cell) ? cell : unguarded(cell));
  const predictions: Prediction[] = [];
  table.scan((cells, line) => {
    predictions.push({
      mapping: {
        id: idOf(tidied(cells[id])),
        class: optionalCell(cells, name),
        step: optionalCell(cells, step),
        candidates: classList(optionalCell(cells, candidates)),
      },
      place: placeOf(table, line),
      building: unguarded(optionalCell(cells, building)) || undefined,
    });
  });
  return predictions;
}
