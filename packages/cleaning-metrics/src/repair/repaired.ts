import type { Grid } from "@evalkit/core";
import {
  counted,
  InputError,
  indices,
  indicesWhere,
  type OpenTable,
  quoted,
  type Source,
} from "@evalkit/core";
import type { Plan } from "@evalkit/plans";
import { type ColumnMatch, matchRepairedColumns } from "./columns.ts";
import type { Pair } from "./pair.ts";
import { openVersion, readCells, type TableVersion } from "./read.ts";
import { matchRows, type RowMatching, refuseCutOff, renumberedColumn } from "./rows/match.ts";
import { NONE, Version } from "./version.ts";

/** What a system made of a pair's dirty table, in its rows and columns. */
export interface Repair {
  rows: Version;
  /** Its own columns, if they may differ. `cells` has those that it added after the others. */
  header?: ColumnMatch & { names: string[]; cells?: Grid };
  /** Only an audit has any. */
  addedRows?: Version;
  /** The cells that a detector calls wrong, numbered row × width + column. */
  flagged?: ReadonlySet<number>;
  notes: string[];
  plan?: Plan | undefined;
  /** Why its plan could not be used. */
  fault?: string | undefined;
}

/** A file may be cut off, and under `--rows` it may cover more of the dirty table than is scored. */
interface FileContext {
  wholeDirty: TableVersion;
  limit?: number | undefined;
}

/** A tool may keep either of two copies of a row, so the one that it keeps counts as the good one. */
export function withCopiesSettled({ copies }: Pair, rows: Version): Version {
  if (copies.size === 0) return rows;
  const order = indices(rows.size);
  for (const [copy, original] of copies) {
    if (!rows.has(order[original])) [order[original], order[copy]] = [order[copy], NONE];
  }
  return rows.pick(order);
}

/** Lines any tool's output up with the pair. A dropped column comes back blank. */
export function alignedRepair(pair: Pair, table: OpenTable, file?: FileContext): Repair {
  const match = matchRepairedColumns(pair.columns, pair.cleanColumns, table, pair.isAudit);
  const isPresent = (at: number) => match.positions[at] !== undefined;
  const lostKey = pair.key?.find((at) => !isPresent(at));
  if (lostKey !== undefined) {
    throw new InputError(`${table.name} lacks the key column ${quoted(pair.columns[lostKey])}`);
  }
  const { positions, added = [], indexAt } = match;
  const width = positions.length;
  const cells = readCells(table, [...positions, ...added], { needed: file?.limit });
  const matching: RowMatching = {
    dirty: file?.wholeDirty.cells ?? pair.dirty,
    other: new Version(cells.select([...positions.keys()])),
    columns: [...pair.columns.keys()].filter(isPresent),
    names: { dirty: "the dirty table", other: table.name, columns: pair.columns },
    key: pair.key,
    likelyKey: pair.likelyKey?.every(isPresent) ? pair.likelyKey : undefined,
    rowNumbers: indexAt === undefined ? undefined : new Version(cells.select([width + indexAt])),
    limit: file?.limit,
    mayAddRows: pair.isAudit,
  };
  const pairing = matchRows(matching);
  if (file && !pair.labelled) refuseCutOff(matching, pairing, (row) => !pair.clean.has(row));

  const rows = withCopiesSettled(pair, matching.other.pick(pairing.partners));
  const notes = [...match.notes];
  if (pairing.how) notes.push(`Its rows are matched ${pairing.how}.`);
  if (pair.isAudit) {
    // Under --rows, the rest of a file is no addition.
    const addedRows = matching.other.pick(file?.limit ? new Int32Array() : pairing.strays);
    return {
      rows,
      notes,
      header: { ...match, names: table.columns, cells },
      addedRows,
    };
  }
  const scored = pair.labelled ?? indices(rows.size);
  const lost = indicesWhere(
    scored.length,
    (at) => !rows.has(scored[at]) && pair.clean.has(scored[at]),
  ).length;
  const renumbered = renumberedColumn(matching, pairing);
  if (renumbered) notes.push(`It renumbered ${renumbered}, which counts as damage.`);
  if (lost > 0) notes.push(`It dropped ${counted(lost, "good row")}, which counts as damage.`);
  return { rows, notes };
}

/** A repair of a pair, as one of its `labelledPart`. */
export function labelledRepair({ labelled, columns }: Pair, repair: Repair): Repair {
  if (!labelled) return repair;
  const cells = [...labelled].flatMap((row) => columns.map((_, at) => row * columns.length + at));
  const flagged =
    repair.flagged && new Set(indicesWhere(cells.length, (at) => !!repair.flagged?.has(cells[at])));
  return { ...repair, rows: repair.rows.pick(labelled), ...(flagged && { flagged }) };
}

export function readRepaired(pair: Pair, source: Source, file: FileContext): Repair {
  return alignedRepair(pair, openVersion(source), file);
}
