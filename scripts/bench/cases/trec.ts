import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom, type Random, randomInt } from "@evalkit/core";
import type { BenchCase, Invocation } from "../case.ts";
import { hashedId } from "../tables.ts";

interface Shape {
  queries: number;
  /** Judgments for each query, of which about half are retrieved. */
  judged: number;
  documentId(random: Random, rank: number): string;
  score(value: number): string;
}

const RESULTS = 1000;
const MEASURES = ["map", "recip_rank", "P.10", "recall.10", "ndcg_cut.10"];

const padded = (random: Random, digits: number): string =>
  String(randomInt(random, 0, 10 ** digits - 1)).padStart(digits, "0");

/** As BM25 on MS MARCO: short numbers, a judgment or two for a query, and some ties. */
export const PASSAGES: Omit<Shape, "queries"> = {
  judged: 2,
  documentId: (random, rank) => String(2 * RESULTS * randomInt(random, 0, 4400) + rank),
  score: (value) => value.toFixed(4),
};

/** As a neural run on a web crawl: long ids that all differ, deep judgments, and every digit. */
const WEB_PAGES: Omit<Shape, "queries"> = {
  judged: 50,
  documentId: (random) =>
    `clueweb22-en${padded(random, 4)}-${padded(random, 4)}-${padded(random, 8)}`,
  score: String,
};

/** As a reranker's export: hashes from one collection, so that ids recur across queries. */
const HASHES: Omit<Shape, "queries"> = {
  judged: 10,
  documentId: (random, rank) => hashedId(2 * RESULTS * randomInt(random, 0, 250) + rank),
  score: (value) => (value / 1000).toExponential(7),
};

export function writeRun(folder: string, { queries, judged, documentId, score }: Shape): void {
  const random = createRandom(1, "bench");
  for (let query = 1; query <= queries; query++) {
    const ids = Array.from({ length: 2 * RESULTS }, (_, rank) => documentId(random, rank));
    let value = 20;
    const results = ids.slice(0, RESULTS).map((id, at) => {
      value -= 0.01 * random() ** 2;
      return `${query} Q0 ${id} ${at + 1} ${score(value)} bench\n`;
    });
    const picks = Array.from({ length: judged }, () => ids[Math.floor(ids.length * random() ** 3)]);
    const judgments = [...new Set(picks)].map(
      (id) => `${query} 0 ${id} ${randomInt(random, 0, 3)}\n`,
    );
    appendFileSync(join(folder, "run.txt"), results.join(""));
    appendFileSync(join(folder, "qrels.txt"), judgments.join(""));
  }
}

export const cases: BenchCase[] = Object.entries({
  long: WEB_PAGES,
  short: PASSAGES,
  exported: HASHES,
}).map(([ids, shape]) => ({
  name: `targets: TREC, 6,980 × 1,000, ${ids}`,
  target: "no slower than the last release",
  prepare({ folder }) {
    writeRun(folder, { ...shape, queries: 6980 });
    const measures = MEASURES.flatMap((one) => ["-m", one]);
    return [[], ["--no-tables"]].map((flags): Invocation => {
      const evalkit = ["analyze-results", "run.txt", "--qrels", "qrels.txt", ...flags];
      return {
        name: flags[0] ?? "with tables",
        evalkit,
        peers: {
          release: ["release", ...evalkit],
          trec_eval: ["trec_eval", "-c", "-q", ...measures, "qrels.txt", "run.txt"],
        },
      };
    });
  },
}));
