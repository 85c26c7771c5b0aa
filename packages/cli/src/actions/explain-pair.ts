import { basename, dirname, resolve } from "node:path";
import { explainPair } from "@evalkit/analysis/explain";
import { type Explanation, InputError, readSource, type Source } from "@evalkit/core";
import { explanationSummary } from "@evalkit/report";
import type { ExplainPairFlags } from "../commands/explain-pair.ts";
import { present } from "../present.ts";

interface Pair {
  sources: Source[];
  scoredRow?: Explanation["scored_row"];
}

async function namedSource(path: string, name: string, flags: ExplainPairFlags): Promise<Source> {
  return { ...(await readSource(path, flags)), name };
}

/** Two submissions are often both main.py, and only their folders tell them apart. */
function namesOf(paths: string[]): string[] {
  const names = paths.map((path) => basename(path));
  if (names[0] !== names[1]) return names;
  return paths.map((path) => `${basename(dirname(resolve(path)))}/${names[0]}`);
}

const isAboutScores = (flag: string): boolean => /^(dataset|score|task)|Column$/.test(flag);

async function pairOf(files: string[], flags: ExplainPairFlags): Promise<Pair> {
  const { dataset: folder, scores, scoreRowIndex: index } = flags;
  if (files.length === 2 && !Object.keys(flags).some(isAboutScores)) {
    const names = namesOf(files);
    return {
      sources: await Promise.all(files.map((path, side) => namedSource(path, names[side], flags))),
    };
  }
  if (files.length > 0 || folder === undefined || scores === undefined || index === undefined) {
    throw new InputError(
      "explain-pair takes either two files, or --dataset, --scores and --score-row-index",
      "--task and the column flags describe --scores, so they go with the second form.",
    );
  }
  const { readDataset, scoredRowAt } = await import("@evalkit/analysis");
  const { task, ids, score, truth } = scoredRowAt(await readSource(scores, flags), index, flags);
  const dataset = await readDataset(folder, flags);
  const kinds = task === "pair" ? (["file", "file"] as const) : (["query", "document"] as const);
  const ends = kinds.map((kind, side) => dataset.file(kind, ids[side]));
  return {
    sources: await Promise.all(
      ends.map(({ path, listedPath }) => namedSource(path, listedPath, flags)),
    ),
    scoredRow: { score_row_index: index, score, label: truth },
  };
}

export async function run(files: string[], flags: ExplainPairFlags): Promise<void> {
  const { sources, scoredRow } = await pairOf(files, flags);
  const explanation = { ...explainPair(sources[0], sources[1], flags), scored_row: scoredRow };
  await present(explanation, explanationSummary(explanation), flags, (pages) =>
    pages.explanationOutputs(explanation),
  );
}
