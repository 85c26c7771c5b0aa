import { counted, InputError, log } from "@evalkit/core";
import {
  contentKey,
  type GoldExample,
  generateGold,
  goldRecord,
  TEST_SET,
} from "@evalkit/metrics/gold";
import { trainingChats } from "@evalkit/planners/llm";
import type { GoldFlags } from "../commands/gold.ts";
import { DEFAULTS } from "../flags/systems.ts";
import { writeOut } from "../write-out.ts";

/** The key lets `run-gold --exclude` recognise the table, which the prompt only summarises. */
function chatsOf({ dirty, plan }: GoldExample): object[] {
  const chats = trainingChats(dirty, plan, DEFAULTS.batchColumns);
  return chats.map((chat) => ({ ...chat, table_sha256: contentKey(dirty) }));
}

export async function run(flags: GoldFlags): Promise<void> {
  if (flags.prompts && flags.seed === TEST_SET.seed) {
    throw new InputError(
      `--prompts writes training data, but seed ${flags.seed} is the test set of run-gold`,
      "Choose any other --seed.",
    );
  }
  const { examples } = generateGold(flags);
  const records = flags.prompts ? examples.flatMap(chatsOf) : examples.map(goldRecord);
  await writeOut(
    flags.out,
    records.map((record) => `${JSON.stringify(record)}\n`),
  );
  if (flags.out !== "-") log.info(`Wrote ${counted(examples.length, "example")} to ${flags.out}`);
}
