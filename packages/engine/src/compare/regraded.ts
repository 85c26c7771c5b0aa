// A grader may rest on what its code does not show: a file, a package, the environment.
// Then a change in it shows only in the answers that stayed the same.
import { indicesWhere } from "@evalkit/core";
import { gap } from "@evalkit/stats";
import type { Records } from "../records.ts";
import type { Aligned } from "./align.ts";
import { nameItems } from "./shared-items.ts";

/** A model that works in single precision gives other last digits on another machine. */
const JITTER = 1e-6;

/** A number that an item lacks counts as 0. */
function hasSameNumbers(one: Records, other: Records): (row: number) => boolean {
  const names = Object.keys({ ...one.numbers, ...other.numbers });
  const read = ({ numbers }: Records, name: string, row: number) => numbers[name]?.[row] || 0;
  return (row) =>
    names.every((name) => gap(read(one, name, row), read(other, name, row), JITTER) === 0);
}

/** The items with an answer that the earlier run gave too, and never scored as it is now. */
export function findRegraded({ before, after }: Aligned): string[] {
  return after[0].flatMap((items, at) => {
    if (!items.answerHash || !before[0][at].answerHash) return [];
    const tests = after.map((later) => {
      const earlier = before.map((one) => ({
        answerHash: one[at].answerHash,
        isSame: hasSameNumbers(one[at], later[at]),
      }));
      return (row: number) => {
        const answer = later[at].answerHash?.(row);
        const alike = earlier.filter(({ answerHash }) => answerHash?.(row) === answer);
        return alike.length > 0 && !alike.some(({ isSame }) => isSame(row));
      };
    });
    const rows = indicesWhere(items.size, (row) => tests.some((isRegraded) => isRegraded(row)));
    return nameItems(items, rows);
  });
}
