import { existsSync, realpathSync } from "node:fs";
import { extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import {
  fileError,
  InputError,
  isRecord,
  listRows,
  parseJson,
  quoted,
  readSource,
  readTable,
  requireColumns,
  type SourceOptions,
  textOf,
} from "@evalkit/core";
import LANGUAGES from "./languages.json";

/** What an id in a file of scores names. Pairs name files directly. */
export type IdKind = "file" | "query" | "document";

export interface DatasetFile {
  id: string;
  /** As `files.csv` gives it, relative to the folder. */
  listedPath: string;
  /** Where to read it: inside the folder, with links resolved. */
  path: string;
  language: string;
}

/** A dataset in Matheel's normalized layout. */
export interface DatasetFolder {
  /** The file that an id stands for. An id that the dataset lacks is an `InputError`. */
  file(kind: IdKind, id: string): DatasetFile;
  text(file: DatasetFile): Promise<string>;
}

interface Entry {
  value: string;
  language: string;
  place: string;
}

const MANIFESTS = {
  file: { name: "files.csv", columns: ["file_id", "file_path"] },
  query: { name: "queries.csv", columns: ["query_id", "file_id"] },
  document: { name: "corpus.csv", columns: ["document_id", "file_id"] },
};

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

function within(folder: string, listedPath: string, place: string): string {
  const root = realPath(folder);
  const leaves = (path: string) =>
    isAbsolute(relative(root, path)) || relative(root, path).split(sep)[0] === "..";
  const path = resolve(root, listedPath.replaceAll("\\", "/"));
  const real = leaves(path) ? path : realPath(path);
  if (!leaves(real)) return real;
  throw new InputError(
    `${place}: ${quoted(listedPath)} leads out of the dataset folder`,
    "Copy the file into the folder, and list it by a relative path.",
  );
}

async function readManifest(
  path: string,
  columns: string[],
  options: SourceOptions,
): Promise<Map<string, Entry>> {
  const table = readTable(await readSource(path, options), { known: columns });
  requireColumns(table, columns);
  const [key, value] = columns;
  const entries = new Map<string, Entry>();
  for (const { [key]: id, [value]: cell, language, place } of listRows(table, [
    key,
    value,
    "language",
  ])) {
    if (entries.has(id)) throw new InputError(`${place}: ${key} ${quoted(id)} is listed twice`);
    entries.set(id, { value: cell, language, place });
  }
  return entries;
}

async function soleLanguage(path: string, options: SourceOptions): Promise<string | undefined> {
  const metadata = parseJson(textOf(await readSource(path, options)), path);
  const languages = isRecord(metadata) ? [metadata.languages ?? metadata.language].flat() : [];
  return languages.length === 1 && typeof languages[0] === "string" ? languages[0] : undefined;
}

export async function readDataset(
  folder: string,
  { encoding }: SourceOptions = {},
): Promise<DatasetFolder> {
  const has = (name: string) => existsSync(join(folder, name));
  const checked = (name: string) => within(folder, name, folder) && join(folder, name);
  const manifests = new Map<string, Map<string, Entry>>();
  for (const [kind, { name, columns }] of Object.entries(MANIFESTS)) {
    if (kind === "file" || has(name))
      manifests.set(kind, await readManifest(checked(name), columns, { encoding }));
  }
  const fallback = has("metadata.json")
    ? await soleLanguage(checked("metadata.json"), { encoding })
    : undefined;

  function file(kind: IdKind, id: string): DatasetFile {
    const entry = manifests.get(kind)?.get(id);
    if (!entry) {
      throw new InputError(
        `${kind} ${quoted(id)} is not in ${join(folder, MANIFESTS[kind].name)}`,
        "--dataset must be the dataset that was scored.",
      );
    }
    const { value, language, place } = entry;
    if (value === "") throw new InputError(`${place}: ${MANIFESTS[kind].columns[1]} is blank`);
    if (kind !== "file") return file("file", value);
    const bySuffix = (LANGUAGES as Record<string, string>)[extname(value).toLowerCase()];
    return {
      id,
      listedPath: value,
      path: within(folder, value, place),
      language: (language || bySuffix || fallback || "unknown").toLowerCase(),
    };
  }
  return { file, text: async ({ path }) => textOf(await readSource(path, { encoding })) };
}
