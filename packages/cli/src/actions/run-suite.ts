import { builtInSuite, evaluateSuite, readSuite } from "@evalkit/metrics/suite";
import { PLANNER_NAMES } from "@evalkit/planners";
import type { RunSuiteFlags } from "../commands/run-suite.ts";
import { lineUp } from "../line-up.ts";
import { score } from "../score.ts";
import { withPlanner } from "../systems/planner.ts";

export function run(flags: RunSuiteFlags): Promise<void> {
  return score({ command: "run-suite", flags }, async () => {
    const suite = await (flags.suite ? readSuite(flags.suite, flags) : builtInSuite(flags.dataDir));
    return withPlanner(flags, async (system) => {
      const own = system && { ...system, planner: system.plan };
      const planners = await lineUp(PLANNER_NAMES, own, flags);
      const systems = [{ name: "oracle" } as const, { name: "random-edits" } as const, ...planners];
      return evaluateSuite(suite, systems, {
        ...flags,
        reference: systems[systems.length - 2].name,
      });
    });
  });
}
