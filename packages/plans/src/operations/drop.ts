import { isBlank } from "../cells.ts";
import type { TableDefinition } from "../definition.ts";

export const dropEmptyRows: TableDefinition<{ op: "drop_empty_rows" }> = {
  name: "drop_empty_rows",
  description: "Drops rows that hold nothing but whitespace",
  unit: "row",
  run: (table) => table.keepRowsWhere((row) => !row.every(isBlank)),
};

export const dropExactDuplicates: TableDefinition<{ op: "drop_exact_duplicates" }> = {
  name: "drop_exact_duplicates",
  description: "Keeps the first of rows with the same text",
  unit: "row",
  run(table) {
    const seen = new Set<string>();
    // No file may hold a NUL, so it can stand between cells.
    return table.keepRowsWhere((row) => {
      const text = row.join("\0");
      const isFirst = !seen.has(text);
      seen.add(text);
      return isFirst;
    });
  },
};

export const dropEmptyColumns: TableDefinition<{ op: "drop_empty_columns"; columns?: string[] }> = {
  name: "drop_empty_columns",
  description: "Drops those of `columns` (default: all) that hold nothing but whitespace",
  options: { columns: { type: "array", items: { type: "string" } } },
  unit: "column",
  run(table, operation) {
    const { columns, rows } = table;
    const named = new Set(operation.columns ?? columns);
    // A named column that holds data stays: a plan may be run on another table than it was made for.
    return table.keepColumnsWhere(
      (column, at) =>
        !(named.has(column) && rows.length > 0 && rows.every((row) => isBlank(row[at]))),
    );
  },
};
