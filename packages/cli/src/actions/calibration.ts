import { readSource } from "@evalkit/core";
import { evaluateCalibration, probeAnswers, readAnswers } from "@evalkit/metrics/calibration";
import { GROUNDED_DEFAULTS, loadGrounded } from "@evalkit/planners";
import { resamplingOf } from "@evalkit/stats";
import type { CalibrationFlags } from "../commands/calibration.ts";
import { score } from "../score.ts";

const FILE_THRESHOLD = 0.5;

async function answersOf(file: string | undefined, flags: CalibrationFlags) {
  if (file !== undefined) {
    const answers = readAnswers(await readSource(file, flags));
    return { name: answers.dataset.name, answers, threshold: FILE_THRESHOLD };
  }
  // The curve needs the doubtful answers too, on which grounded would abstain.
  const planner = { name: "grounded", plan: await loadGrounded({ threshold: 0 }) };
  const answers = await probeAnswers(planner, flags.seed);
  return { name: planner.name, answers, threshold: GROUNDED_DEFAULTS.threshold };
}

export function run(file: string | undefined, flags: CalibrationFlags): Promise<void> {
  return score({ command: "calibration", flags }, async () => {
    const { name, answers, threshold } = await answersOf(file, flags);
    const settings = {
      threshold: flags.threshold ?? threshold,
      targetPrecision: flags.targetPrecision,
    };
    return evaluateCalibration(flags.name ?? name, answers, settings, resamplingOf(flags));
  });
}
