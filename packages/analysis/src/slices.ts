import {
  type BreakdownRow,
  type Counts,
  firstFew,
  groupBy,
  type Metrics,
  quoted,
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

/** Values are text as typed, but "Java" beside "java" is likelier a slip than two slices. */
function lookAlikeNotes(name: string, values: string[]): string[] {
  const spellings = groupBy(values, (value) =>
    value.normalize("NFKC").toLowerCase().replace(/\.$/, ""),
  );
  const alike = [...spellings.values()].find(({ length }) => length > 1);
  return alike
    ? [`${firstFew(alike.map(quoted))} look alike, but are separate slices by ${name}.`]
    : [];
}

/** Drops the columns that have too many values to be slices, and adds to `notes`. */
export function usableSlicings(slicings: Slicings, notes: string[]): Slicings {
  const usable: Slicings = new Map();
  for (const [name, column] of slicings) {
    const { length } = column.values;
    if (length > MOST_SLICES) {
      notes.push(
        `No slices by ${name}: its ${withCommas(length)} values are past the limit of ${withCommas(MOST_SLICES)}.`,
      );
    } else {
      notes.push(...lookAlikeNotes(name, column.values));
      usable.set(name, column);
    }
  }
  return usable;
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
