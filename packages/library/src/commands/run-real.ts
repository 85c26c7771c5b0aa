import {
  dirtyTable,
  type RepairData,
  type RepairSystem,
  repairEvaluation,
  repairOracle,
} from "@evalkit/cleaning-metrics/repair";
import { InputError, log, withCommas } from "@evalkit/core";
import {
  evaluate,
  givenAmong,
  parseConditions,
  refuseUnused,
  type ScoringOptions,
  withReference,
} from "@evalkit/engine";
import { isPlannerName } from "@evalkit/planners";
import { executePlan } from "@evalkit/plans";
import { defineCommand } from "../command.ts";
import { promptfooHooks, promptfooOption } from "../grading/promptfoo-option.ts";
import { chosenCleaner } from "../systems/cleaner.ts";
import { cleanerOptions } from "../systems/options.ts";
import { builtInPlanner } from "../systems/planner.ts";

const TABLE_ANSWERS = ["repaired", "corrections", "detections", "cleanerCmd"] as const;

/** On a larger table, the heuristic would take several times as long as all the rest. */
const MOST_CELLS_UNASKED = 2_000_000;

/** The built-in planner that the user's systems are compared with, if any. */
async function builtInReference(
  { pair, reference }: RepairData,
  own: readonly RepairSystem[],
  options: ScoringOptions,
): Promise<RepairSystem[]> {
  if (reference !== undefined) {
    const isOwn = own.some(({ name }) => name === reference);
    return !isOwn && isPlannerName(reference) ? [await builtInPlanner(reference)] : [];
  }
  if (pair.isAudit) return [];
  const isNeeded = own.length === 0 || parseConditions(options).some(({ isDelta }) => isDelta);
  if (isNeeded || pair.dirty.size * pair.columns.length <= MOST_CELLS_UNASKED) {
    return [await builtInPlanner("heuristic")];
  }
  log.info(`Past ${withCommas(MOST_CELLS_UNASKED)} cells, heuristic runs only as the --reference.`);
  return [];
}

export default defineCommand({
  description: "Score one table's repair, or audit it with no truth",
  example: [
    "run-real --dirty fixtures/repair/dirty.csv --repaired fixtures/repair/repaired.csv --spot-check 10 --spot-checked checks.csv",
    "run-real --dirty fixtures/repair/dirty.csv --clean fixtures/repair/clean.csv --repaired fixtures/repair/repaired.csv",
  ],
  usual: [
    "--dirty",
    "--clean",
    "--repaired",
    "--cleaner-cmd",
    "--key",
    "--spot-check",
    "--spot-checked",
  ],
  options: { ...repairEvaluation.options, ...promptfooOption, ...cleanerOptions },
  async run(options, beforeAsking) {
    const { promptfoo, preserveFormats } = options;
    const isAudit = options.dirty !== undefined && options.clean === undefined;
    if (givenAmong(options, TABLE_ANSWERS).length > 0 || options.planner === "oracle") {
      refuseUnused(options, ["promptfoo"], "without a plan to report on");
    }
    const hooks = {
      ...promptfooHooks(promptfoo, beforeAsking, ({ name, pair }: RepairData) => {
        const table = dirtyTable(pair);
        return [{ name, table, execute: (plan) => executePlan(plan, table, { preserveFormats }) }];
      }),
      async openSystems(data: RepairData) {
        const chosen = await chosenCleaner(options, repairOracle(data));
        const own = [...data.given, ...chosen];
        if (isAudit && (own.length === 0 || options.planner === "oracle")) {
          throw new InputError(
            "an audit needs a cleaner's work",
            "Name it with --repaired, --cleaner-cmd or --planner. Or give the truth with --clean.",
          );
        }
        const builtIn = await builtInReference(data, own, options);
        const all = withReference([...builtIn, ...own], data.reference);
        return all.filter((system) => !data.given.includes(system));
      },
    };
    if (isAudit) {
      const { auditEvaluation } = await import("@evalkit/cleaning-metrics/audit");
      return evaluate(auditEvaluation, options, hooks);
    }
    const hint = "Give --dirty and no --clean.";
    refuseUnused(
      options,
      ["spotCheck", "spotChecked", "reviewQueue"],
      "where the truth is known",
      hint,
    );
    return evaluate(repairEvaluation, options, hooks);
  },
});
