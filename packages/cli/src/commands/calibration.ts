import { fraction } from "../flags/parsers.ts";
import { type FlagsOf, scoringCommand } from "../flags/shared.ts";

export const calibration = scoringCommand({
  name: "calibration",
  description: "Score how well confidence tells right answers from wrong ones",
  example: "calibration fixtures/cleaning/answers.csv --threshold 0.8",
  seed: 7,
})
  .argument("[file]", "confidence,correct rows (default: probe grounded with typos and traps)")
  .option(
    "--threshold <t>",
    "accept answers this confident (default: 0.5, or grounded's own)",
    fraction,
  )
  .option("--target-precision <p>", "find the lowest threshold that reaches this", fraction, 0.95)
  .action(async (file, flags) => {
    const { run } = await import("../actions/calibration.ts");
    await run(file, flags);
  });

export type CalibrationFlags = FlagsOf<typeof calibration>;
