import { defineEvaluation, type Slice } from "@evalkit/engine";
import { disqualification, invalidPlan, invalidPlanNotes } from "../planners.ts";
import { savedFiles } from "../saved-files.ts";
import { cellItems } from "./items.ts";
import { judgeCells, repairTally, tallyOf, type Verdicts, verdictsByColumn } from "./judge.ts";
import {
  GOALPOSTS,
  loadRepair,
  type RepairData,
  type RepairSystem,
  repairOptions,
} from "./load.ts";
import {
  CELL_METRICS,
  DETECTION_METRICS,
  DETECTOR_METRICS,
  namesOf,
  REPAIR_METRICS,
  ROW_METRICS,
} from "./metrics.ts";
import {
  answerWith,
  dirtyTable,
  involvesDroppedRows,
  type RepairAnswer,
  repairOf,
} from "./planned.ts";
import { cellParts } from "./records.ts";
import { labelledRepair } from "./repaired.ts";

export type { RepairData, RepairSystem };
export { dirtyTable };

export function repairOracle({ pair }: RepairData): RepairSystem {
  return { name: "oracle", builtIn: "oracle", role: "control", ask: () => answerWith(pair.clean) };
}

function byColumn(
  { scored: pair, blocks }: RepairData,
  system: string,
  verdicts: Verdicts,
  metrics: typeof CELL_METRICS,
): Slice[] {
  const rows = pair.dirty.size;
  return verdictsByColumn(verdicts, pair.columns.length).map((ofColumn, at) => {
    const { surplus_rows, dropped_rows, surplus_dropped, ...counts } = tallyOf(
      ofColumn,
      rows,
    ).totals();
    const measure = () => tallyOf(ofColumn, rows, blocks.length).measure(metrics);
    return {
      system,
      key: pair.columns[at],
      counts,
      sample: { groups: blocks.count, measure },
      isPaired: true,
    };
  });
}

export const repairEvaluation = defineEvaluation({
  command: "run-real",
  options: repairOptions,
  metrics: (_, options) => (options?.detections === undefined ? REPAIR_METRICS : DETECTOR_METRICS),
  goalposts: GOALPOSTS,
  load: loadRepair,

  async systems({ pair, given }): Promise<RepairSystem[]> {
    const ask = () => answerWith(pair.dirty);
    return [{ name: "no-op", builtIn: "no-op", role: "reference", ask }, ...given];
  },

  requests: ({ pair }) => [dirtyTable(pair)],
  failedAnswer: (reason): RepairAnswer => invalidPlan(reason),
  moreMetrics: ({ pair }, [answer]) =>
    involvesDroppedRows(pair, answer) ? namesOf(ROW_METRICS) : [],

  score({ pair: whole, scored: pair, blocks, protocol, items }, answers, { options, name }) {
    const output = repairOf(whole, answers[0], options.preserveFormats);
    const repair = labelledRepair(whole, output);
    const verdicts = judgeCells(pair, repair, protocol);
    const tally = repairTally(pair, repair, verdicts, blocks.length);
    return {
      records: [
        {
          ...items[0],
          numbers: tally.columns,
          parts: cellParts(pair, repair.rows, verdicts, blocks),
        },
      ],
      counts: tally.totals(),
      notes: [...invalidPlanNotes(repair.fault), ...repair.notes].map((note) => `${name}: ${note}`),
      disqualified: disqualification(answers),
      repair,
      output,
      verdicts,
    };
  },

  details(data, scored) {
    const { scored: pair } = data;
    const { name, repair, output, verdicts } = scored[scored.length - 1];
    const table = {
      name: "table",
      table: () => ({ columns: pair.columns, rows: output.rows.keptRows() }),
    };
    return {
      breakdowns: {
        column: byColumn(data, name, verdicts, repair.flagged ? DETECTION_METRICS : CELL_METRICS),
      },
      tables: () => [cellItems(pair, repair.rows, verdicts)],
      files: () => savedFiles([repair.plan], [table]),
    };
  },
});
