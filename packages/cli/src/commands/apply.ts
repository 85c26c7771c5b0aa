import { baseCommand, type FlagsOf } from "../flags/shared.ts";

export const apply = baseCommand({
  name: "apply",
  description: "Execute a cleaning plan on a table",
  example: "apply fixtures/cleaning/plan.json fixtures/cleaning/orders.csv",
})
  .argument("<plan>", "a plan, as JSON")
  .argument("<table>", "the table to clean")
  .option("--out <file>", "write the cleaned table here; - prints it", "-")
  .option("--preserve-formats", "skip operations that only change representation")
  .action(async (plan, table, flags) => {
    const { run } = await import("../actions/apply.ts");
    await run(plan, table, flags);
  });

export type ApplyFlags = FlagsOf<typeof apply>;
