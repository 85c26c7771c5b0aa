import {
  columnsHint,
  finderFor,
  firstFew,
  type Header,
  InputError,
  isRecord,
  quoted,
} from "@evalkit/core";
import { type Plan, TABLE_OPERATIONS } from "./plan.ts";

/** The keys under which a plan names columns, or holds things that do. */
const NAMING_KEYS = new Set(["table_operations", "columns", "name", "key_column"]);

/** A plan, valid or not, with its columns under other names. Undefined keeps a name. */
export function renameColumns<T>(plan: T, rename: (column: string) => string | undefined): T {
  if (typeof plan === "string") return (rename(plan) ?? plan) as T;
  if (Array.isArray(plan)) return plan.map((part) => renameColumns(part, rename)) as T;
  if (!isRecord(plan)) return plan;
  const entries = Object.entries(plan).map(([key, part]) => [
    key,
    NAMING_KEYS.has(key) ? renameColumns(part, rename) : part,
  ]);
  return Object.fromEntries(entries);
}

/** The columns that a plan would rewrite or vote on, but that are not among `columns`. */
export function absentColumns(plan: Plan, columns: readonly string[]): string[] {
  const needed = plan.table_operations.flatMap(
    (operation) => TABLE_OPERATIONS[operation.op].neededColumns?.(operation) ?? [],
  );
  const rewritten = plan.columns.flatMap(({ name, operations }) =>
    operations.length > 0 ? name : [],
  );
  const present = new Set(columns);
  return [...new Set([...needed, ...rewritten])].filter((name) => !present.has(name));
}

/**
 * A user's plan, with its columns spelled as the table's header spells them. Skipping a column
 * that is absent would pass its errors, or its personal data, for cleaned.
 */
export function fitPlan(plan: Plan, { name, columns }: Header): Plan {
  const find = finderFor(columns);
  const fitted = renameColumns(plan, (column) => columns[find(column) ?? -1]);
  const absent = absentColumns(fitted, columns);
  if (absent.length === 0) return fitted;
  throw new InputError(
    `the plan names ${firstFew(absent.map(quoted))}, but ${name} has no such column`,
    columnsHint(columns),
  );
}
