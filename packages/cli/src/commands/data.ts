import { Argument } from "@commander-js/extra-typings";
import { baseCommand } from "../flags/shared.ts";

export const data = baseCommand({
  name: "data",
  description: "List the benchmark tables with their sources and licences, or fetch them",
  example: "data list",
})
  .addArgument(new Argument("<action>", "what to do").choices(["list", "fetch"] as const))
  .argument("[names...]", "only these datasets (default: all)")
  .option("--data-dir <dir>", "look in, or fetch into, this folder in place of the cache")
  .action(async (action, names, flags) => {
    const { run } = await import("../actions/data.ts");
    await run(action, names, flags.dataDir);
  });
