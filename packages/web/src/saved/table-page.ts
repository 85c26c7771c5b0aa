import {
  kindColumnOf,
  type OpenTable,
  openTable,
  printable,
  unguarded,
  withCommas,
} from "@evalkit/core";
import { rowMatcher } from "@evalkit/report";
import { dataTable, inReadingOrder } from "@evalkit/report/html";
import type { Reply } from "../jobs/job.ts";
import type { TablePage } from "../protocol.ts";
import type { Upload } from "../upload.ts";
import { findLayout, findTable } from "./tables.ts";

const PAGE_ROWS = 100;

interface Query {
  filter: string;
  kind: string | undefined;
  /** The position of the column of kinds, or -1. */
  kindAt: number;
  page: number;
  /** The position of the column to sort by, or -1. */
  sort: number;
  descending: boolean;
}

/** Visits the rows of one kind, or all rows, and counts every kind. */
function scanKind(
  table: OpenTable,
  { kind, kindAt }: Query,
  visit: (cells: string[]) => void,
): Map<string, number> {
  const kinds = new Map<string, number>();
  table.scan((cells) => {
    if (kindAt >= 0) kinds.set(cells[kindAt], (kinds.get(cells[kindAt]) ?? 0) + 1);
    if (kind === undefined || cells[kindAt] === kind) visit(cells);
  });
  return kinds;
}

/** Without a filter or an order, only the page's rows are kept. */
function plainPage(table: OpenTable, query: Query) {
  const rows: string[][] = [];
  let count = 0;
  const kinds = scanKind(table, query, (cells) => {
    if (Math.ceil(++count / PAGE_ROWS) === query.page) rows.push(cells.map(unguarded));
  });
  return { rows, count, kinds };
}

const collator = new Intl.Collator("en", { numeric: true });

/** By number if the column holds only numbers. Blank cells go last in either direction. */
function sorted(rows: string[][], { sort, descending }: Query): string[][] {
  if (sort < 0) return rows;
  const filled = rows.filter((row) => row[sort] !== "");
  const areNumbers = filled.every((row) => !Number.isNaN(Number(row[sort])));
  const compare = areNumbers ? (a: string, b: string) => Number(a) - Number(b) : collator.compare;
  filled.sort((a, b) => (descending ? -1 : 1) * compare(a[sort], b[sort]));
  return filled.concat(rows.filter((row) => row[sort] === ""));
}

/** A row that lacks one of the words cannot match, so it is not kept for the full test. */
function filteredPage(table: OpenTable, query: Query) {
  const { filter, page } = query;
  const words = filter.toLowerCase().split(/\s+/);
  const candidates: string[][] = [];
  const kinds = scanKind(table, query, (cells) => {
    const text = cells.join("\n").toLowerCase();
    if (words.every((word) => text.includes(word))) candidates.push(cells.map(unguarded));
  });
  const found = sorted(candidates.filter(rowMatcher(filter, candidates)), query);
  return {
    rows: found.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS),
    count: found.length,
    kinds,
  };
}

function extentOf(page: number, shown: number, count: number): string {
  if (shown === 0) return "No rows";
  const before = (page - 1) * PAGE_ROWS;
  return `Rows ${withCommas(before + 1)}–${withCommas(before + shown)} of ${withCommas(count)}`;
}

/** One page of a saved table, filtered and sorted over all its rows. */
export async function tablePage(root: string, upload: Upload): Promise<Reply<TablePage>> {
  const table = openTable(await findTable(root, (field) => upload.text(field)));
  const layout = await findLayout(root, (field) => upload.text(field), table.columns);
  const page = Number(upload.text("page") ?? 1);
  const query = {
    filter: upload.text("filter") ?? "",
    kind: upload.text("kind"),
    kindAt: kindColumnOf({ columns: table.columns, layout }),
    page,
    sort: table.columns.indexOf(upload.text("sort") ?? ""),
    descending: upload.text("order") === "descending",
  };
  const isPlain = !query.filter && query.sort < 0;
  const { rows: found, count, kinds } = (isPlain ? plainPage : filteredPage)(table, query);
  // Ordered without rows, the columns stay where they are from page to page.
  const { columns } = inReadingOrder({ columns: table.columns, rows: [], layout });
  const rows = found.map((row) => columns.map((column) => row[table.columns.indexOf(column)]));
  return {
    answer: {
      view: String(dataTable({ title: "", columns, rows, layout })),
      rows: rows.map((row) => row.map(printable)),
      extent: extentOf(page, rows.length, count),
      page,
      pages: Math.max(1, Math.ceil(count / PAGE_ROWS)),
      kinds: [...kinds],
    },
  };
}
