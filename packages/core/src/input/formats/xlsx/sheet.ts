import { InputError } from "../../../errors.ts";
import {
  chooseHeader,
  confirmHeader,
  HEAD_ROWS,
  type HeadRow,
  isBlank,
  namesIn,
} from "../../header-row.ts";
import { openRows } from "../../rows.ts";
import type { OpenTable, TableOptions } from "../../types.ts";

/** The first row with several cells. Those above it may be a title. */
export const findTableTop = (grid: (string[] | undefined)[]): number =>
  grid.findIndex((cells = []) => cells.filter(Boolean).length > 1);

/** As pandas writes grouped columns: the names repeat or lack, and the next row completes them. */
function refuseStackedHeader(
  name: string,
  head: HeadRow[],
  index: number,
  { verbatim }: TableOptions,
): void {
  const [header, next] = head.slice(index);
  if (!next) return;
  const names = namesIn(header);
  const below = next.cells.slice(0, names.length);
  const areDistinct = (texts: string[]) => new Set(texts).size === texts.length;
  // A reader that picks its columns lets the others share a name, so it needs a further sign.
  const spansRows = names.some((text, at) => text !== "" && text === below[at]);
  const isGrouped = (verbatim || spansRows) && names.some((text, at) => text === names[at - 1]);
  const fillsGaps = index > 0 && names.every((text, at) => (text === "") !== (below[at] === ""));
  const isWords = !below.some((text) => /^-?[\d.]+$/.test(text) && !/^(?:19|20)\d\d$/.test(text));
  const completes = areDistinct(names.map((text, at) => `${text}\0${below[at]}`));
  if (!(isGrouped || fillsGaps) || !isWords || !completes) return;
  throw new InputError(
    `${name}: the header seems to take more than one row (${header.line} and ${next.line})`,
    "Give each column one name, in one row with no merged cells.",
  );
}

/** Finds the table in a sheet's cells, below any title and to the right of any empty margin. */
export function openSheet(name: string, grid: string[][], options: TableOptions): OpenTable {
  const top = Math.max(0, findTableTop(grid));
  const margin = grid[0]?.findIndex((_, column) =>
    grid.some((cells, row) => row >= top && cells[column] !== ""),
  );
  const lastColumn = grid[top]?.findLastIndex(Boolean);
  const head: HeadRow[] = [];
  for (let row = 0; row < grid.length && head.length < HEAD_ROWS; row++) {
    if (isBlank(grid[row])) continue;
    const cells = grid[row].slice(margin);
    const first = grid[row].findIndex(Boolean);
    // A title may stand in the margin or over the middle, and is looked for in the first column.
    if (row < top && first < lastColumn) cells.fill("")[0] = grid[row][first];
    head.push({ cells, line: row + 1 });
  }
  if (head.length === 0)
    throw new InputError(`${name} is empty`, {
      text: "Choose a sheet with --sheet.",
      options: ["sheet"],
    });
  const choice = chooseHeader(head, options.known ?? []);
  const header = head[choice.index];
  refuseStackedHeader(name, head, choice.index, options);
  if (!options.hasPreamble?.(header.cells)) confirmHeader(name, head, choice);
  const columns = namesIn(header);

  const lineAt = (index: number) => header.line + 1 + index;
  const cellsAt = (index: number) => {
    const cells = grid[header.line + index].slice(margin);
    if (isBlank(cells.splice(columns.length))) return cells;
    throw new InputError(
      `${name}, row ${lineAt(index)}: a cell lies to the right of the header's last column`,
      "Name its column, or clear it.",
    );
  };
  const rows = { count: grid.length - header.line, cellsAt, lineAt };
  return openRows({ name, columns, rowUnit: "row" }, rows, options);
}
