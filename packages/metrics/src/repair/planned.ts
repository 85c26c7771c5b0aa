import { EvalkitError, messageOf } from "@evalkit/core";
import { type CheckedPlan, checkPlan } from "../plan/check.ts";
import { copyTable, executePlan } from "../plan/execute.ts";
import type { CellTable, Planner } from "../plan-types.ts";
import { alignedRepair, type Pair, type Repair } from "./pair.ts";

async function askForPlan(planner: Planner, table: CellTable): Promise<CheckedPlan> {
  try {
    return checkPlan(await planner(copyTable(table)));
  } catch (error) {
    if (error instanceof EvalkitError) throw error;
    return { fault: `the planner threw: ${messageOf(error)}` };
  }
}

/** Plans on the dirty table alone, and executes. An invalid plan scores as the empty plan. */
export async function plannedRepair(
  pair: Pair,
  planner: Planner,
  preserveFormats: boolean,
): Promise<Repair> {
  const dirty = { columns: pair.columns, rows: pair.dirty };
  const { plan, fault } = await askForPlan(planner, dirty);
  if (!plan) return { rows: pair.dirty, notes: [], fault };
  const { table } = executePlan(plan, dirty, { keepRows: true, preserveFormats });
  return alignedRepair(pair, { name: "the plan's output", ...table });
}
