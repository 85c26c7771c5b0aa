import { wholeNumber } from "../flags/parsers.ts";
import { baseCommand, type FlagsOf } from "../flags/shared.ts";

export const site = baseCommand({
  name: "site",
  description: "Write the mock hospital as a site file",
  example: "site --seed 7 --scale 2",
})
  .option("--seed <n>", "draws the names", wholeNumber(), 42)
  .option("--scale <n>", "times 492 points on 88 pieces of equipment", wholeNumber(1, 5000), 1)
  .option("--out <file>", "write the CSV here; - prints it", "-")
  .action(async (flags) => {
    const { run } = await import("../actions/site.ts");
    await run(flags);
  });

export type SiteFlags = FlagsOf<typeof site>;
