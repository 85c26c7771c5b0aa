import { captionOf, type Grid } from "../grid.ts";
import { type Cell, dataTable } from "./data-table.ts";
import { type Html, html } from "./markup.ts";

const TONES = new Map([
  ["passed", "better"],
  ["better", "better"],
  ["FAILED", "worse"],
  ["ERROR", "worse"],
  ["worse", "worse"],
]);

/** A summary's table on a page. `redrawn` may give a row other cells, such as a link. */
export function gridTable(
  grid: Grid,
  redrawn = (cells: Cell[], _row: number) => cells,
  open = true,
): Html {
  const toned = (cell: string) =>
    TONES.has(cell) ? html`<strong class="${TONES.get(cell)}">${cell}</strong>` : cell;
  const rows = grid.rows.map(([name, ...rest], row) => redrawn([name, ...rest.map(toned)], row));
  return dataTable({ title: captionOf(grid) ?? "", columns: grid.header, rows, open });
}

export const gridTables = (grids: Grid[]): Html[] => grids.map((grid) => gridTable(grid));
