import { bufferOf, type CsvLayout, InputError, scanCsvRows } from "@evalkit/core";
import { type Field, type FieldData, readFields } from "./fields.ts";

/** A run of a CSV file's lines. Its line numbers are not known. */
export interface Part {
  bytes: Uint8Array;
  layout: CsvLayout;
  fields: Field[];
}

/** Cuts a file's rows at line ends. A cut inside a quoted cell makes the part before it faulty. */
export function partsOf(
  file: Uint8Array,
  layout: CsvLayout,
  fields: Field[],
  count: number,
): Part[] {
  const body = bufferOf(file).subarray(layout.bodyStart);
  const cut = (part: number) =>
    part === 0
      ? 0
      : body.indexOf("\n", Math.floor((part * body.length) / count)) + 1 || body.length;
  return Array.from({ length: count }, (_, part) => ({
    // A view would be sent to its thread along with the whole file behind it.
    bytes: count === 1 ? body : new Uint8Array(body.subarray(cut(part), cut(part + 1))),
    layout,
    fields,
  }));
}

/** Undefined for a faulty part. Only reading the file from its start can tell where and why. */
export function readPart({ bytes, layout, fields }: Part): FieldData[] | undefined {
  try {
    const header = { ...layout, rowUnit: "line" as const, csv: layout };
    return readFields(header, fields, (visit) => scanCsvRows(bytes, layout, visit));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
