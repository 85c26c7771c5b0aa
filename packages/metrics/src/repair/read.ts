import { openTable, type Source } from "@evalkit/core";
import { type CatalogueEntry, pinnedSource } from "../data/index.ts";
import { type NamedTable, type Pair, pairOf } from "./pair.ts";

/** A table under repair, every cell as typed: whole, or its first `limit` rows. */
export function tableUnderRepair(
  source: Source,
  limit = Number.POSITIVE_INFINITY,
): NamedTable & { delimiter: string | undefined } {
  const { name, columns, csv, scan } = openTable(source, { verbatim: true });
  const rows: string[][] = [];
  scan((cells) => {
    if (rows.length < limit) rows.push(cells);
  });
  return { name, columns, rows, delimiter: csv?.delimiter };
}

export async function benchmarkPair(
  { name, dirty, clean }: Required<CatalogueEntry>,
  { dataDir, rows }: { dataDir?: string | undefined; rows?: number | undefined },
): Promise<Pair> {
  return pairOf(
    name,
    tableUnderRepair(await pinnedSource(dirty, dataDir), rows),
    tableUnderRepair(await pinnedSource(clean, dataDir), rows),
  );
}
