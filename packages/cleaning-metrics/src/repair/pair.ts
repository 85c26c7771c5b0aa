import {
  counted,
  InputError,
  indicesWhere,
  type OpenTable,
  quoted,
  type Source,
  withCommas,
} from "@evalkit/core";
import type { Cell, CellTable } from "@evalkit/plans";
import { cleanFromLongForm, isLongForm } from "./cell-lists.ts";
import { keyColumns, matchCleanColumns } from "./columns.ts";
import { openVersion, readCells, type TableVersion } from "./read.ts";
import { isCopy, keyCodes, repeatsOf } from "./rows/by-key.ts";
import { matchRows, type RowMatching, refuseCutOff, renumberedColumn } from "./rows/match.ts";
import { isBlankRow } from "./rows/pairings.ts";
import { NONE, Version } from "./version.ts";

/** A dirty table and its truth, cell for cell. */
export interface Pair {
  name: string;
  columns: string[];
  /** What the clean table calls each of `columns`. */
  cleanColumns: string[];
  dirty: Version;
  /** A dirty row that the clean table lacks is *surplus*, and should be dropped. */
  clean: Version;
  /** There is no truth, and `clean` is the dirty table again. */
  isAudit?: boolean;
  /** The only rows that have a truth, if the clean table is a sample. */
  labelled?: Int32Array | undefined;
  /** Where each row is in the dirty table, if these are only some of its rows. */
  origins?: Int32Array;
  /** Each surplus row that is a second copy, with the row that the clean table has. */
  copies: Map<number, number>;
  /** The user's `--key`. */
  key?: number[] | undefined;
  /** The key by which the clean rows were matched. */
  likelyKey?: number[] | undefined;
  notes: string[];
}

export interface PairOptions {
  key?: readonly string[] | undefined;
  /** How many of the dirty table's first rows are scored. */
  rows?: number | undefined;
  missingRows?: "unlabelled" | "surplus" | undefined;
}

/** A clean table that lacks more rows than both, copies and blanks aside, may be a sample. */
const FEW_MISSING = { share: 0.1, rows: 2 };

function refuseRepeatedKey({ other, names }: RowMatching, key: number[]): void {
  for (const [row, first] of repeatsOf(other, key)) {
    if (isCopy(other, row, first)) continue;
    const value = key.map((at) => `${names.columns[at]} ${quoted(other.text(row, at))}`);
    throw new InputError(
      `${names.other}: rows ${first + 1} and ${row + 1} both have ${value.join(" and ")}, so that is no key`,
      "Name a column that differs in every row. Repeat --key if it takes several.",
    );
  }
}

function copiesIn(dirty: Version, clean: Version, key: number[]): Map<number, number> {
  const {
    codes: [keys],
    count,
  } = keyCodes([dirty], key, "loose");
  const originals = new Int32Array(count).fill(NONE);
  for (let row = 0; row < dirty.size; row++) if (clean.has(row)) originals[keys[row]] = row;
  const copies = indicesWhere(
    dirty.size,
    (row) => !clean.has(row) && originals[keys[row]] !== NONE,
  );
  return new Map(Array.from(copies, (row) => [row, originals[keys[row]]]));
}

export function surplusRows({ clean, labelled }: Pick<Pair, "clean" | "labelled">): number {
  return labelled ? 0 : indicesWhere(clean.size, (row) => !clean.has(row)).length;
}

/** A row's number in the dirty table, from 1. */
export const rowNumber = ({ origins }: Pair, row: number): number => (origins?.[row] ?? row) + 1;

/** The part of a pair that is scored. Systems see all of it. */
export function labelledPart(pair: Pair): Pair {
  const { dirty, clean, labelled: origins } = pair;
  if (!origins) return pair;
  return {
    ...pair,
    dirty: dirty.pick(origins),
    clean: clean.pick(origins),
    labelled: undefined,
    origins,
  };
}

/** A table beside itself. */
function lonePair(name: string, columns: string[], dirty: Version): Pair {
  return {
    name,
    columns,
    cleanColumns: columns,
    dirty,
    clean: dirty,
    copies: new Map(),
    notes: [],
  };
}

