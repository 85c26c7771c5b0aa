import { withCommas } from "@evalkit/core";

/** How soon a line gets its place on the first screen. */
export const RANK = { answer: 0, essential: 1, note: 2, askedFor: 3, useful: 4, extra: 5 };

export interface Emphasis {
  isBest?: boolean;
  mark?: string;
}

/** A table of display text. */
export interface Grid {
  caption?: string;
  header: string[];
  rows: string[][];
  /** A paper's table sets a cell in bold, or gives it a superscript. Its legend says why. */
  emphasis?: (Emphasis | undefined)[][];
  legend?: string;
  /** How many rows there are in all. The caption says so when some are left out. */
  size?: number;
  /** Each row's, by default `extra`. Rows of one rank are shown together or not at all. */
  ranks?: number[];
  /** What a terminal does with columns that do not fit: continue them below, omit them, or wrap the last. */
  overflow?: "continue" | "omit" | "wrap";
}

export function captionOf({ caption, rows, size = 0 }: Grid): string | undefined {
  return rows.length < size ? `${caption}: ${rows.length} of ${withCommas(size)}` : caption;
}

/** The first few rows are essential, and each later one fills any room that is left. */
export function rankByPlace(place: number, essential: number): number {
  return place < essential ? RANK.essential : RANK.useful + (place + 1) / 1000;
}
