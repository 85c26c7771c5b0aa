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
  // Not a Buffer, whose slice() would share the memory that a thread is to get a copy of.
  const body = new Uint8Array(file.buffer, file.byteOffset, file.length).subarray(layout.bodyStart);
  const lineAfter = (offset: number) => bufferOf(body).indexOf("\n", offset) + 1 || body.length;
  const cut = (part: number) => part && lineAfter(Math.floor((part * body.length) / count));
  return Array.from({ length: count }, (_, part) => ({
    bytes: body.subarray(cut(part), cut(part + 1)),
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
