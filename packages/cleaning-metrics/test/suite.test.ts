import { join } from "node:path";
import { frequencies, lastSystem, OutageError } from "@evalkit/core";
import { parseOptions } from "@evalkit/engine";
import type { CellTable, Planner } from "@evalkit/plans";
import { folderWith } from "@evalkit/scripts/testing";
import { describe, expect, test } from "vitest";
import { suiteEvaluation } from "../src/suite/evaluation.ts";
import { readSuite } from "../src/suite/manifest.ts";
import { run as runEvaluation } from "./scoring.ts";

const column = (cells: string[]) => ["v", ...cells].join("\n");
const WORDS = ["Birch", "Birch", "Birch", "Larch", "Poplar"];
const TREES = column(Array.from({ length: 100 }, (_, at) => WORDS[at % 5]));

const mapping = (pairs: Record<string, string>) => ({
  table_operations: [],
  columns: [{ name: "v", operations: [{ op: "canonicalize_categories", mapping: pairs }] }],
});

/** Restores the case of known words, and fixes "a1" but nothing else. */
const restoresCase: Planner = () =>
  mapping({
    a1: "a",
    good: "bad",
    ...Object.fromEntries(
      WORDS.flatMap((word) => [
        [word.toLowerCase(), word],
        [word.toUpperCase(), word],
      ]),
    ),
  });

const FILES = {
  "trees.csv": TREES,
  "dirty.csv": column(["a1", "b1", "good", "c"]),
  "clean.csv": column(["a", "b", "good", "c"]),
};

function run(entries: object[], plan: Planner) {
  const folder = folderWith({ ...FILES, "suite.json": JSON.stringify(entries) });
  return runEvaluation(suiteEvaluation, { suite: join(folder, "suite.json") }, plan);
}

describe("scoring a suite", () => {
  const trees = { clean: "trees.csv", domain: "forestry" };

  test("north is the harmonic mean of the averages by error class and by domain", async () => {
    const pair = { dirty: "dirty.csv", clean: "clean.csv", domain: "letters" };
    const { result } = await run([pair, trees], restoresCase);
    // Real: 1 good change of 2, on 2 errors, F1 1/2. Case 1; typo, OCR and whitespace 0.
    // By class (1/2 + 0 + 1/2) / 3 = 1/3; by domain (1/2 + 1/4) / 2 = 3/8.
    const { north, real_f1, injected_f1, damage } = lastSystem(result).metrics;
    expect(north.value).toBeCloseTo(6 / 17, 12);
    expect([real_f1.value, injected_f1.value]).toEqual([1 / 2, 1 / 4]);
    // Half of the pair's good cells, and none in the four injected datasets.
    expect(damage.value).toBe(1 / 10);
    expect(result.resampling).toMatchObject({ unit: "domain", groups: 2 });
  });

  test("without a real pair, real_f1 is undefined and north rests on the other classes", async () => {
    const { metrics } = lastSystem((await run([trees], restoresCase)).result);
    expect([metrics.real_f1.value, metrics.north.value]).toEqual([null, 1 / 4]);
  });

  test("a planner that merges every rare value springs every trap", async () => {
    const mergesRare = ({ rows }: CellTable) => {
      const rare = [...frequencies(rows.flat())].filter(([, count]) => count === 1);
      return mapping(Object.fromEntries(rare.map(([value]) => [value, "Birch"])));
    };
    const { result, tables } = await run([trees], mergesRare);
    const [oracle, , mine] = result.systems.map(({ metrics }) => metrics.abstain_accuracy.value);
    expect([oracle, mine]).toEqual([1, 0]);
    expect(tables.find(({ name }) => name === "traps")?.size).toBe(3 * 3);
  });

  test("an outage is never scored", async () => {
    const failing = () => Promise.reject(new OutageError("the model is down"));
    await expect(run([trees], failing)).rejects.toThrow("the model is down");
  });

  test("a pair with no error is refused", async () => {
    const entry = { dirty: "trees.csv", clean: "trees.csv" };
    await expect(run([entry], restoresCase)).rejects.toThrow("nothing to repair");
  });
});

describe("a manifest", () => {
  const read = (manifest: string) => {
    const files = { manifest, "a.csv": "v\nx\n", "b.csv": "v\ny\n" };
    return readSuite(join(folderWith(files), "manifest"));
  };

  test("may be JSON, with paths relative to itself and names taken from files", async () => {
    const { entries } = await read(
      '[{"clean": "a.csv", "types": ["case", "typo"]}, {"clean": "b.csv", "dirty": "a.csv"}]',
    );
    expect(entries).toMatchObject([
      { name: "a", domain: "a", types: ["typo", "case"] },
      { name: "b" },
    ]);
    const { dirty, clean } = entries[1].pair;
    expect([dirty.rows(), clean.rows()]).toEqual([[["x"]], [["y"]]]);
  });

  test.each([
    ["a file that fails to load", "clean\na.csv\nlost.csv", /line 3: cannot read .*lost.csv/],
    ["a misspelled column", "clean,drity\na.csv,b.csv", /unknown column "drity"/],
    ["an unknown type", "clean,types\na.csv,typos", /line 2: types holds "typos"/],
    ["types for a real pair", "clean,dirty,types\na.csv,b.csv,ocr", /has a dirty file/],
    ["a name used twice", "clean\na.csv\na.csv", /line 3: a second dataset is named "a"/],
    ["no dataset", "clean\n", /lists no dataset/],
  ])("with %s is refused", async (_, manifest, message) => {
    await expect(read(manifest)).rejects.toThrow(message);
  });
});

test.each(["trees/typo", "trees/traps"])(
  "a real pair named %s is refused beside the clean table trees",
  async (name) => {
    const folder = folderWith({
      "trees.csv": TREES,
      "clean.csv": column(["a", "b"]),
      "dirty.csv": column(["a1", "b"]),
      "suite.csv": `name,clean,dirty\n${name},clean.csv,dirty.csv\ntrees,trees.csv,\n`,
    });
    const options = parseOptions(suiteEvaluation.options, { suite: join(folder, "suite.csv") });
    await expect(suiteEvaluation.load(options)).rejects.toThrow(`a dataset is named "${name}"`);
  },
);
