import { counted, log } from "@evalkit/core";
import { generateGold, goldRecord } from "@evalkit/metrics/gold";
import type { GoldFlags } from "../commands/gold.ts";
import { writeOut } from "../write-out.ts";

export async function run(flags: GoldFlags): Promise<void> {
  const { examples } = generateGold(flags);
  await writeOut(
    flags.out,
    examples.map((example) => `${JSON.stringify(goldRecord(example))}\n`),
  );
  if (flags.out !== "-") log.info(`Wrote ${counted(examples.length, "example")} to ${flags.out}`);
}
