import { builtInSuite, evaluateSuite, readSuite, type SuiteSystem } from "@evalkit/metrics/suite";
import { PLANNER_NAMES } from "@evalkit/planners";
import type { RunSuiteFlags } from "../commands/run-suite.ts";
import { builtIn, lineUp } from "../line-up.ts";
import { score } from "../score.ts";
import { withPlanner } from "../systems/planner.ts";

export function run(flags: RunSuiteFlags): Promise<void> {
  return score({ command: "run-suite", flags }, async () => {
    const suite = await (flags.suite === undefined
      ? builtInSuite(flags.dataDir)
      : readSuite(flags.suite, flags));
    return withPlanner(flags, async (own) => {
      const planners = await Promise.all(PLANNER_NAMES.map(builtIn));
      const systems = lineUp<SuiteSystem>(
        [{ name: "oracle" }, { name: "random-edits" }, ...planners],
        own,
        flags,
      );
      return evaluateSuite(suite, systems, {
        ...flags,
        reference: systems[systems.length - 2].name,
      });
    });
  });
}
