import { piiEvaluation } from "@evalkit/cleaning-metrics/pii";
import { evaluate } from "@evalkit/engine";
import { defineCommand } from "../command.ts";
import { plannerOptions } from "../systems/options.ts";
import { builtInPlanner, chosenPlanner, groundedWith } from "../systems/planner.ts";

export default defineCommand({
  description: "Score a planner's masking and typing of personal data",
  example: "pii --require 'leaked==0'",
  usual: ["--planner", "--planner-cmd", "--table", "--labels", "--output-dir"],
  options: { ...piiEvaluation.options, ...plannerOptions },
  run: (options, beforeAsking) =>
    evaluate(piiEvaluation, options, {
      beforeAsking,
      async openSystems() {
        // In other runs grounded only flags PII, since masking would count as damage.
        const masking = await groundedWith({ maskPii: true }, { mask_pii: true });
        return [
          await builtInPlanner("no-op"),
          masking,
          ...(await chosenPlanner(options, [masking])),
        ];
      },
    }),
});
