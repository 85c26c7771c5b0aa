import {
  type BreakdownRow,
  type Counts,
  type Metrics,
  startProgress,
  withCommas,
} from "@evalkit/core";
import { bucket, bucketed } from "./arrays.ts";
import type { TextColumn } from "./input/text-column.ts";

/** A column's value for each item: each pair, or each query. */
export type Slicings = Map<string, TextColumn>;

/** One system's slices, by column. */
export type Sliced = Map<string, Omit<BreakdownRow, "system">[]>;

const MOST_SLICES = 10_000;

/** Drops the columns that have too many values to be slices, and says so. */
export function usableSlicings(slicings: Slicings, notes: string[]): Slicings {
  return new Map(
    [...slicings].filter(([name, { values }]) => {
      if (values.length <= MOST_SLICES) return true;
      notes.push(
        `No slices by ${name}: its ${withCommas(values.length)} values are past the limit of ${withCommas(MOST_SLICES)}.`,
      );
      return false;
    }),
  );
}

export function estimateSlices(
  slicings: Slicings,
  estimateItems: (items: Int32Array) => { metrics: Metrics; counts: Counts },
): Sliced {
  return new Map(
    [...slicings].map(([name, { codes, values }]) => {
      const items = bucketed(codes, values.length);
      const progress = startProgress(`resampling by ${name}`, values.length);
      const slices = values.map((value, code) => {
        progress.advance();
        return { key: value === "" ? "(blank)" : value, ...estimateItems(bucket(items, code)) };
      });
      progress.done();
      return [name, slices];
    }),
  );
}
