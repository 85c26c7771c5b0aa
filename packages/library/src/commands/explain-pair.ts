import { basename, dirname, resolve } from "node:path";
import { columnOptions, readDataset, scoredRowAt } from "@evalkit/analysis";
import { explainPair } from "@evalkit/analysis/explain";
import { type Explanation, type Input, InputError, readInput, type Source } from "@evalkit/core";
import {
  argument,
  choice,
  defaulted,
  givenAmong,
  input,
  list,
  type OptionsOf,
  optional,
  section,
  sourceOptions,
  text,
  wholeNumber,
} from "@evalkit/engine";
import { defineCommand } from "../command.ts";

const scoredPairOptions = {
  ...section("A scored pair, in place of two files:", {
    dataset: optional("<dir>", "the Matheel dataset folder that was scored", text),
    scores: optional("<file>", "the file of scores", input),
    scoreRowIndex: optional("<n>", "the row, from 0, as in the errors table", wholeNumber()),
  }),
  ...columnOptions,
};

const schemas = {
  files: argument(optional("[files...]", "two source files", list(input))),
  segmentMode: defaulted("<mode>", "what is matched", choice(["line", "token", "chunk"]), "line"),
  chunkLines: optional("<n>", "non-blank lines in a chunk", wholeNumber(1), "5"),
  ...scoredPairOptions,
  ...sourceOptions,
};

type Options = OptionsOf<typeof schemas>;

interface Pair {
  sources: Source[];
  scoredRow?: Explanation["scored_row"];
}

/** Two submissions are often both main.py, and only their folders tell them apart. */
async function pairOfFiles(files: Input[], options: Options): Promise<Pair> {
  const sources = await Promise.all(files.map((file) => readInput(file, "source", options)));
  const [left, right] = sources.map(({ name }) => basename(name));
  const nameOf = (file: Input, { name }: Source) =>
    left === right && typeof file === "string"
      ? `${basename(dirname(resolve(file)))}/${left}`
      : basename(name);
  return {
    sources: sources.map((source, side) => ({ ...source, name: nameOf(files[side], source) })),
  };
}

async function pairOf(options: Options): Promise<Pair> {
  const { files = [], dataset: folder, scores, scoreRowIndex: index } = options;
  const aboutScores = givenAmong<string>(options, Object.keys(scoredPairOptions));
  if (files.length === 2 && aboutScores.length === 0) return pairOfFiles(files, options);
  if (files.length > 0 || folder === undefined || scores === undefined || index === undefined) {
    throw new InputError(
      "explain-pair takes either two files, or --dataset, --scores and --score-row-index",
      "--task and the column flags describe --scores, so they go with the second form.",
    );
  }
  const source = await readInput(scores, "scores", options);
  const { task, ids, score, truth } = scoredRowAt(source, index, options);
  const dataset = await readDataset(folder, options);
  const kinds = task === "pair" ? (["file", "file"] as const) : (["query", "document"] as const);
  const sources = kinds.map(async (kind, side) => {
    const { path, listedPath } = dataset.file(kind, ids[side]);
    return { ...(await readInput(path, "source", options)), name: listedPath };
  });
  return {
    sources: await Promise.all(sources),
    scoredRow: { score_row_index: index, score, label: truth },
  };
}

export default defineCommand({
  description: "Show which parts of two sources are alike",
  example: "explain-pair fixtures/explain/original.py fixtures/explain/rewritten.py",
  usual: ["--segment-mode", "--output-dir"],
  options: schemas,
  async run(options): Promise<Explanation> {
    const { sources, scoredRow } = await pairOf(options);
    return { ...explainPair(sources[0], sources[1], options), scored_row: scoredRow };
  },
});
