import { InputError, withCommas } from "@evalkit/core";
import type { Crew } from "../threads/crew.ts";
import { type FieldData, joinParts, readFields } from "./fields.ts";
import type { Opened, Plan } from "./open.ts";
import { partsOf } from "./part.ts";
import { type Rows, rowsOf } from "./rows.ts";

export interface RowLimit {
  rows: number;
  /** What to do with a larger file. */
  hint: string;
}

export interface Reading extends Opened {
  plan: Plan;
}

// A thread takes about as long to start as this much takes to read.
const BYTES_PER_THREAD = 2 ** 20;

export function readRows({ table, plan }: Reading, limit?: RowLimit): Rows {
  const fields = [...plan.values()];
  let rows = 0;
  const whole = readFields(table, fields, (visit) =>
    table.scan((cells, line) => {
      if (limit && ++rows > limit.rows) {
        throw new InputError(
          `${table.name} has more rows than the limit of ${withCommas(limit.rows)}`,
          limit.hint,
        );
      }
      visit(cells, line);
    }),
  );
  return rowsOf(table, plan, joinParts(table, fields, [whole]));
}

/** Undefined if anything is amiss in the parts, or between them. */
function rowsFromParts(
  { table, plan }: Reading,
  parts: (FieldData[] | undefined)[],
): Rows | undefined {
  if (parts.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
  try {
    return rowsOf(table, plan, joinParts(table, [...plan.values()], parts));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Reads large CSV files in parts, on several threads. Rows and errors are those of `readRows`. */
export async function readAll(readings: Reading[], crew: Crew, limit?: RowLimit): Promise<Rows[]> {
  const bytes = readings.reduce(
    (sum, { source, table }) => sum + (source && table.csv ? source.bytes.length : 0),
    0,
  );
  const members = Math.min(crew.size, Math.floor(bytes / BYTES_PER_THREAD));
  if (members < 2 || limit) return readings.map((reading) => readRows(reading, limit));

  const count = members % readings.length === 0 ? members / readings.length : members;
  const jobs = readings.map(({ source, table, plan }) =>
    source && table.csv ? partsOf(source.bytes, table.csv, [...plan.values()], count) : [],
  );
  const parts = await crew.map("readPart", jobs.flat(), members);
  return readings.map(
    (reading, file) =>
      rowsFromParts(reading, parts.splice(0, jobs[file].length)) ?? readRows(reading),
  );
}
