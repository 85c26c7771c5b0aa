import {
  BLANK,
  Grid,
  InputError,
  type OpenTable,
  openTable,
  type Source,
  scanRows,
} from "@evalkit/core";
import { pinnedSource } from "@evalkit/core/downloads";
import type { CatalogueEntry } from "@evalkit/corpora/data";
import type { Cell, NamedTable } from "@evalkit/plans";
import { Version } from "./version.ts";

export interface TableVersion {
  name: string;
  columns: string[];
  cells: Version;
}

interface ReadOptions {
  /** The most rows to read. */
  limit?: number | undefined;
  /** A fault after so many rows, such as a cut-off last line, only ends the table. */
  needed?: number | undefined;
}

/** Every cell as typed. */
export const openVersion = (source: Source): OpenTable => openTable(source, { verbatim: true });

/** The columns at `positions`. One that is undefined is blank. */
export function readCells(
  table: OpenTable,
  positions: readonly (number | undefined)[],
  { limit, needed = Infinity }: ReadOptions,
): Grid {
  const cells = new Grid(positions.length);
  const columns = positions.map((at) => at ?? BLANK);
  try {
    scanRows(table, (row) => cells.add(row, columns), limit);
  } catch (error) {
    if (!(error instanceof InputError) || cells.size < needed) throw error;
  }
  return cells;
}

export function tableUnderRepair(source: Source, options: ReadOptions = {}): TableVersion {
  const table = openVersion(source);
  const { name, columns } = table;
  return { name, columns, cells: new Version(readCells(table, [...columns.keys()], options)) };
}

export function inRows({ name, columns, cells }: TableVersion): NamedTable {
  return { name, columns, rows: cells.rows() as Cell[][] };
}

/** A benchmark's dirty file, and its clean one. */
export async function benchmarkSources(
  { dirty, clean }: Required<CatalogueEntry>,
  dataDir: string | undefined,
): Promise<[dirty: Source, clean: Source]> {
  return [await pinnedSource(dirty, dataDir), await pinnedSource(clean, dataDir)];
}
