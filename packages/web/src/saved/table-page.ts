import { kindColumnOf, printable, unguarded } from "@evalkit/core";
import { rowMatcher, sortRows } from "@evalkit/report";
import { dataTable } from "@evalkit/report/html";
import { PAGE_ROWS, type TablePage } from "../protocol.ts";
import type { Reply } from "../tab.ts";
import type { Upload } from "../upload.ts";
import { findTable, type SavedTable } from "./tables.ts";

/** A page of the rows that were asked for, and how many such rows there are. */
function findRows({ file, layout, columns }: SavedTable, upload: Upload) {
  const [filter = "", kind, order] = ["filter", "kind", "order"].map((field) => upload.text(field));
  const start = (Number(upload.text("page") ?? 1) - 1) * PAGE_ROWS;
  const kindAt = kindColumnOf({ columns: file.columns, layout });
  const places = columns.map((column) => file.columns.indexOf(column));
  const words = filter.toLowerCase().split(/\s+/);
  const isPlain = !filter && !order;
  const kept: string[][] = [];
  let count = 0;
  // To spare memory, a row is kept only if it may be on the page.
  function mayBeShown(cells: string[]): boolean {
    if (isPlain) return ++count > start && count <= start + PAGE_ROWS;
    const text = cells.join("\n").toLowerCase();
    return words.every((word) => text.includes(word));
  }
  file.scan((cells) => {
    if ((!kind || cells[kindAt] === kind) && mayBeShown(cells))
      kept.push(places.map((at) => unguarded(cells[at])));
  });
  if (isPlain) return { rows: kept, count };
  const found = kept.filter(rowMatcher(filter, kept));
  const column = Number(upload.text("column"));
  const sorted = order ? sortRows(found, (row) => row[column] ?? "", order) : found;
  return { rows: sorted.slice(start, start + PAGE_ROWS), count: found.length };
}

/** One page of a saved table, filtered and sorted over all its rows. */
export async function tablePage(root: string, upload: Upload): Promise<Reply<TablePage>> {
  const table = await findTable(root, (field) => upload.text(field));
  const { rows, count } = findRows(table, upload);
  const view = String(dataTable({ title: "", columns: table.columns, layout: table.layout, rows }));
  return { answer: { view, rows: rows.map((row) => row.map(printable)), count } };
}
