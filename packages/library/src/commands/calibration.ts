import {
  answersEvaluation,
  calibration,
  probeEvaluation,
} from "@evalkit/cleaning-metrics/calibration";
import { evaluate, refuseUnused } from "@evalkit/engine";
import { defineCommand } from "../command.ts";
import { choiceOf } from "../systems/choice.ts";
import { plannerOptions } from "../systems/options.ts";
import { chosenPlanner, groundedWith } from "../systems/planner.ts";

export default defineCommand({
  description: "Score how well confidence tells right answers from wrong",
  example: "calibration fixtures/cleaning/answers.csv --threshold 0.8",
  usual: ["--threshold", "--target-precision", "--planner-cmd", "--output-dir"],
  options: { ...calibration.options, ...plannerOptions },
  run(options, beforeAsking) {
    if (options.file !== undefined) {
      refuseUnused<string>(options, Object.keys(plannerOptions), "on a file of answers");
      return evaluate(answersEvaluation, options, { beforeAsking });
    }
    return evaluate(probeEvaluation, options, {
      beforeAsking,
      async openSystems() {
        // The curve needs the doubtful answers too, on which grounded would abstain.
        const grounded = await groundedWith({ threshold: 0 });
        if (choiceOf(options)) return [grounded, ...(await chosenPlanner(options, [grounded]))];
        return [{ ...grounded, name: options.name ?? grounded.name }];
      },
    });
  },
});
