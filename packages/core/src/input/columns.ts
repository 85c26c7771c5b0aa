import { InputError } from "../errors.ts";
import { firstFew, quoted } from "../text.ts";

interface Columns {
  name: string;
  columns: readonly string[];
}

/** What `Left ID`, `left-id` and R's `left.id` have in common with `left_id`. */
export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[\s_.-]+/g, "");
}

/** The position of a column, whatever its case and spacing, or undefined. */
export function findColumn({ name, columns }: Columns, wanted: string): number | undefined {
  const key = columnKey(wanted);
  const alike = [...columns.keys()].filter((index) => columnKey(columns[index]) === key);
  const exact = alike.filter((index) => columns[index] === wanted);
  const found = exact.length > 0 ? exact : alike;
  if (found.length > 1) {
    throw new InputError(
      `${name}: columns ${found.map((index) => index + 1).join(" and ")} are both named ${quoted(wanted)}`,
      "Rename or remove the one that should not be read.",
    );
  }
  return found[0];
}

/** The positions of columns that must be there. All missing names are reported together. */
export function requireColumns(table: Columns, wanted: readonly string[], hint = ""): number[] {
  const missing = wanted.filter((column) => findColumn(table, column) === undefined);
  if (missing.length > 0) {
    throw new InputError(
      `${table.name} has no column ${missing.map(quoted).join(" or ")}`,
      `Its columns are ${firstFew(table.columns.map(quoted), 12)}. ${hint}`.trim(),
    );
  }
  return wanted.map((column) => findColumn(table, column) as number);
}
