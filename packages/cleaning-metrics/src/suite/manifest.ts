import { basename, dirname, isAbsolute, join, parse } from "node:path";
import {
  columnKey,
  finderFor,
  firstFew,
  groupBy,
  InputError,
  listRows,
  quoted,
  readSource,
  readTable,
  requireColumns,
  type SourceOptions,
} from "@evalkit/core";
import { ERROR_TYPES, type ErrorType } from "@evalkit/corpora/inject";
import { labelledPart, type PairOptions, readPair } from "../repair/pair.ts";
import { inRows, tableUnderRepair } from "../repair/read.ts";
import { labelledRepair, type Repair, readRepaired } from "../repair/repaired.ts";
import { INJECTED_ROWS, type Suite, type SuiteEntry } from "./suite.ts";

const DATASET_FIELDS = ["clean", "dirty", "key", "name", "domain", "types"] as const;
const FIELDS = [...DATASET_FIELDS, "system", "repaired"] as const;
const SHAPE = `A manifest is a table with a row for each dataset and system, and the columns ${FIELDS.join(", ")}. Only clean is required. Free text may go in notes.`;

type Listing = Record<(typeof FIELDS)[number] | "place", string>;

type SuiteOptions = SourceOptions & Pick<PairOptions, "key" | "missingRows">;

async function readListings(path: string, options: SourceOptions): Promise<Listing[]> {
  const table = readTable(await readSource(path, options), { known: FIELDS });
  requireColumns(table, ["clean"], SHAPE);
  // A misspelled "dirty" would silently turn a real pair into a table to inject errors into.
  const allowed = new Set(["", "unnamed:0", "notes", "dataset", ...FIELDS]);
  const unknown = table.columns.filter((column) => !allowed.has(columnKey(column)));
  if (unknown.length > 0) {
    throw new InputError(`${table.name}: unknown column ${firstFew(unknown.map(quoted))}`, SHAPE);
  }
  if (table.rows.length === 0) throw new InputError(`${table.name} lists no dataset`, SHAPE);
  // The manifest of analyze-results calls the name "dataset".
  return listRows(table, [...FIELDS, "dataset"]).map((row) => ({
    ...row,
    name: row.name || row.dataset,
  }));
}

function typesOf({ types, dirty }: Listing): readonly ErrorType[] {
  const words = types.toLowerCase().match(/[^\s|,;"[\]]+/g);
  if (!words) return ERROR_TYPES;
  if (dirty) throw new InputError("types is for injected errors, but this row has a dirty file");
  const unknown = words.find((word) => !ERROR_TYPES.some((type) => type === word));
  if (unknown) {
    throw new InputError(`types holds ${quoted(unknown)}, expected ${ERROR_TYPES.join(", ")}`);
  }
  return ERROR_TYPES.filter((type) => words.includes(type));
}

/** One column's name, a JSON list, or several names with `|`, `;` or `,` between them. */
function keyIn({ key }: Listing, columns: string[]): string[] | undefined {
  if (finderFor(columns)(key) !== undefined) return key ? [key] : undefined;
  return key.match(/[^\s|,;"[\]][^|,;"[\]]*/g)?.map((name) => name.trim());
}

const nameDataset = ({ name, clean }: Listing): string => name || parse(clean).name;

/** `listings` are one dataset's, a row for each system. */
async function loadEntry(
  listings: Listing[],
  folder: string,
  options: SuiteOptions,
): Promise<SuiteEntry> {
  const [listing] = listings;
  const { clean, dirty, repaired } = listing;
  const read = (path: string) => readSource(isAbsolute(path) ? path : join(folder, path), options);
  if (!clean) throw new InputError("clean is blank, expected a file");
  const name = nameDataset(listing);
  const domain = listing.domain || name;
  const types = typesOf(listing);
  if (!dirty) {
    if (repaired) throw new InputError("repaired needs the dirty file that it was made from");
    const table = tableUnderRepair(await read(clean), { limit: INJECTED_ROWS });
    return { name, domain, clean: inRows(table), types };
  }
  const before = tableUnderRepair(await read(dirty));
  const key = keyIn(listing, before.columns) ?? options.key;
  const pair = readPair(name, before, await read(clean), { key, missingRows: options.missingRows });
  const repairs = new Map<string, Repair>();
  for (const { system, repaired: file } of repaired ? listings : [])
    repairs.set(
      system,
      labelledRepair(pair, readRepaired(pair, await read(file), { wholeDirty: before })),
    );
  return { name, domain, pair: labelledPart(pair), repairs };
}

function assertOneDataset([first, ...others]: Listing[]): void {
  const systems = new Set([first.system]);
  for (const other of others) {
    const differing = DATASET_FIELDS.find((field) => other[field] !== first[field]);
    const isRepeated = systems.has(other.system);
    systems.add(other.system);
    if (!differing && !isRepeated) continue;
    throw new InputError(
      `${other.place}: a second dataset is named ${quoted(nameDataset(first))}${differing ? `, with another ${differing}` : ""}`,
      "Give each its own in a name column. One dataset's rows differ only in system and repaired.",
    );
  }
}

/** A mean over some of the datasets would pass for the whole suite's. */
function refuseGaps(listings: Listing[], datasets: Listing[][]): void {
  const hint =
    "Name a repaired file for every dataset and system. Where a tool changed nothing, name the dirty one.";
  const systems = [...new Set(listings.map(({ system }) => system))];
  const isNamed = systems.some(Boolean);
  const hasRepairs = isNamed || listings.some(({ repaired }) => repaired);
  for (const { place, system, repaired } of listings) {
    if (isNamed && !system) throw new InputError(`${place}: system is blank, expected a name`);
    if (hasRepairs && !repaired) throw new InputError(`${place}: repaired is blank`, hint);
  }
  for (const own of datasets) {
    const lacking = systems.find((name) => !own.some(({ system }) => system === name));
    if (lacking === undefined) continue;
    throw new InputError(
      `${own[0].place}: ${quoted(nameDataset(own[0]))} has no row for ${quoted(lacking)}`,
      hint,
    );
  }
}

/** A user's own suite. Its paths are relative to the manifest. */
export async function readSuite(path: string, options: SuiteOptions = {}): Promise<Suite> {
  const listings = await readListings(path, options);
  const datasets = [...groupBy(listings, nameDataset).values()];
  for (const own of datasets) assertOneDataset(own);
  refuseGaps(listings, datasets);
  const entries: SuiteEntry[] = [];
  for (const own of datasets) {
    try {
      entries.push(await loadEntry(own, dirname(path), options));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${own[0].place}: ${error.message}`, error.hint);
    }
  }
  return { name: basename(path), entries };
}