/** For tables that are known to correspond row by row and column by column. */
export function alignedPair(name: string, { columns, rows }: CellTable, clean: Cell[][]): Pair {
  const dirty = Version.from(columns.length, rows);
  return { ...lonePair(name, columns, dirty), clean: dirty.withRows(clean) };
}

function pairOf(
  name: string,
  dirty: TableVersion,
  cleanTable: OpenTable,
  options: PairOptions,
): Pair {
  const { columns } = dirty;
  const match = matchCleanColumns(dirty, cleanTable);
  const cleanColumns = match.positions.map((at) => cleanTable.columns[at as number]);
  const key = options.key?.length ? keyColumns(dirty, cleanColumns, options.key) : undefined;
  const matching: RowMatching = {
    dirty: dirty.cells,
    other: new Version(readCells(cleanTable, match.positions, { needed: options.rows })),
    columns: [...columns.keys()],
    names: { dirty: dirty.name, other: cleanTable.name, columns },
    key,
    limit: options.rows,
  };
  if (key) refuseRepeatedKey(matching, key);
  const pairing = matchRows(matching);
  const renumbered = renumberedColumn(matching, pairing);
  if (renumbered) {
    throw new InputError(
      `${cleanTable.name} is in another order than ${dirty.name}, and its ${renumbered} was renumbered`,
      "Those numbers would count as errors. Remove the column from both tables.",
    );
  }

  const rows = dirty.cells.head(options.rows);
  const clean = matching.other.pick(pairing.partners);
  const notes = [...match.notes];
  if (pairing.how) notes.push(`The clean table's rows are matched ${pairing.how}.`);
  const pair = {
    ...lonePair(name, columns, rows),
    cleanColumns,
    clean,
    key,
    likelyKey: pairing.key,
    notes,
  };
  const missing = indicesWhere(rows.size, (row) => !clean.has(row));
  if (missing.length === 0) return pair;
  const extent = `${withCommas(rows.size - missing.length)} of the ${counted(rows.size, "row")} of ${dirty.name}`;
  if (options.missingRows === "unlabelled") {
    if (missing.length === rows.size) throw new InputError(`${cleanTable.name} has ${extent}`);
    notes.push(`The clean table has ${extent}, and only those are scored.`);
    return { ...pair, labelled: indicesWhere(rows.size, (row) => clean.has(row)) };
  }

  const copies = copiesIn(rows, clean, pairing.key ?? matching.columns);
  const isWorthDropping = (row: number) => copies.has(row) || isBlankRow(rows, row);
  refuseCutOff(matching, pairing, isWorthDropping);
  const others = missing.filter((row) => !isWorthDropping(row)).length;
  if (!options.missingRows && others > Math.max(FEW_MISSING.rows, FEW_MISSING.share * rows.size)) {
    throw new InputError(
      `${cleanTable.name} has only ${extent}`,
      "If it is a labelled sample, score those rows with --missing-rows unlabelled. If a repair should drop the others, pass --missing-rows surplus.",
    );
  }
  notes.push(`The clean table lacks ${counted(missing.length, "row")}, which should be dropped.`);
  return { ...pair, copies };
}

/** The pair of a dirty table and a file of its truth, if any: a table, or a cell on each row. */
export function readPair(
  name: string,
  dirty: TableVersion,
  source: Source | undefined,
  options: PairOptions = {},
): Pair {
  if (dirty.cells.size === 0) throw new InputError(`${dirty.name} has no rows`);
  if (source && !isLongForm(source, dirty))
    return pairOf(name, dirty, openVersion(source), options);
  const key = options.key?.length ? keyColumns(dirty, dirty.columns, options.key) : undefined;
  const pair = { ...lonePair(name, dirty.columns, dirty.cells.head(options.rows)), key };
  if (!source) return { ...pair, isAudit: true };
  const { rows, notes } = cleanFromLongForm(source, { dirty, cleanColumns: dirty.columns, key });
  return { ...pair, clean: rows.head(options.rows), notes };
}
