import { counted, InputError, JSON_LINES, log, writeOut } from "@evalkit/core";
import {
  type GoldExample,
  goldExamples,
  goldRecord,
  MOST_EXAMPLES,
  TEST_SET,
} from "@evalkit/corpora/gold";
import { contentKey } from "@evalkit/corpora/gold/files";
import { defaulted, outOption, required, toggle, wholeNumber } from "@evalkit/engine";
import { trainingChats } from "@evalkit/planners/llm";
import { defineCommand } from "../command.ts";
import { DEFAULTS } from "../systems/options.ts";

/** The key lets `run-gold --exclude` recognise the table, which the prompt only summarises. */
function chatsOf({ dirty, plan }: GoldExample): object[] {
  const chats = trainingChats(dirty, plan, DEFAULTS.batchColumns);
  return chats.map((chat) => ({ ...chat, table_sha256: contentKey(dirty) }));
}

function* linesOf(examples: Iterable<GoldExample>, prompts = false): Generator<string> {
  for (const example of examples) {
    const records = prompts ? chatsOf(example) : [goldRecord(example)];
    for (const record of records) yield `${JSON.stringify(record)}\n`;
  }
}

export default defineCommand({
  description: "Write a gold set: dirty tables, clean ones and their plans",
  example: "gold --n 3 --seed 1",
  options: {
    n: defaulted("<n>", "how many examples", wholeNumber(1, MOST_EXAMPLES), TEST_SET.n),
    seed: required(
      "<n>",
      `required, because run-gold tests on seed ${TEST_SET.seed}: train on another`,
      wholeNumber(),
    ),
    out: outOption("the JSON Lines", JSON_LINES),
    prompts: toggle("write the prompts of --llm with their gold plans, as training data"),
  },
  async run({ n, seed, out, prompts }) {
    if (prompts && seed === TEST_SET.seed) {
      throw new InputError(
        `--prompts writes training data, but seed ${seed} is the test set of run-gold`,
        "Choose any other --seed.",
      );
    }
    await writeOut(out, linesOf(goldExamples({ n, seed }), prompts));
    if (out !== "-") log.info(`Wrote ${counted(n, "example")} to ${out}`);
  },
});
