import { builtInSuite, evaluateSuite, readSuite, type SuiteSystem } from "@evalkit/metrics/suite";
import { ABLATIONS, loadGrounded } from "@evalkit/planners";
import type { RunSuiteFlags } from "../commands/run-suite.ts";
import { builtIn, lineUp } from "../line-up.ts";
import { score } from "../score.ts";
import { withPlannerOrOracle } from "../systems/planner.ts";

/** Weakest first, since the last system is compared with the one before it. */
const REFERENCES = ["no-op", "knn", "fingerprint", "heuristic", "grounded"] as const;

async function references(): Promise<SuiteSystem[]> {
  const planners = await Promise.all(REFERENCES.map(builtIn));
  return [{ name: "oracle" }, { name: "random-edits" }, ...planners];
}

async function ablations(): Promise<SuiteSystem[]> {
  const ablated = Object.entries(ABLATIONS).map(async ([name, config]) => ({
    name,
    config,
    plan: await loadGrounded(config),
  }));
  return Promise.all([...ablated, builtIn("grounded")]);
}

export function run(flags: RunSuiteFlags): Promise<void> {
  return score({ command: "run-suite", flags }, async () => {
    const suite = await (flags.suite === undefined
      ? builtInSuite(flags.dataDir)
      : readSuite(flags.suite, flags));
    return withPlannerOrOracle(flags, { name: "oracle" } as const, async (own) => {
      const systems = lineUp(await (flags.ablations ? ablations() : references()), own, flags);
      const reference = flags.ablations ? "grounded" : systems[systems.length - 2].name;
      return evaluateSuite(suite, systems, { ...flags, reference });
    });
  });
}
