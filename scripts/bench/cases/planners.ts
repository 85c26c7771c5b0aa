import { join } from "node:path";
import { createRandom, csvChunks, randomInt, withCommas, writeFileSafely } from "@evalkit/core";
import type { BenchCase } from "../case.ts";

const READS_PROFILE =
  "export default ({ profile }) => ({ table_operations: [], columns: [], rows: profile.rows });";

/** Half of the distinct values occur three times, and each has one misspelling. */
async function writePair(folder: string, distinct: number): Promise<void> {
  const random = createRandom(1, "bench");
  const letter = () => String.fromCharCode(randomInt(random, 97, 122));
  const words = Array.from({ length: distinct / 2 }, () =>
    Array.from({ length: randomInt(random, 8, 20) }, letter).join(""),
  );
  const misspelled = (word: string) => {
    const at = randomInt(random, 0, word.length);
    return word.slice(0, at) + letter() + word.slice(at);
  };
  const clean = words.flatMap((word) => [[word], [word], [word], [word]]);
  const dirty = words.flatMap((word) => [[word], [word], [word], [misspelled(word)]]);
  await writeFileSafely(join(folder, "clean.csv"), csvChunks(["name"], clean, "data"));
  await writeFileSafely(join(folder, "dirty.csv"), csvChunks(["name"], dirty, "data"));
}

function onPair(name: string, distinct: number, planner: string): BenchCase {
  return {
    name: `planners: ${name} on ${withCommas(distinct)} distinct values`,
    async prepare({ folder }) {
      await writePair(folder, distinct);
      await writeFileSafely(join(folder, "profile.mjs"), READS_PROFILE);
      return {
        evalkit: ["run-real", "--dirty", "dirty.csv", "--clean", "clean.csv", "--planner", planner],
      };
    },
  };
}

/** Every run scores `heuristic` too, so its cases are the floor under the others. */
export const cases: BenchCase[] = [
  ...["heuristic", "fingerprint", "knn", "grounded"].flatMap((planner) => [
    onPair(planner, 10_000, planner),
    { ...onPair(planner, 100_000, planner), target: "near linear" },
  ]),
  onPair("the profile", 10_000, "./profile.mjs"),
  onPair("the profile of a million rows", 500_000, "./profile.mjs"),
];
