import { frequencies } from "../collections.ts";
import { InputError } from "../errors.ts";
import { log } from "../log.ts";
import { counted } from "../text.ts";
import { columnKey } from "./columns.ts";

/** One of the first rows of a file or a sheet that hold anything. */
export interface HeadRow {
  cells: string[];
  line: number;
}

export interface HeaderChoice {
  /** The header's position in the head. The rows above it are a title. */
  index: number;
  /** How many of the expected columns it has. */
  matches: number;
  /** The rows above it could as well be part of the table. */
  isDoubtful: boolean;
}

export const HEAD_ROWS = 40;

const DIGIT = /\d/;
const NUMBER = /^[-+]?[\d.,]*\d$/;
const YEAR = /^(?:19|20)\d\d$/;
const ONE_WORD = /^\S+$/;
const ONE_OR_TWO_WORDS = /^\S+(?: \S+)?$/;

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

export function commonestWidth(rows: readonly HeadRow[]): number {
  const widths = [...frequencies(rows.map(({ cells }) => cells.length))];
  return widths.sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** A header's cells, without the empty ones that trailing separators add. */
export function namesIn({ cells }: HeadRow): string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1);
}

const filled = (cells: string[]): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** Whether some word stands above a column of numbers, dates or ids. */
function headsDigits(header: HeadRow, rows: HeadRow[]): boolean {
  return header.cells.some((name, column) => {
    const below = filled(rows.map(({ cells }) => cells[column] ?? ""));
    const withDigits = below.filter((cell) => DIGIT.test(cell));
    return /^\D+$/.test(name.trim()) && withDigits.length > 0.75 * below.length;
  });
}

/** Names are seldom numbers, and seldom recur as values. */
function looksLikeData(header: HeadRow, rows: HeadRow[]): boolean {
  const values = new Set(rows.flatMap(({ cells }) => filled(cells)));
  return filled(header.cells).some(
    (cell) => values.has(cell) || (NUMBER.test(cell) && !YEAR.test(cell)),
  );
}

/**
 * Lines that fill only their first cell are a title above a wider table, or the top of one column
 * whose cells hold the separator.
 */
function whatIsAbove(head: HeadRow[], index: number): "title" | "table" | "either" {
  const [last, header, ...rows] = head.slice(index - 1);
  if (commonestWidth([header, ...rows]) === 1) return "table";
  // A spreadsheet pads one column to the width of a stray note beside it.
  if (2 * rows.filter((row) => namesIn(row).length === 1).length > rows.length) return "either";
  // A title that is longer than its table may be one column, with a few notes below it.
  if (head.length < HEAD_ROWS && index > rows.length + 1) return "either";
  if (headsDigits(header, rows)) return "title";
  const [top, ...padding] = head[0].cells;
  const isSetApart = header.line > last.line + 1;
  // A spreadsheet pads a title to the table's width.
  const looksLikeTitle = padding.length > 0 || (isSetApart && !ONE_WORD.test(top));
  if (looksLikeData(header, rows)) return looksLikeTitle ? "either" : "table";
  if (looksLikeTitle || top.includes(",")) return "title";
  return !isSetApart && ONE_OR_TWO_WORDS.test(top) ? "table" : "either";
}

/** As where sorting a file has moved its header down among the rows. */
function hasRowJustAbove(head: HeadRow[], index: number): boolean {
  if (index === 0) return false;
  const [above, header, ...rows] = head.slice(index - 1);
  const sparsest = Math.min(...[header, ...rows].map(({ cells }) => filled(cells).length));
  return (
    above.line === header.line - 1 &&
    above.cells.length === header.cells.length &&
    filled(above.cells).length >= Math.max(2, Math.min(sparsest, header.cells.length / 2))
  );
}

/** The header is the row with most of the `known` columns, or else the first below any title. */
export function chooseHeader(head: HeadRow[], known: readonly string[]): HeaderChoice {
  const keys = new Set(known.map(columnKey));
  const counts = head.map(
    ({ cells }) => new Set(cells.map(columnKey).filter((key) => keys.has(key))).size,
  );
  const matches = Math.max(...counts);
  if (matches > 0) {
    const index = counts.indexOf(matches);
    return { index, matches, isDoubtful: hasRowJustAbove(head, index) };
  }
  const index = head.findIndex(({ cells }) => !isBlank(cells.slice(1)));
  const above = index > 0 ? whatIsAbove(head, index) : "table";
  return { index: above === "table" ? 0 : index, matches, isDoubtful: above === "either" };
}

/** Says that a title is skipped, or refuses where a row could be lost as one. */
export function confirmHeader(name: string, head: HeadRow[], choice: HeaderChoice): void {
  if (choice.isDoubtful) {
    throw new InputError(
      `${name}: cannot tell whether what stands above line ${head[choice.index].line} is a title or part of the table`,
      "Remove a title. Otherwise put the header first, and quotes around cells that hold a separator.",
    );
  }
  if (choice.index > 0) {
    log.info(`${name}: took ${counted(choice.index, "line")} above the header for a title`);
  }
}
