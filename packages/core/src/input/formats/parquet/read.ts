import { type FileMetaData, parquetMetadata, parquetScan, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { InputError } from "../../../errors.ts";
import { tooLargeUnpacked, unpackedLimit } from "../../../limits.ts";
import { quoted } from "../../../text.ts";
import { openRows } from "../../rows.ts";
import { refusePastLimits, sizeOf } from "../../table-size.ts";
import type { SourceOptions, TableOpener } from "../../types.ts";
import { cellWriter } from "./cells.ts";
import { declaredFields } from "./declared.ts";
import { asPandasExports, type Column } from "./pandas.ts";
import { ISO_PARSERS, UnknownType, withRawValues } from "./scalars.ts";

function unpackedSize({ row_groups }: FileMetaData): number {
  const chunks = row_groups.flatMap(({ columns }) => columns);
  return chunks.reduce((sum, { meta_data }) => sum + Number(meta_data?.total_uncompressed_size), 0);
}

/** Names the column whose type or value cannot be read. */
function refuseColumn(name: string, column: string, error: unknown): never {
  if (!(error instanceof UnknownType)) throw error;
  throw new InputError(
    `${name}: column ${quoted(column)} has a type that evalkit cannot read: ${error.message}`,
    "Convert the column to text, or leave it out.",
  );
}

function forColumn<T>(name: string, column: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    return refuseColumn(name, column, error);
  }
}

export async function readParquet(
  name: string,
  bytes: Buffer,
  { maxBytes }: SourceOptions,
): Promise<TableOpener> {
  const metadata = parquetMetadata(bytes);
  const nodes = parquetSchema(metadata).children;
  const count = Number(metadata.num_rows);
  const limit = unpackedLimit(maxBytes);
  refusePastLimits(name, sizeOf(count, nodes.length));
  if (unpackedSize(metadata) > limit) throw tooLargeUnpacked(name, limit);

  const declared = declaredFields(metadata);
  const writers = nodes.map((node) =>
    forColumn(name, node.element.name, () => cellWriter(node, declared.get(node.element.name))),
  );
  const scan = await parquetScan({
    file: {
      byteLength: bytes.length,
      slice: (start, end) => new Uint8Array(bytes.subarray(start, end)).buffer,
    },
    metadata: withRawValues(metadata),
    compressors,
    parsers: ISO_PARSERS,
    utf8: false,
  });
  const stored: Column[] = [];
  for (const [index, { element: field }] of nodes.entries()) {
    const values = new Array<unknown>(count);
    let filled = 0;
    for (const range of scan.ranges) {
      const read = await scan
        .readColumn({ ...range, column: field.name })
        .catch((error) => refuseColumn(name, field.name, error));
      for (let at = 0; at < read.length; at++) values[filled++] = read[at];
    }
    if (filled !== count) throw new Error("a column's length is not the table's");
    const write = writers[index];
    stored.push({ field, cellAt: (row) => forColumn(name, field.name, () => write(values[row])) });
  }

  const columns = asPandasExports(stored, metadata);
  const names = columns.map(({ field }) => field.name);
  const rows = { count, cellsAt: (row: number) => columns.map(({ cellAt }) => cellAt(row)) };
  return (options) => openRows({ name, columns: names, rowUnit: "row" }, rows, options);
}
