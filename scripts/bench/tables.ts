// Generated inputs that several cases share.
import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, pick, randomInt } from "@evalkit/core";
import { parquetWriteFile } from "hyparquet-writer";

export interface TableShape {
  rows: number;
  /** Long keys and amounts with every digit, in place of short ones. */
  isVerbose?: boolean;
  /** Hashes as keys, Windows line ends, and a note with accents that differs in each row. */
  isExported?: boolean;
  /** The share of rows that have a quoted cell. */
  quoted?: number;
}

const WORDS = ["Portland", "Spokane", "Boise", "Apples", "Walnuts", "Delivered", "In transit"];
const HEADER = "id,count,amount,day,a,b,c,d,e,note";
const ROWS_PER_WRITE = 20_000;

/** Eight hex digits that differ for each number, and sort in no useful order. */
export function hashedId(number: number): string {
  return (Math.imul(number, 0x9e3779b1) >>> 0).toString(16).padStart(8, "0");
}

/**
 * Ten columns, with an error in 1% of `dirty.csv`'s cells. `repaired.csv` mends those and drops a
 * row in a thousand, and `lost.csv` keeps only the rows that it drops.
 */
export function writeTables(folder: string, shape: TableShape): void {
  const { rows, isVerbose, isExported, quoted = 0 } = shape;
  const end = isExported ? "\r\n" : "\n";
  const keyOf = isVerbose ? (row: number) => `order-2024-${String(row).padStart(12, "0")}` : String;
  const random = createRandom(1, "tables");
  const files = ["dirty", "clean", "repaired", "lost"].map((name) => ({
    handle: openSync(join(folder, `${name}.csv`), "w"),
    lines: [HEADER + end],
  }));
  const [dirty, clean, repaired, lost] = files.map(({ lines }) => lines);
  for (let row = 1; row <= rows; row++) {
    const amount = 1000 * random();
    const cells = [
      isExported ? hashedId(row) : keyOf(row),
      `${randomInt(random, 1, 999)}`,
      isVerbose ? `${amount}` : amount.toFixed(1),
      `2024-0${randomInt(random, 1, 9)}-${randomInt(random, 10, 28)}`,
      ...[..."abcde"].map(() => pick(random, WORDS)),
    ];
    const usualNote = isExported ? `reçu n° ${rows - row} à Zürich` : "none";
    const note = random() < quoted ? '"late, damaged"' : usualNote;
    const damaged = cells.map((cell, at) => (at > 0 && random() < 1 / 80 ? `${cell}x` : cell));
    const line = `${cells.join()},${note}${end}`;
    dirty.push(`${damaged.join()},${note}${end}`);
    clean.push(line);
    (row % 1000 === 0 ? lost : repaired).push(line);
    if (row % ROWS_PER_WRITE > 0 && row < rows) continue;
    for (const { handle, lines } of files) writeFileSync(handle, lines.splice(0).join(""));
  }
  for (const { handle } of files) closeSync(handle);
}

/** A file of pairs as a header and rows, with the label and the score as numbers. */
export function typedScores(path: string): [string[], (string | number)[][]] {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const [header, ...body] = lines.map((line) => line.split(","));
  const isNumber = header.map((name) => name === "label" || name === "similarity_score");
  return [header, body.map((row) => row.map((cell, at) => (isNumber[at] ? Number(cell) : cell)))];
}

/** Writes `<stem>.parquet` from the pairs in `<stem>.csv`. */
export function copyToParquet(folder: string, stem: string): void {
  const [header, rows] = typedScores(join(folder, `${stem}.csv`));
  const columnData = header.map((name, at) => ({ name, data: rows.map((row) => row[at]) }));
  parquetWriteFile({ filename: join(folder, `${stem}.parquet`), columnData });
}
