// Which of a table's rows a page shows.
import { frequencies } from "./collections.ts";

export const PREVIEW_ROWS = 200;

/** The first rows of each kind, in their order. Kinds share `limit` evenly; a rare one needs less. */
export function sharedAmongKinds<Row>(
  rows: readonly Row[],
  kindOf: (row: Row) => unknown,
  limit = PREVIEW_ROWS,
): Row[] {
  const rarestFirst = [...frequencies(rows.map(kindOf))].sort(([, a], [, b]) => a - b);
  const places = new Map<unknown, number>();
  let free = limit;
  for (const [index, [kind, count]] of rarestFirst.entries()) {
    const share = Math.min(count, Math.floor(free / (rarestFirst.length - index)));
    places.set(kind, share);
    free -= share;
  }
  const shown: Row[] = [];
  for (const row of rows) {
    if (shown.length === limit - free) break;
    const left = places.get(kindOf(row)) ?? 0;
    places.set(kindOf(row), left - 1);
    if (left > 0) shown.push(row);
  }
  return shown;
}
