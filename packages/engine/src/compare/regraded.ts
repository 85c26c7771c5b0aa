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
  const columns = Object.keys({ ...earlier[0].numbers, ...later.numbers }).flatMap((name) => {
    // A number that an item lacks counts as 0.
    const read = ({ numbers }: Records, row: number) => numbers[name]?.[row] || 0;
    const restored = Float64Array.from(sources, read);
    for (const [row, was] of restored.entries()) if (was !== read(later, row)) isRegraded[row] = 1;
    // A metric may count the names, such as those of the classes that occur.
    return Object.hasOwn(later.numbers, name) || restored.some(Boolean) ? [[name, restored]] : [];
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
  // Each repeat looks first to its own counterpart, so that a noisy grader's draws are all used.
  const records = after.map((datasets, repeat) =>
    datasets.map((later, at) => {
      const earlier = before.map((_, step) => before[(repeat + step) % before.length][at]);
      return restore(later, earlier, flags[at]);
    }),
  );
  const names = after[0].flatMap((items, at) =>
    nameItems(
      items,
      indicesWhere(items.size, (row) => flags[at][row] === 1),
    ),
  );
  return names.length > 0 ? { names, records } : undefined;
}
