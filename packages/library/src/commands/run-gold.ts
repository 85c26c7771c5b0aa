import {
  executeOn,
  type GoldData,
  goldEvaluation,
  goldOracle,
} from "@evalkit/cleaning-metrics/gold";
import { exampleName } from "@evalkit/corpora/gold";
import { evaluate } from "@evalkit/engine";
import { defineCommand } from "../command.ts";
import { type PlannedTable, promptfooHooks, promptfooOption } from "../grading/promptfoo-option.ts";
import { plannerOptions } from "../systems/options.ts";
import { builtInPlanner, chosenPlanner } from "../systems/planner.ts";

function plannedTables({ examples }: GoldData): PlannedTable[] {
  return examples.map((example, at) => ({
    name: exampleName(at),
    table: example.dirty,
    execute: (plan) => executeOn(example, plan),
  }));
}

export default defineCommand({
  description: "Score cleaning plans against a gold set",
  example: "run-gold --n 300 --seed 4242",
  usual: ["--planner", "--planner-cmd", "--n", "--output-dir"],
  options: { ...goldEvaluation.options, ...promptfooOption, ...plannerOptions },
  run: (options, beforeAsking) =>
    evaluate(goldEvaluation, options, {
      ...promptfooHooks(options.promptfoo, beforeAsking, plannedTables),
      openSystems: async (data) => [
        await builtInPlanner("heuristic"),
        ...(await chosenPlanner(options, [goldOracle(data)])),
      ],
    }),
});
