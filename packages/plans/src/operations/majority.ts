import { frequencies, groupBy } from "@evalkit/core";
import { cellText, isEmptyCell } from "../cells.ts";
import type { TableDefinition } from "../definition.ts";
import type { Cell } from "../types.ts";
import type { WorkingTable } from "../working-table.ts";

interface Vote {
  op: "resolve_by_majority";
  key_column: string;
  columns?: string[];
  min_share?: number;
  fill_empty?: boolean;
  /** For the list of changes. */
  confidence?: number;
}

function winner(cells: Cell[], minShare: number): Cell | undefined {
  const filled = cells.filter((cell) => !isEmptyCell(cell));
  const [first, second] = [...frequencies(filled)].sort((a, b) => b[1] - a[1]);
  if (!first || first[1] === second?.[1]) return undefined;
  return first[1] / filled.length > minShare ? first[0] : undefined;
}

function holdVote(table: WorkingTable, vote: Vote): number {
  const { columns, rows } = table;
  const key = columns.indexOf(vote.key_column);
  if (key < 0) return 0;
  const chosen = new Set(vote.columns ?? columns);
  const voting = [...columns.keys()].filter((at) => at !== key && chosen.has(columns[at]));
  let changed = 0;
  for (const [name, group] of groupBy(rows.keys(), (row) => cellText(rows[row][key]))) {
    if (name.trim() === "") continue;
    for (const at of voting) {
      const cells = group.map((row) => rows[row][at]);
      if (cells.every((cell) => cell === cells[0])) continue;
      const value = winner(cells, vote.min_share ?? 0.5);
      if (value === undefined) continue;
      for (const row of group) {
        const cell = rows[row][at];
        if (cell === value || (isEmptyCell(cell) && !vote.fill_empty)) continue;
        table.setCell(row, at, value);
        changed++;
      }
    }
  }
  return changed;
}

export const resolveByMajority: TableDefinition<Vote> = {
  name: "resolve_by_majority",
  description:
    "Among rows that share a non-empty `key_column`, each of `columns` (default: all others) takes its commonest value, if that is not tied and has more than `min_share` (0.5) of the non-empty cells. Empty cells are filled only with `fill_empty`",
  options: {
    key_column: { type: "string" },
    columns: { type: "array", items: { type: "string" } },
    min_share: { type: "number", minimum: 0, maximum: 1 },
    fill_empty: { type: "boolean" },
  },
  required: ["key_column"],
  unit: "cell",
  neededColumns: ({ key_column, columns = [] }) => [key_column, ...columns],
  run: holdVote,
};
