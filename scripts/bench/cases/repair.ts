import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createRandom, csvChunks, pick, randomInt, writeFileSafely } from "@evalkit/core";
import type { BenchCase } from "../case.ts";

const WORDS = ["Portland", "Spokane", "Boise", "Apples", "Walnuts", "Delivered", "In transit"];
const COLUMNS = ["id", "count", "price", ..."abcdefg"];
const FILES = ["dirty.csv", "clean.csv", "repaired.csv"];
const RUN_REAL = ["run-real", "--dirty", FILES[0], "--clean", FILES[1], "--repaired", FILES[2]];

/** Ten columns in which 3% of cells are wrong, and a repair that fixes four errors in five. */
async function writeVersions(folder: string, cells: number, wordsPerCell = 1): Promise<void> {
  const random = createRandom(1, "bench");
  const text = () => Array.from({ length: wordsPerCell }, () => pick(random, WORDS)).join(", ");
  const clean = Array.from({ length: cells / COLUMNS.length }, (_, row) => [
    `${row}`,
    `${randomInt(random, 1, 999)}`,
    (random() * 100).toFixed(1),
    ...COLUMNS.slice(3).map(text),
  ]);
  const dirty = clean.map((row) => row.map((cell) => (random() < 0.03 ? `${cell}x` : cell)));
  const repaired = dirty.map((row, at) => (random() < 0.8 ? clean[at] : row));
  for (const [at, rows] of [dirty, clean, repaired].entries()) {
    await writeFileSafely(join(folder, FILES[at]), csvChunks(COLUMNS, rows, "data"));
  }
}

function generated(name: string, cells: number, args: string[], wordsPerCell = 1): BenchCase {
  return {
    name,
    async prepare({ folder }) {
      await writeVersions(folder, cells, wordsPerCell);
      return { evalkit: args };
    },
  };
}

function onBenchmarks(name: string, ...args: string[]): BenchCase {
  return {
    name,
    needsData: true,
    prepare: ({ dataDir }) => ({ evalkit: [...args, "--data-dir", dataDir] }),
  };
}

function library(name: string, cells: number): BenchCase {
  const entry = JSON.stringify(pathToFileURL(resolve("dist/index.js")));
  const call = `import(${entry}).then(({ scoreRepair }) => scoreRepair(...${JSON.stringify(FILES)}))`;
  return {
    name,
    async prepare({ folder }) {
      await writeVersions(folder, cells);
      return { node: ["--eval", call] };
    },
  };
}

export const cases: BenchCase[] = [
  onBenchmarks("run-real: hospital", "run-real"),
  generated("run-real: 1M cells in each of three files", 1e6, RUN_REAL),
  { ...generated("run-real: 5M cells in each of three files", 5e6, RUN_REAL), target: "5 s" },
  generated("run-real: 5M cells, long and quoted", 5e6, RUN_REAL, 2),
  generated("run-real: 1M cells, with item tables", 1e6, [...RUN_REAL, "--output-dir", "out"]),
  library("scoreRepair: 20,000 cells", 2e4),
  { ...library("scoreRepair: 5M cells", 5e6), target: "5 s" },
  { ...onBenchmarks("run-suite: all references, three seeds", "run-suite"), target: "20 s" },
  onBenchmarks("run-suite: --ablations", "run-suite", "--ablations"),
  generated("inject: 10,000 cells", 1e4, ["inject", "clean.csv"]),
  generated("inject: 5M cells", 5e6, ["inject", "clean.csv"]),
  onBenchmarks("data: list, checking every hash", "data", "list"),
];
