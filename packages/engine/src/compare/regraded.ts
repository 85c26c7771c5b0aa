// A grader may rest on what its code does not show: a file, a package, the environment.
// Then a change in it shows only in the answers that stayed the same.
import { indicesWhere } from "@evalkit/core";
import type { Records } from "../records.ts";
import type { RecordsByRepeat } from "../system-samples.ts";
import type { Aligned } from "./align.ts";
import { nameItems } from "./shared-items.ts";

/** Each answer that one of the `earlier` repeats gave too gets the numbers that it had there. */
function restore(later: Records, earlier: readonly Records[], isRegraded: Uint8Array): Records {
  const sources = Array.from({ length: later.size }, (_, row) => {
    const answer = later.answerHash?.(row);
    return earlier.find(({ answerHash }) => answerHash?.(row) === answer) ?? later;
  });
  const columns = Object.entries(later.numbers).map(([name, values]) => {
    const restored = values.map((value, row) => {
      // A number that an item lacks counts as 0.
      const was = sources[row].numbers[name]?.[row] || 0;
      if (was !== (value || 0)) isRegraded[row] = 1;
      return was;
    });
    return [name, restored];
  });
  return { ...later, numbers: Object.fromEntries(columns) };
}

/** The items with the same answer and other numbers, and the later records without that change. */
export function undoRegrading({
  before,
  after,
}: Aligned): { names: string[]; records: RecordsByRepeat } | undefined {
  if (!before[0][0].answerHash || !after[0][0].answerHash) return undefined;
  const flags = after[0].map(({ size }) => new Uint8Array(size));
  const records = after.map((datasets) =>
    datasets.map((later, at) =>
      restore(
        later,
        before.map((repeat) => repeat[at]),
        flags[at],
      ),
    ),
  );
  const names = after[0].flatMap((items, at) =>
    nameItems(
      items,
      indicesWhere(items.size, (row) => flags[at][row] === 1),
    ),
  );
  return names.length > 0 ? { names, records } : undefined;
}
