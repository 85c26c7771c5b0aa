import { InputError, readInput } from "@evalkit/core";
import {
  exampleName,
  type GoldExample,
  type GoldSet,
  generateGold,
  goldHash,
  MOST_EXAMPLES,
  TEST_SET,
} from "@evalkit/corpora/gold";
import {
  type Dataset,
  fingerprint,
  input,
  type OptionsOf,
  optional,
  scoringOptions,
  singleGroups,
  text,
  toggle,
  wholeNumber,
} from "@evalkit/engine";
import * as z from "zod";
import { scorerOf } from "./score-example.ts";

export interface GoldData extends Dataset {
  examples: GoldExample[];
  scorers: ReturnType<typeof scorerOf>[];
}

export const GOALPOSTS = ["json_valid>=0.99", "op_f1>=0.98", "canon_f1>=0.85", "recovery>=0.95"];

const size = wholeNumber(1, MOST_EXAMPLES);
const recipe = z.strictObject({ n: size.optional(), seed: z.int().optional() });
const isPlain = (value: unknown) => !(value instanceof Promise);
const gold = z
  .custom<string | readonly object[] | z.input<typeof recipe>>(isPlain, "a set, not a promise")
  .pipe(z.union([text, z.array(z.any()), recipe], "a path, a list of records or { n, seed }"));

export const goldOptions = {
  n: optional("<n>", `how many examples to generate from --seed (default: ${TEST_SET.n})`, size),
  gold: optional("<file>", "read the gold set in place of generating it", gold),
  exclude: optional("<file>", "refuse to score if this training set shares an example", input),
  predictions: optional("<file>", "score these plans: one a line, in order", input),
  goalposts: toggle(`fail unless ${GOALPOSTS.join(", ")}`),
  ...scoringOptions(TEST_SET.seed),
};

type GoldOptions = OptionsOf<typeof goldOptions>;

async function goldSetOf(options: GoldOptions): Promise<GoldSet> {
  const { gold = {}, n = TEST_SET.n, seed } = options;
  if (typeof gold !== "string" && !Array.isArray(gold)) {
    return generateGold({ n: gold.n ?? n, seed: gold.seed ?? seed });
  }
  if (options.n !== undefined) throw new InputError("--n cannot be used with --gold");
  const { goldFromRecords, readGold } = await import("@evalkit/corpora/gold/files");
  return Array.isArray(gold) ? goldFromRecords(gold) : readGold(await readInput(gold, "", options));
}

export async function loadGold(options: GoldOptions): Promise<GoldData> {
  const set = await goldSetOf(options);
  if (options.exclude !== undefined) {
    const { refuseOverlap } = await import("@evalkit/corpora/gold/files");
    refuseOverlap(set, await readInput(options.exclude, "exclude", options));
  }
  const { name, examples, recipe } = set;
  return {
    name,
    sha256: goldHash(examples),
    size: examples.length,
    settings: { ...recipe },
    unit: "example",
    items: [
      {
        size: examples.length,
        id: exampleName,
        truth: (row) => fingerprint(goldHash([examples[row]])),
        groups: singleGroups(examples.length),
      },
    ],
    examples,
    scorers: examples.map((example) => scorerOf(example, recipe !== undefined)),
  };
}
