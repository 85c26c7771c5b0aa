import type { PlannerSystem } from "@evalkit/cleaning-metrics";
import { repairedSystems, suiteEvaluation, suiteOracle } from "@evalkit/cleaning-metrics/suite";
import { flagOf, InputError } from "@evalkit/core";
import { evaluate, refuseUnused, withReference } from "@evalkit/engine";
import { ABLATIONS } from "@evalkit/planners";
import { defineCommand } from "../command.ts";
import { choiceOf } from "../systems/choice.ts";
import { chosenCleaner } from "../systems/cleaner.ts";
import { cleanerOptions } from "../systems/options.ts";
import { builtInPlanner, groundedWith } from "../systems/planner.ts";

/** Weakest first, since the last system is compared with the reference before it. */
const REFERENCES = ["knn", "fingerprint", "heuristic", "grounded"] as const;

async function references(): Promise<PlannerSystem[]> {
  const idle = { ...(await builtInPlanner("no-op")), role: "control" as const };
  return [idle, ...(await Promise.all(REFERENCES.map(builtInPlanner)))];
}

function ablations(): Promise<PlannerSystem[]> {
  const ablated = Object.entries(ABLATIONS).map(async ([name, changes]) => ({
    ...(await groundedWith(changes, changes)),
    name,
    role: "control" as const,
  }));
  return Promise.all([...ablated, builtInPlanner("grounded")]);
}

export default defineCommand({
  description: "Score cleaners on 65 datasets, or on your own",
  example: "run-suite --suite fixtures/repair/suite.csv",
  usual: ["--suite", "--cleaner-cmd", "--planner-cmd", "--output-dir"],
  options: { ...suiteEvaluation.options, ...cleanerOptions },
  run: (options, beforeAsking) =>
    evaluate(suiteEvaluation, options, {
      beforeAsking,
      async openSystems(data) {
        const builtIn = await (options.ablations ? ablations() : references());
        const repaired = repairedSystems(data, options.name);
        const choice = repaired.length > 0 && choiceOf(options);
        if (choice) {
          throw new InputError(
            `${flagOf(choice)} and the manifest's repaired column each name a system`,
            "Give one of them.",
          );
        }
        if (repaired.length > 0 && !data.repairs.has(""))
          refuseUnused(options, ["name"], "with a system column");
        const own =
          repaired.length > 0 ? repaired : await chosenCleaner(options, suiteOracle(data));
        // A user's own "knn" keeps its name, and the built-in one keeps its place.
        const others = builtIn.map((system) =>
          data.repairs.has(system.name) ? { ...system, name: `${system.name} (built-in)` } : system,
        );
        return withReference([...others, ...own], options.reference);
      },
    }),
});
