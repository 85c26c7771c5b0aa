import { pinnedSource } from "@evalkit/core/downloads";
import type { CatalogueEntry } from "@evalkit/corpora/data";
import { ERROR_TYPES, type ErrorType } from "@evalkit/corpora/inject";
import type { NamedTable } from "@evalkit/plans";
import { type Pair, readPair } from "../repair/pair.ts";
import { benchmarkSources, inRows, tableUnderRepair } from "../repair/read.ts";
import type { Repair } from "../repair/repaired.ts";

/** Clean tables are cut to this many rows before errors are injected. */
export const INJECTED_ROWS = 600;

/** A pair with real errors, or a clean table with the types of error to inject into it. */
export type SuiteEntry = { name: string; domain: string } & (
  | { pair: Pair; repairs?: Map<string, Repair> }
  | { clean: NamedTable; types: readonly ErrorType[] }
);

export interface Suite {
  name: string;
  entries: SuiteEntry[];
}

async function loadEntry(entry: CatalogueEntry, dataDir?: string): Promise<SuiteEntry> {
  const { name, domain, dirty } = entry;
  if (dirty) {
    const [before, after] = await benchmarkSources({ ...entry, dirty }, dataDir);
    return { name, domain, pair: readPair(name, tableUnderRepair(before), after) };
  }
  const clean = tableUnderRepair(await pinnedSource(entry.clean, dataDir), {
    limit: INJECTED_ROWS,
  });
  return { name, domain, clean: inRows(clean), types: ERROR_TYPES };
}

export async function builtInSuite(
  name: string,
  catalogue: readonly CatalogueEntry[],
  dataDir?: string,
): Promise<Suite> {
  const entries: SuiteEntry[] = [];
  for (const entry of catalogue) entries.push(await loadEntry(entry, dataDir));
  return { name, entries };
}
