import { type CellTable, renameColumns } from "@evalkit/plans";
import type { Prompt, Reply } from "@evalkit/runner";
import type { BatchLimits } from "./batching.ts";
import { maskedNames } from "./column-names.ts";
import { type Batch, batchesOf, type PromptOptions } from "./prompts.ts";
import { type Draft, readPlan } from "./read-plan.ts";

type Part = Draft & { table_operations: unknown[]; columns: unknown[] };

function isPart(draft: Draft): draft is Part {
  return Array.isArray(draft.table_operations) && Array.isArray(draft.columns);
}

/** One bad batch makes the plan invalid: a part of a plan would pass for a cautious whole. */
function merged(drafts: Draft[]): Draft {
  if (!drafts.every(isPart)) return drafts.find((draft) => !isPart(draft)) as Draft;
  const earlier = new Set<string>();
  const operations = drafts.flatMap(({ table_operations }) => {
    const fresh = table_operations.filter((operation) => !earlier.has(JSON.stringify(operation)));
    for (const operation of fresh) earlier.add(JSON.stringify(operation));
    return fresh;
  });
  const reports = drafts.flatMap(({ report }) => (typeof report === "string" ? report : []));
  return {
    table_operations: operations,
    columns: drafts.flatMap(({ columns }) => columns),
    ...(reports.length > 0 && { report: reports.join("\n\n") }),
  };
}

interface PlanningOptions extends PromptOptions {
  /** In a replay, which sends nothing: whether a prompt was recorded. */
  isReplayed?: ((prompt: Prompt) => boolean) | undefined;
}

function chooseBatches(table: CellTable, limits: BatchLimits, options: PlanningOptions): Batch[] {
  const { isReplayed } = options;
  const batches = batchesOf(table, limits, options);
  if (!isReplayed || batches.every(({ prompt }) => isReplayed(prompt))) return batches;
  // Recordings up to 0.2.0 are keyed by prompts that show people.
  return batchesOf(table, limits, { ...options, showsPeople: true });
}

/** Asks a model for a table's plan, a batch of columns at a time. */
export async function planWithModel(
  table: CellTable,
  ask: (prompt: Prompt) => Promise<Reply>,
  limits: BatchLimits,
  options: PlanningOptions = {},
): Promise<Draft> {
  const batches = chooseBatches(table, limits, options);
  const replies = await Promise.all(batches.map(({ prompt }) => ask(prompt)));
  const trueNames = new Map([...maskedNames(table.columns)].map(([name, shown]) => [shown, name]));
  return renameColumns(merged(replies.map(readPlan)), (shown) => trueNames.get(shown));
}
