import {
  findColumn,
  InputError,
  type OpenTable,
  parseDecimal,
  quoted,
  stoppable,
} from "@evalkit/core";
import { givenAmong } from "@evalkit/engine";
import { usualColumn } from "../input/column-names.ts";
import { idEvidence } from "../input/detect-task.ts";
import { parseLabel } from "../input/labels.ts";
import type { AnalysisOptions } from "../options.ts";
import { isLog } from "./logs/log.ts";
import { findGroupColumn } from "./read.ts";
import { hasItemColumns, itemColumns, metricColumns } from "./table.ts";

const OTHER_TASKS_FLAGS = [
  "qrels",
  "leftColumn",
  "rightColumn",
  "queryColumn",
  "documentColumn",
  "labelColumn",
] as const;

/** An id and a score make items, unless a label or two ids make them pairs or retrieval results. */
export function holdsItems(table: OpenTable, options: AnalysisOptions): boolean {
  const { task = "auto" } = options;
  if (task !== "auto") return task === "items";
  if (isLog(table) || options.idColumn !== undefined) return true;
  if (givenAmong(options, OTHER_TASKS_FLAGS).length > 0) return false;
  if (metricColumns(table, options).length > 0 && !usualColumn(table, "score")) return true;
  const isOtherTask =
    idEvidence(table, "pair") + idEvidence(table, "retrieval") > 0 ||
    (usualColumn(table, "label") !== undefined && metricColumns(table, options).length === 0);
  return !isOtherTask && hasItemColumns(table, options);
}

/** The mean of a classifier's probabilities says nothing of it, so its labels must not be overlooked. */
export function refuseUnreadLabels(table: OpenTable, options: AnalysisOptions): void {
  if (options.task === "items" || isLog(table) || metricColumns(table, options).length > 0) return;
  const { id, scores, system, repeat } = itemColumns(table, options);
  const categories = [findGroupColumn(table, options) ?? [], options.slice ?? []].flat();
  const read = [
    id,
    ...scores,
    system,
    repeat,
    ...categories.map((name) => findColumn(table, name)),
  ];
  const unread = [...table.columns.keys()].filter((column) => !read.includes(column));
  if (unread.length === 0) return;

  const labelsSeen = new Map(unread.map((column) => [column, new Set<boolean>()]));
  let hasFractions = false;
  stoppable((stop) =>
    table.scan((cells) => {
      hasFractions ||= scores.some(
        (column) => Math.abs(parseDecimal(cells[column].trim()) % 1) > 0,
      );
      for (const [column, seen] of labelsSeen) {
        const label = parseLabel(cells[column]);
        if (label !== undefined) seen.add(label);
        else if (cells[column].trim() !== "") labelsSeen.delete(column);
      }
      if (labelsSeen.size === 0) stop();
    }),
  );
  const [column] = [...labelsSeen].find(([, seen]) => seen.size === 2) ?? [];
  if (!hasFractions || column === undefined) return;
  const name = quoted(table.columns[column]);
  throw new InputError(`${table.name}: ${name} could be the label that the scores predict`, {
    text: `If it is, pass --label-column ${name}${options.idColumn ? " in place of --id-column" : ""}. To average the scores, pass --task items.`,
    options: ["labelColumn", "idColumn", "task"],
  });
}
