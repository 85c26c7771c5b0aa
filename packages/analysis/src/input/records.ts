import { InputError, isRecord, type OpenTable } from "@evalkit/core";

/** Rows that are already in memory, an object each, and the name that messages give them. */
export interface Records {
  name: string;
  records: readonly object[];
}

/** They are read as a file's cells are, so that one set of checks serves both. */
export function openRecords({ name, records }: Records): OpenTable {
  const keys = new Set<string>();
  for (const [index, record] of records.entries()) {
    if (!isRecord(record)) {
      throw new InputError(
        `${name}, record ${index + 1}: expected an object with a key for each column`,
      );
    }
    for (const key in record) keys.add(key);
  }
  if (keys.size === 0) throw new InputError(`${name} is empty`);
  const columns = [...keys];
  return {
    name,
    columns,
    rowUnit: "record",
    scan(visit) {
      for (const [index, record] of (records as Record<string, unknown>[]).entries()) {
        visit(
          columns.map((column) => String(record[column] ?? "")),
          index + 1,
        );
      }
    },
  };
}
