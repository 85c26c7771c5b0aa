import { groupBy } from "@evalkit/core";
import { type CellTable, cellText, isBlank, type TableOperation } from "@evalkit/plans";

export interface RedundantRows {
  /** How many rows hold nothing. */
  empty: number;
  /** The other rows that equal an earlier one, in order. */
  repeats: number[];
}

export function redundantRows({ columns, rows }: CellTable): RedundantRows {
  const filled = [...rows.keys()].filter((row) => !rows[row].every(isBlank));
  // Splitting groups a column at a time ends early, as soon as every row stands alone.
  let groups = [filled];
  for (let column = 0; column < columns.length; column++) {
    groups = groups
      .flatMap((group) => [...groupBy(group, (row) => cellText(rows[row][column])).values()])
      .filter((group) => group.length > 1);
  }
  const repeats = groups.flatMap((group) => group.slice(1)).sort((a, b) => a - b);
  return { empty: rows.length - filled.length, repeats };
}

/** Drops the empty rows and empty columns that a table has, and its duplicates if asked to. */
export function structuralOperations(table: CellTable, dropsDuplicates: boolean): TableOperation[] {
  const { rows } = table;
  if (rows.length === 0) return [];
  const columns = table.columns.filter((_, at) => rows.every((row) => isBlank(row[at])));
  const operations: TableOperation[] = [];
  if (rows.some((row) => row.every(isBlank))) operations.push({ op: "drop_empty_rows" });
  if (columns.length > 0) operations.push({ op: "drop_empty_columns", columns });
  if (dropsDuplicates) operations.push({ op: "drop_exact_duplicates" });
  return operations;
}
