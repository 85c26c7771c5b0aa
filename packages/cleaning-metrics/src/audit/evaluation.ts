// `run-real` without a clean table: what a system changed, and what people make of a sample of it.
import { InputError } from "@evalkit/core";
import { defineEvaluation, refuseUnused, type Slice } from "@evalkit/engine";
import { disqualification, invalidPlan, invalidPlanNotes } from "../planners.ts";
import { loadRepair, repairOptions } from "../repair/load.ts";
import { dirtyTable, type RepairAnswer, repairOf } from "../repair/planned.ts";
import { savedFiles } from "../saved-files.ts";
import { findChanges, listEdits } from "./changes.ts";
import { describeChanges } from "./details.ts";
import { auditMetrics, CELL_SHARES } from "./metrics.ts";
import { cellQuestions } from "./questions.ts";
import { auditItems, changeParts, nameRows, refuseWeakKey, tallyEdits } from "./records.ts";

export const auditEvaluation = defineEvaluation({
  command: "run-real",
  options: repairOptions,
  metrics: auditMetrics,

  async load(options) {
    refuseUnused(options, ["detections", "goalposts", "missingRows"], "without --clean");
    if (options.protocol !== "evalkit") {
      throw new InputError(
        "--protocol has no effect without --clean",
        "An audit compares exact text.",
      );
    }
    const data = await loadRepair(options);
    const { pair, blocks } = data;
    refuseWeakKey(pair);
    const names = nameRows(pair, pair.dirty);
    const { items, recordLength } = auditItems(pair, blocks, names);
    // New rows would add to the counts of a spot check, and hide a fall in the shared ones.
    if (options.spotChecked !== undefined) items.truth = undefined;
    const task = options.spotChecked === undefined ? "audit" : "spot check";
    const key = pair.key?.map((at) => pair.columns[at]) ?? null;
    return {
      ...data,
      settings: { task, key, ...data.settings },
      items: [items],
      names,
      recordLength,
    };
  },

  systems: async ({ given }) => given,
  requests: ({ pair }) => [dirtyTable(pair)],
  failedAnswer: (reason): RepairAnswer => invalidPlan(reason),

  score({ pair, items, names, recordLength }, answers, { options, name }) {
    const [answer] = answers;
    const repair = repairOf(pair, answer, options.preserveFormats);
    const changes = findChanges(pair, repair);
    const edits = listEdits(pair, changes);
    const tally = tallyEdits(edits, changes, recordLength);
    return {
      records: [
        {
          ...items[0],
          numbers: tally.columns,
          parts: changeParts(pair, changes, names, recordLength),
        },
      ],
      counts: {
        ...tally.totals(),
        added_rows: changes.addedRows.size,
        lost_columns: changes.lostColumns.length,
        added_columns: changes.addedColumns.length,
        renamed_columns: changes.renamedColumns.length,
      },
      notes: [...invalidPlanNotes(repair.fault), ...repair.notes].map((note) => `${name}: ${note}`),
      disqualified: disqualification(answers),
      answer,
      changes,
      edits,
    };
  },

  spotCheck({ pair, names, reference }, scored, { answers }) {
    const theirs = scored.find(({ name }) => name === reference)?.changes.output;
    return cellQuestions(pair, names, theirs, answers);
  },

  details({ pair, blocks, names, settings }, scored) {
    const { name, answer, changes, edits } = scored[scored.length - 1];
    const column = pair.columns.map((key, at): Slice => {
      const tally = tallyEdits([edits[at]], changes, blocks.length);
      const { cells, changed, emptied } = tally.totals();
      return {
        system: name,
        key,
        counts: { cells, changed, emptied },
        sample: tally.sample(CELL_SHARES),
        isPaired: true,
      };
    });
    const table = () =>
      "table" in answer ? answer.table : { columns: pair.columns, rows: changes.output.keptRows() };
    const { lead, tables } = describeChanges(name, pair, changes, edits, names);
    return {
      // What people found comes first.
      [settings.task === "audit" ? "lead" : "notes"]: lead,
      tables,
      breakdowns: { column },
      // The user's own file needs no copy.
      files: () =>
        "repair" in answer
          ? new Map()
          : savedFiles(["plan" in answer ? answer.plan : undefined], [{ name: "table", table }]),
    };
  },
});
