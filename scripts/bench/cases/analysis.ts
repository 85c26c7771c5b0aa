import { closeSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createRandom, randomInt } from "@evalkit/core";
import { groupEffect, scoreOf, sharedNoise } from "../../synthetic-scores.ts";
import type { BenchCase, Invocation } from "../case.ts";
import { hashedId } from "../tables.ts";

export interface Shape {
  rows: number;
  groups?: number;
  slices?: number;
  isTied?: boolean;
  /** The share of rows whose cells are quoted. */
  quoted?: number;
  /** Numbers as ids, scores of three decimals, and each group within one slice. */
  isTerse?: boolean;
  /** Paths as ids, and scores with every digit, as Python writes them. */
  isVerbose?: boolean;
  /** Hashes as ids, Windows line ends, and each file in the order of its own scores. */
  isExported?: boolean;
  /** Queries of 100 documents, in place of pairs. */
  isRetrieval?: boolean;
}

const FILES = ["scores.csv", "reference.csv"];
const ROWS_PER_WRITE = 50_000;
const padded = (number: number, digits: number): string => String(number).padStart(digits, "0");

/** The rows of two methods' files: about 10% positives and six-decimal scores. */
function* rowsOf({
  rows,
  groups = 200,
  slices,
  isTied,
  isVerbose,
  isTerse,
  isExported,
  isRetrieval,
}: Shape): Generator<string[][]> {
  const random = createRandom(1, "bench");
  const ids = isRetrieval
    ? ["query_id", "document_id", "relevance"]
    : ["left_id", "right_id", "label"];
  yield FILES.map(() => [...ids, ...(slices ? ["assignment"] : []), "similarity_score"]);

  const prefix = isVerbose ? "submissions/2024/" : "";
  const printed = (score: number) => (isVerbose ? String(score) : score.toFixed(isTerse ? 3 : 6));
  function idOf(group: number, file: number): string {
    if (isExported) return hashedId(file * groups + group);
    return isTerse
      ? `${file * groups + group}`
      : `${prefix}g${padded(group, 3)}-f${padded(file, 3)}`;
  }
  const size = isRetrieval ? 100 : rows / groups;
  // As in a study of submissions, a group holds all pairs of its files.
  for (let group = 0; group * size < rows; group++) {
    const effects = [groupEffect(random, 2), groupEffect(random, 1.7)];
    for (let item = 0, left = 0, right = 1; item < size; item++) {
      const isPositive = random() < 0.1;
      const cells = isRetrieval
        ? [`q${padded(group, 5)}`, `d${padded(100 * randomInt(random, 0, 499) + item, 5)}`]
        : [left, right].map((file) => idOf(group, file));
      cells.push(isPositive ? "1" : "0");
      if (slices) cells.push(`a${isTerse ? group % slices : randomInt(random, 1, slices)}`);
      yield sharedNoise(random, 2).map((noise, method) => [
        ...cells,
        printed(isTied ? 0.5 : scoreOf(isPositive, effects[method], noise)),
      ]);
      [left, right] = left + 1 < right ? [left + 1, right] : [0, right + 1];
    }
  }
}

function sortByScore(path: string): void {
  const [header, ...lines] = readFileSync(path, "utf8").trimEnd().split("\n");
  const sorted = lines
    .map((line) => ({ line, score: Number(line.slice(line.lastIndexOf(",") + 1)) }))
    .sort((a, b) => b.score - a.score);
  writeFileSync(path, [header, ...sorted.map(({ line }) => line), ""].join("\r\n"));
}

export function writeScores(folder: string, shape: Shape): void {
  const files = FILES.map((name) => ({
    handle: openSync(join(folder, name), "w"),
    lines: [] as string[],
  }));
  const flush = () => {
    for (const { handle, lines } of files) writeFileSync(handle, lines.splice(0).join(""));
  };
  const random = createRandom(1, "quotes");
  for (const rows of rowsOf(shape)) {
    const isQuoted = random() < (shape.quoted ?? 0);
    for (const [method, cells] of rows.entries()) {
      files[method].lines.push(isQuoted ? `"${cells.join('","')}"\n` : `${cells.join()}\n`);
    }
    if (files[0].lines.length === ROWS_PER_WRITE) flush();
  }
  flush();
  for (const { handle } of files) closeSync(handle);
  if (shape.isExported) for (const name of FILES) sortByScore(join(folder, name));
}

/** `analyze-results` and its peer on the same arguments. */
export function besidePeer(...inputs: string[]): Invocation {
  const args = [...inputs, "--output-dir", "out"];
  return { evalkit: ["analyze-results", ...args], peers: { pandas: ["analyze.py", ...args] } };
}

function peerCase(name: string, shape: Shape, target?: string, ...flags: string[]): BenchCase {
  const inputs = shape.isRetrieval ? [FILES[0]] : [FILES[0], "--reference", FILES[1]];
  return {
    name: `analyze-results: ${name}`,
    target,
    prepare({ folder }) {
      writeScores(folder, shape);
      return besidePeer(...inputs, ...flags);
    },
  };
}

function libraryCase(name: string, shape: Shape): BenchCase {
  const script = `const { analyzeResults } = await import(${JSON.stringify(resolve("dist/index.js"))});
    await analyzeResults("scores.csv", { reference: "reference.csv" });`;
  return {
    name: `library: analyzeResults, ${name}`,
    prepare({ folder }) {
      writeScores(folder, shape);
      writeFileSync(join(folder, "main.mjs"), script);
      return { node: ["main.mjs"] };
    },
  };
}

const rows = 1_000_000;

export const cases: BenchCase[] = [
  peerCase("1,000,000 pairs with a reference", { rows }, "3× the peer, in less memory"),
  {
    ...peerCase("the million at 5,000 rounds", { rows }, "4× the peer", "--rounds", "5000"),
    huge: true,
  },
  peerCase(
    "10,000 queries × 100 documents",
    { rows, isRetrieval: true },
    "no slower, in less memory",
  ),
  {
    ...peerCase("10,000,000 pairs with a reference", { rows: 10 * rows }, "12× the million, 3 GiB"),
    huge: true,
  },
  {
    ...peerCase("the million, every row its own group", { rows, groups: rows }, "2× the peer"),
    huge: true,
  },
  { ...peerCase("the million in 1,000 slices", { rows, slices: 1000 }, "2× the peer"), huge: true },
  { ...peerCase("the million, all scores tied", { rows, isTied: true }), huge: true },
  { ...peerCase("the million, all fields quoted", { rows, quoted: 1 }), huge: true },
  {
    name: "analyze-results: two TREC runs of 100,000 results",
    needsData: true,
    prepare({ dataDir }) {
      const [run, reference, qrels] = [
        "input.aplrob03a.gz",
        "input.rutcor03100.gz",
        "robust03_qrels.txt",
      ].map((name) => join(dataDir, "trec", name));
      return { evalkit: ["analyze-results", run, "--reference", reference, "--qrels", qrels] };
    },
  },
  libraryCase("2,000 pairs", { rows: 2000 }),
  libraryCase("1,000,000 pairs", { rows }),
];
