// What a system did to a table, whether it was right or not.
import { indices, indicesWhere } from "@evalkit/core";
import type { Pair } from "../repair/pair.ts";
import type { Repair } from "../repair/repaired.ts";
import { looseAt, sampleOf } from "../repair/rows/versions.ts";
import { NONE, Version } from "../repair/version.ts";

export interface Changes {
  /** In the dirty table's rows and columns. A lost column is blank. */
  output: Version;
  /** The cells whose text changed in rows that were kept, numbered row × width + column. */
  cells: number[];
  droppedRows: Int32Array;
  addedRows: Version;
  lostColumns: string[];
  addedColumns: string[];
  renamedColumns: [from: string, to: string][];
}

const SAMPLE_SIZE = 1000;

/** A column that was added is a lost one by another name if it has most of its values, row by row. */
function findRenamed({ dirty }: Pair, { rows, header }: Repair): (number | undefined)[] {
  const { positions = [], added = [], cells } = header ?? {};
  const free = new Set(added.keys());
  return positions.map((position, at) => {
    if (position !== undefined || free.size === 0 || !cells) return undefined;
    const whole = new Version(cells, rows.places);
    const filled = indicesWhere(rows.size, (row) => rows.has(row) && dirty.text(row, at) !== "");
    const sample = sampleOf(filled, SAMPLE_SIZE);
    const shared = (other: number) =>
      sample.filter((row) => looseAt(whole, row, dirty.width + other) === looseAt(dirty, row, at))
        .length;
    const [best] = [...free].sort((a, b) => shared(b) - shared(a));
    if (shared(best) <= sample.length / 2) return undefined;
    free.delete(best);
    return best;
  });
}

export function findChanges(pair: Pair, repair: Repair): Changes {
  const { dirty, columns } = pair;
  const { rows, header, addedRows = dirty.pick(indices(0)) } = repair;
  const { positions = [...columns.keys()], names = columns, added = [] } = header ?? {};
  const renamed = findRenamed(pair, repair);
  const restored = renamed.map((to, at) => (to === undefined ? at : columns.length + to));
  const output =
    header?.cells && renamed.some((to) => to !== undefined)
      ? new Version(header.cells.select(restored), rows.places)
      : rows;
  const newNames = positions.map((position, at) => names[position ?? added[renamed[at] ?? NONE]]);

  const cells = output.differencesFrom(dirty).filter((cell) => {
    const [row, at] = [Math.floor(cell / columns.length), cell % columns.length];
    // A plan may make the number 7 of the text 7.
    return output.has(row) && !(repair.plan && output.text(row, at) === dirty.text(row, at));
  });
  return {
    output,
    cells,
    droppedRows: indicesWhere(output.size, (row) => !output.has(row)),
    addedRows,
    lostColumns: columns.filter((_, at) => newNames[at] === undefined),
    addedColumns: added.filter((_, at) => !renamed.includes(at)).map((position) => names[position]),
    renamedColumns: columns.flatMap((name, at) =>
      (newNames[at] ?? name) === name ? [] : [[name, newNames[at]]],
    ),
  };
}

/** A changed cell. */
export interface Edit {
  row: number;
  before: string;
  after: string;
}

export const editOutcome = (after: string): string => (after === "" ? "emptied" : "changed");

/** The rows in which one column changed, and those of them in which it became empty. */
export interface EditedRows {
  changed: number[];
  emptied: number[];
}

export function listEdits({ columns }: Pair, { output, cells }: Changes): EditedRows[] {
  const edits = columns.map((): EditedRows => ({ changed: [], emptied: [] }));
  for (const cell of cells) {
    const row = Math.floor(cell / columns.length);
    const at = cell % columns.length;
    edits[at].changed.push(row);
    if (output.text(row, at) === "") edits[at].emptied.push(row);
  }
  return edits;
}

export const countEmptied = (edits: readonly EditedRows[]): number =>
  edits.reduce((sum, { emptied }) => sum + emptied.length, 0);

/** Some changed cells of one column, as text. That of every column at once may not fit in memory. */
export function* readEdits(
  { dirty }: Pair,
  { output }: Changes,
  at: number,
  rows: readonly number[],
): Generator<Edit> {
  for (const row of rows) yield { row, before: dirty.text(row, at), after: output.text(row, at) };
}
