import type { LogEntry } from "./log.ts";
import type { Context } from "./types.ts";
import type { Rewritten } from "./values/evidence.ts";
import type { WorkingTable } from "./working-table.ts";

/** All that the schema, the executor and the manual know of an operation, as a plan writes it. */
export interface Definition<Operation extends { op: string }> {
  name: Operation["op"];
  /** Its row in the manual, as Markdown. */
  description: string;
  /** The JSON Schema of each option. */
  options?: { [Option in Exclude<keyof Operation, "op">]?: object };
  required?: string[];
}

export interface ColumnDefinition<Operation extends { op: string }> extends Definition<Operation> {
  /** It respells a value without changing what it says. */
  formatOnly?: boolean;
  isPii?: boolean;
  /** What becomes of each of a column's distinct values. */
  rewrite(values: string[], operation: Operation, context: Context): Rewritten[];
}

export interface TableDefinition<Operation extends { op: string }> extends Definition<Operation> {
  unit: LogEntry["unit"];
  /** The columns without which it would not do its work. */
  neededColumns?(operation: Operation): string[];
  /** Changes the table in place, and gives how many of `unit` it changed or dropped. */
  run(table: WorkingTable, operation: Operation): number;
}
