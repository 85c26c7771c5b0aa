import { type ItemTable, type Scalar, streamedItemTable } from "@evalkit/core";
import type { Verdicts } from "./judge.ts";
import { OUTCOMES, type Outcome } from "./outcome.ts";
import { type Pair, rowNumber } from "./pair.ts";
import { NO_ROW } from "./records.ts";
import type { Version } from "./version.ts";

export const CELL_COLUMNS = ["outcome", "dirty", "repaired", "clean", "row", "column"];

export const CELL_LAYOUT = { kind: "outcome", versions: ["dirty", "repaired", "clean"] };

const COLUMNS = ["item", ...CELL_COLUMNS, "score"];

/** A judged cell, under `CELL_COLUMNS`. */
export function cellRow(pair: Pair, repaired: Version, outcome: Outcome, cell: number): Scalar[] {
  const [row, at] = [Math.floor(cell / pair.columns.length), cell % pair.columns.length];
  const values = [pair.dirty, repaired, pair.clean].map((rows) =>
    rows.has(row) ? rows.cell(row, at) : NO_ROW,
  );
  return [outcome, ...values, rowNumber(pair, row), pair.columns[at]];
}

/** Every changed or missed cell. */
export function cellItems(pair: Pair, repaired: Version, verdicts: Verdicts): ItemTable {
  function* worst(limit?: number): Generator<Scalar[]> {
    for (const [outcome, cells] of verdicts) {
      for (const cell of cells.slice(0, limit)) {
        const values = cellRow(pair, repaired, outcome, cell);
        const [row, column] = values.slice(-2);
        yield [`${column} in row ${row}`, ...values, OUTCOMES[outcome].score];
      }
    }
  }
  return streamedItemTable(
    {
      name: "items",
      title: "Changed and missed cells",
      columns: COLUMNS,
      layout: { ...CELL_LAYOUT, first: ["item", "outcome", ...CELL_LAYOUT.versions] },
    },
    Array.from(verdicts, ([outcome, cells]) => [outcome, cells.length]),
    worst,
  );
}
