import { frequencies } from "../collections.ts";
import { InputError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { log } from "../log.ts";
import { counted, withCommas } from "../text.ts";
import { columnKey } from "./columns.ts";
import { scanRecords } from "./csv-records.ts";
import { bufferOf, type Source } from "./source.ts";
import { stoppable } from "./stoppable.ts";

/** Where a CSV file's header and rows are. It is plain data, so that threads can share it. */
export interface CsvLayout {
  name: string;
  delimiter: string;
  columns: string[];
  /** Cells a row has, counting the empty ones that trailing separators add. */
  width: number;
  /** The offset and line of the first row below the header. */
  bodyStart: number;
  firstLine: number;
}

interface HeadRecord {
  cells: string[];
  line: number;
  end: number;
}

interface Reading {
  layout: CsvLayout;
  titleRows: number;
  /** Reasons to believe it, the strongest first. */
  evidence: number[];
}

const DELIMITERS = [",", ";", "\t"];
const HEAD_RECORDS = 40;
const EXCEL_SEPARATOR_LINE = /^"?sep=([^\r\n])"?[,;\t]*(?:\r\n|\n|\r)/i;

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

/** The first records that hold anything. A fault below the header is left for the full read. */
function headOf({ name, bytes }: Source, delimiter: string): HeadRecord[] | InputError {
  const head: HeadRecord[] = [];
  const options = { name, delimiter, firstLine: 1, keepBlankLines: false };
  try {
    stoppable((stop) =>
      scanRecords(bytes, options, (cells, line, end) => {
        if (!isBlank(cells) && head.push({ cells, line, end }) === HEAD_RECORDS) stop();
      }),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (head.length === 0) return error;
  }
  return head;
}

function commonestWidth(records: HeadRecord[]): number {
  const widths = [...frequencies(records.map(({ cells }) => cells.length))];
  return widths.sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** A title fills only its first cell, above a table of several columns. */
function firstBelowTitle(head: HeadRecord[]): number {
  const index = head.findIndex(({ cells }) => !isBlank(cells.slice(1)));
  const rows = head.slice(index);
  return index > 0 && commonestWidth(rows) > 1 ? index : 0;
}

function readingOf(
  source: Source,
  delimiter: string,
  head: HeadRecord[],
  known: Set<string>,
): Reading {
  const matches = head.map(
    ({ cells }) => new Set(cells.map(columnKey).filter((key) => known.has(key))).size,
  );
  const mostMatches = Math.max(...matches);
  const headerIndex = mostMatches > 0 ? matches.indexOf(mostMatches) : firstBelowTitle(head);
  const { cells, line, end } = head[headerIndex];
  const rows = head.slice(headerIndex + 1);

  const columns = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1);
  const width = Math.max(columns.length, commonestWidth(rows));
  const fitting = rows.filter(
    (row) => row.cells.length === width && isBlank(row.cells.slice(columns.length)),
  );
  const headerLines = cells.join().split(/\r\n|\n|\r/).length;
  const fit = rows.length === 0 ? 1 : fitting.length / rows.length;
  // Below a supposed title, uneven rows are likelier one column of text that holds the separator.
  const splits = columns.length > 1 && (headerIndex === 0 || fit >= 0.75);
  return {
    layout: {
      name: source.name,
      delimiter,
      columns,
      width,
      bodyStart: end,
      firstLine: line + headerLines,
    },
    titleRows: headerIndex,
    evidence: [mostMatches, Number(splits), fit, -headerIndex, columns.length],
  };
}

function strongerFirst(a: Reading, b: Reading): number {
  return b.evidence.map((value, index) => value - a.evidence[index]).find((gap) => gap !== 0) ?? 0;
}

/**
 * Finds the separator and the header together, since a title or decimal commas mislead a count
 * of characters. The best reading has the most `known` columns, then the most even rows.
 */
export function findLayout(source: Source, known: readonly string[]): CsvLayout {
  const declared = EXCEL_SEPARATOR_LINE.exec(bufferOf(source.bytes).toString("utf8", 0, 1024));
  const knownKeys = new Set(known.map(columnKey));
  const readings: Reading[] = [];
  let fault: InputError | undefined;
  for (const delimiter of declared ? [declared[1]] : DELIMITERS) {
    const head = headOf(source, delimiter);
    if (head instanceof InputError) {
      // Quotes that are broken under one separator can be sound under another.
      fault ??= head;
      continue;
    }
    const records = head.slice(declared ? 1 : 0);
    if (records.length > 0) readings.push(readingOf(source, delimiter, records, knownKeys));
  }
  if (readings.length === 0) throw fault ?? new InputError(`${source.name} is empty`);
  const { layout, titleRows } = readings.sort(strongerFirst)[0];
  if (titleRows > 0)
    log.info(`${source.name}: took ${counted(titleRows, "line")} above the header for a title`);
  if (layout.width > LIMITS.columns) {
    throw new InputError(
      `${source.name} has more columns than the limit of ${withCommas(LIMITS.columns)}`,
    );
  }
  return layout;
}
