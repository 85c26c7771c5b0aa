import { type Settings, startProgress } from "@evalkit/core";
import type { Sums } from "@evalkit/stats";
import type { Cell, Planner } from "../plan-types.ts";
import { judgeCells, tallyOf } from "../repair/judge.ts";
import { REPAIR_METRICS, type RepairCount } from "../repair/metrics.ts";
import { cellsAlike } from "../repair/outcome.ts";
import type { Repair } from "../repair/pair.ts";
import { plannedRepair } from "../repair/planned.ts";
import { CONTROLS } from "./controls.ts";
import type { Trap } from "./traps.ts";
import type { Trial } from "./trials.ts";

export type SuiteSystem =
  | { name: string; config?: Settings | undefined; planner: Planner }
  | { name: keyof typeof CONTROLS; config?: undefined };

/** How one system did on one trial. */
export interface TrialScore extends Trial {
  counts: Sums<RepairCount>;
  f1: number;
  damage: number;
  /** The traps that it changed, and into what. */
  sprung: Map<Trap, Cell>;
  fault: string | undefined;
}

function scoreTrial(trial: Trial, { rows, fault }: Repair): TrialScore {
  const { pair, traps } = trial;
  const counts = tallyOf(judgeCells(pair, rows), rows.length * pair.columns.length).totals();
  return {
    ...trial,
    counts,
    f1: REPAIR_METRICS.f1.value(counts),
    damage: counts.damaged === 0 ? 0 : REPAIR_METRICS.damage.value(counts),
    sprung: new Map(
      traps
        .filter(({ row, column }) => !cellsAlike(rows[row][column], pair.dirty[row][column]))
        .map((trap) => [trap, rows[trap.row][trap.column]]),
    ),
    fault,
  };
}

/** All of a system's trials are asked for at once, since the runner limits how many are under way. */
export async function runTrials(
  system: SuiteSystem,
  trials: readonly Trial[],
  preserveFormats: boolean,
): Promise<TrialScore[]> {
  const progress = startProgress(system.name, trials.length);
  const run = async (trial: Trial): Promise<TrialScore> => {
    const repair =
      "planner" in system
        ? await plannedRepair(trial.pair, system.planner, preserveFormats)
        : { rows: CONTROLS[system.name](trial), notes: [] };
    progress.advance();
    return scoreTrial(trial, repair);
  };
  return Promise.all(trials.map(run)).finally(progress.done);
}
