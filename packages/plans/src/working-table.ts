import { indices } from "@evalkit/core";
import type { Place } from "./causes.ts";
import type { Cell, CellTable } from "./types.ts";

/** A table that a plan is changing. It shares each row with its input until that row is changed. */
export class WorkingTable implements CellTable {
  columns: string[];
  rows: Cell[][];
  /** Where each of `rows` is in the input. */
  origins: Int32Array;
  /** Is told of each cell that is set, and each row and column that is dropped. */
  onEdit: ((place: Place) => void) | undefined;
  readonly #inputRows: Cell[][];
  #positions: Map<string, number> | undefined;

  constructor({ columns, rows }: CellTable) {
    this.columns = columns.slice();
    this.rows = rows.slice();
    this.origins = indices(rows.length);
    this.#inputRows = rows;
  }

  positionOf(column: string): number | undefined {
    this.#positions ??= new Map(this.columns.map((name, at) => [name, at]));
    return this.#positions.get(column);
  }

  setCell(row: number, column: number, cell: Cell): void {
    if (this.rows[row] === this.#inputRows[this.origins[row]]) {
      this.rows[row] = this.rows[row].slice();
    }
    this.rows[row][column] = cell;
    this.onEdit?.({ row: this.origins[row], column: this.columns[column] });
  }

  /** Gives how many rows were dropped. */
  keepRowsWhere(keeps: (row: Cell[]) => boolean): number {
    const isKept = this.rows.map(keeps);
    this.origins = this.origins.filter((origin, row) => {
      if (!isKept[row]) this.onEdit?.({ row: origin });
      return isKept[row];
    });
    this.rows = this.rows.filter((_, row) => isKept[row]);
    return isKept.length - this.rows.length;
  }

  /** Gives how many columns were dropped. */
  keepColumnsWhere(keeps: (column: string, at: number) => boolean): number {
    const { columns } = this;
    const kept: number[] = [];
    for (const [at, column] of columns.entries()) {
      if (keeps(column, at)) kept.push(at);
      else this.onEdit?.({ column });
    }
    if (kept.length === columns.length) return 0;
    this.columns = kept.map((at) => columns[at]);
    this.rows = this.rows.map((row) => kept.map((at) => row[at]));
    this.#positions = undefined;
    return columns.length - kept.length;
  }
}
