import { LimitError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { withCommas } from "../text.ts";
import { bufferOf, type Source } from "./source.ts";

function hasMoreLinesThan(bytes: Buffer, most: number): boolean {
  const lineEnd = bytes.includes("\n") ? 0x0a : 0x0d;
  let lines = 0;
  for (let at = bytes.indexOf(lineEnd); at >= 0; at = bytes.indexOf(lineEnd, at + 1)) {
    if (++lines > most) return true;
  }
  return false;
}

export function tooManyCells(name: string): LimitError {
  return new LimitError(
    `${name} has more cells than the limit of ${withCommas(LIMITS.cells)}`,
    "Use a part of it.",
  );
}

/** Counts lines, which is far quicker than parsing up to a limit. Small files need no count. */
export function refuseOversized(source: Source, cellsKeptPerRow = 0): void {
  const bytes = bufferOf(source.bytes);
  if (
    cellsKeptPerRow > 0 &&
    bytes.length > LIMITS.cells &&
    hasMoreLinesThan(bytes, LIMITS.cells / cellsKeptPerRow + 1)
  ) {
    throw tooManyCells(source.name);
  }
  if (bytes.length > LIMITS.rows && hasMoreLinesThan(bytes, LIMITS.rows + 1)) {
    throw new LimitError(
      `${source.name} has more rows than the limit of ${withCommas(LIMITS.rows)}`,
    );
  }
}
