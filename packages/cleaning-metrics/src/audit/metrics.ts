import type { Settings } from "@evalkit/core";
import type { CountDefinition, MetricDefinition, MetricSet } from "@evalkit/engine";
import { ratio, type Sums } from "@evalkit/stats";
import { namesOf } from "../repair/metrics.ts";

export const ROW_COUNTS = ["rows", "dropped_rows", "cells", "changed", "emptied"] as const;

const NO_ROWS = "every row was dropped";

export const CELL_SHARES: CountDefinition<string>[] = [
  {
    name: "changed_share",
    description: "The share of cells whose text changed, in rows that were kept",
    ...ratio<string>("changed", "cells", NO_ROWS),
  },
  {
    name: "emptied_share",
    description: "The share of cells that lost their value, in rows that were kept",
    ...ratio<string>("emptied", "cells", NO_ROWS),
  },
];

const SHARES: CountDefinition<string>[] = [
  ...CELL_SHARES,
  {
    name: "dropped_share",
    description: "The share of rows that were dropped",
    ...ratio<string>("dropped_rows", "rows", "there are no rows"),
  },
];

const LOSSES = ["emptied_share", "dropped_share"];

const AUDIT_METRICS: MetricSet<Sums<string>> = {
  definitions: SHARES,
  headline: "changed_share",
  guarded: LOSSES,
  display: { neutral: namesOf(SHARES) },
  counts: [...ROW_COUNTS, "added_rows", "lost_columns", "added_columns", "renamed_columns"],
  noun: "rows",
  hasPositionalIds: true,
  unlisted: "(no change)",
};

const UNCHECKED = "no cell was checked";

const SAMPLED: MetricDefinition<Sums<string>>[] = [
  {
    name: "repair_prec",
    description: "The share of changed cells that are right, estimated from a spot check",
    isSampled: true,
    ...ratio<string>("fixed", "changed", "nothing was changed"),
  },
  {
    name: "cells_damaged",
    description: "How many right cells were changed, estimated from a spot check",
    isSampled: true,
    lowerIsBetter: true,
    range: [0, Infinity],
    undefinedWhen: UNCHECKED,
    value: ({ damaged }) => damaged ?? Number.NaN,
  },
  {
    name: "cells_gained",
    description:
      "How many more cells are right than in the dirty table, estimated from a spot check",
    isSampled: true,
    range: [-Infinity, Infinity],
    undefinedWhen: UNCHECKED,
    value: ({ fixed, damaged }) => fixed - damaged,
  },
];

const RECALL: MetricDefinition<Sums<string>> = {
  name: "repair_recall",
  description: "Never known from a spot check",
  undefinedWhen: "a spot check sees only changed cells, and so no error that was missed",
  value: () => Number.NaN,
};

/** Precision alone would favour the system that changes less, so a comparison leads with the gain. */
export function auditMetrics(
  { task }: Settings,
  options?: { reference?: unknown },
): MetricSet<Sums<string>> {
  if (task === "audit") return AUDIT_METRICS;
  return {
    ...AUDIT_METRICS,
    definitions: [...SAMPLED, RECALL, ...SHARES],
    headline: options?.reference === undefined ? "repair_prec" : "cells_gained",
    guarded: [...namesOf(SAMPLED), ...LOSSES],
    display: { ...AUDIT_METRICS.display, totals: ["cells_damaged", "cells_gained"] },
  };
}
