// The work that has a target, beside its peers, on three shapes of data.
import { resolve } from "node:path";
import { withCommas } from "@evalkit/core";
import type { BenchCase, Invocation } from "../case.ts";
import { copyToParquet, type TableShape, writeTables } from "../tables.ts";
import { runUntimed } from "../untimed.ts";
import { besidePeer, type Shape, writeScores } from "./analysis.ts";

const SHAPES = {
  long: { isVerbose: true },
  short: { isTerse: true },
  exported: { isExported: true },
};
const FEW_QUOTED = { isTerse: true, quoted: 0.01 };

const PAIRS: [Shape, string][] = [
  [{ rows: 900_000, groups: 3000, slices: 300 }, "3×"],
  [{ rows: 120_000, groups: 2000, slices: 300 }, "2×"],
  [{ rows: 3000, groups: 30, slices: 3 }, "2×"],
];

const DUCKDB_AUDIT = `
import duckdb
for name in ("dirty", "repaired"):
    duckdb.sql(f"create table {name} as from read_csv('{name}.csv', all_varchar = true)")
changes = " union all ".join(
    f"select id, '{name}' as name, d.{name} as before, r.{name} as after"
    f" from dirty d join repaired r using (id) where d.{name} is distinct from r.{name}"
    for name in duckdb.table("dirty").columns[1:])
duckdb.sql(f"copy ({changes}) to 'changes.csv'")
print(duckdb.sql("select count(*) from dirty anti join repaired using (id)"))`;

// analyze.py reads only CSV, so its reader is swapped.
const PANDAS_ON_PARQUET = `
import pandas, runpy, sys
pandas.read_csv = lambda path, **_: pandas.read_parquet(path)
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")`;

function pairsCase(
  name: string,
  [size, target]: [Shape, string?],
  shape: Partial<Shape>,
): BenchCase {
  return {
    name: `targets: ${withCommas(size.rows)} pairs in ${size.slices} slices, ${name}`,
    target,
    prepare({ folder }) {
      writeScores(folder, { ...size, ...shape });
      return besidePeer("scores.csv", "--reference", "reference.csv");
    },
  };
}

const parquetCase: BenchCase = {
  name: "targets: 900,000 pairs in 300 slices, Parquet",
  prepare({ folder, peerDir }) {
    writeScores(folder, { ...PAIRS[0][0], ...SHAPES.short });
    for (const stem of ["scores", "reference"]) copyToParquet(folder, stem);
    const args = ["scores.parquet", "--reference", "reference.parquet", "--output-dir", "out"];
    return {
      evalkit: ["analyze-results", ...args],
      peers: {
        pandas: ["python", "-c", PANDAS_ON_PARQUET, resolve(peerDir, "analyze.py"), ...args],
      },
    };
  },
};

const KEYED = ["run-real", "--dirty", "dirty.csv", "--key", "id"];
const SCORED = [...KEYED, "--clean", "clean.csv"];
const REPAIRED = ["--repaired", "repaired.csv", "--output-dir", "out"];

function repairCase(name: string, shape: Partial<TableShape>): BenchCase {
  const peers: Invocation["peers"] = {
    pandas: ["audit.py", "dirty.csv", "repaired.csv", "--key", "id", "--output-dir", "peer"],
  };
  return {
    name: `targets: a million rows of ten cells, ${name}`,
    prepare({ folder }) {
      writeTables(folder, { rows: 1e6, ...shape });
      return [
        { name: "run-real --key", target: "1×", evalkit: [...SCORED, ...REPAIRED], peers },
        {
          name: "audit",
          target: "2× pandas, in under 700 MiB",
          evalkit: [...KEYED, ...REPAIRED],
          peers: { ...peers, DuckDB: ["python", "-c", DUCKDB_AUDIT] },
        },
      ];
    },
  };
}

function lostRowsCase(name: string, shape: Partial<Shape>): BenchCase {
  return {
    name: `targets: --check on 17 MB, ${name}`,
    prepare({ folder }) {
      writeTables(folder, { rows: shape.isTerse ? 235_000 : 160_000, ...shape });
      runUntimed(folder, ...SCORED, ...REPAIRED);
      const check = (file: string) => [...SCORED, "--repaired", file, "--check", "out"];
      return [
        { name: "unchanged", evalkit: check("repaired.csv") },
        {
          name: "nearly every row lost",
          target: "like the last",
          evalkit: check("lost.csv"),
          exitCode: 1,
        },
      ];
    },
  };
}

function groundedCase(name: string, shape: Partial<TableShape>, cells: number): BenchCase {
  return {
    name: `targets: apply --planner grounded, ${name}, ${withCommas(cells)} cells`,
    target: "linear",
    prepare({ folder }) {
      writeTables(folder, { rows: cells / 10, ...shape });
      return { evalkit: ["apply", "dirty.csv", "--planner", "grounded", "--out", "out.csv"] };
    },
  };
}

const goldCase: BenchCase = {
  name: "targets: run-gold --n 300",
  target: "0.13× (7.5 starts of Node)",
  prepare: () =>
    ["4242", "7"].map((seed) => ({
      name: `seed ${seed}`,
      evalkit: ["run-gold", "--n", "300", "--seed", seed],
      peers: { "bare Node": ["node", "--eval", ""] },
    })),
};

const shapes: [string, Partial<Shape>][] = Object.entries(SHAPES);

export const cases: BenchCase[] = [
  ...PAIRS.flatMap((size) => shapes.map(([name, shape]) => pairsCase(name, size, shape))),
  pairsCase("1% of rows quoted", [PAIRS[0][0]], FEW_QUOTED),
  parquetCase,
  goldCase,
  ...shapes.map(([name, shape]) => repairCase(name, shape)),
  repairCase("1% of rows quoted", FEW_QUOTED),
  ...shapes.map(([name, shape]) => lostRowsCase(name, shape)),
  ...shapes.flatMap(([name, shape]) => [2e6, 1e7].map((cells) => groundedCase(name, shape, cells))),
];
