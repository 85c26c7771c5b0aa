import { type CellTable, type Plan, renameColumns } from "@evalkit/plans";
import type { Prompt } from "@evalkit/runner";
import { type ColumnProfile, profileTable } from "../profile.ts";
import { type BatchLimits, inBatches } from "./batching.ts";
import { maskedNames } from "./column-names.ts";
import { INSTRUCTIONS } from "./instructions.ts";

export interface Batch {
  columns: string[];
  prompt: Prompt;
}

export interface PromptOptions {
  instructions?: string | undefined;
  /** Values that only a header tells to be personal are left unmasked, as where they are nobody's. */
  showsPeople?: boolean;
}

/** A prompt for each batch of columns, holding their masked profile and no row. */
export function batchesOf(
  table: CellTable,
  limits: BatchLimits,
  { instructions = INSTRUCTIONS, showsPeople }: PromptOptions = {},
): Batch[] {
  const profile = profileTable(table, { showsPeople });
  const shownNames = maskedNames(table.columns);
  function promptOf(columns: ColumnProfile[]): Prompt {
    const shown = columns.map((each) => ({
      ...each,
      name: shownNames.get(each.name) ?? each.name,
    }));
    return { system: instructions, user: JSON.stringify({ ...profile, columns: shown }) };
  }
  return inBatches(profile.columns, promptOf, limits).map((columns) => ({
    columns: columns.map(({ name }) => name),
    prompt: promptOf(columns),
  }));
}

interface Chat {
  messages: { role: "system" | "user" | "assistant"; content: string }[];
}

/** The prompts that a model would get for a generated table, each with its part of `plan` as the reply. */
export function trainingChats(table: CellTable, plan: Plan, batchColumns: number): Chat[] {
  const shownNames = maskedNames(table.columns);
  return batchesOf(table, { columns: batchColumns }, { showsPeople: true }).map(
    ({ columns, prompt }) => {
      const part: Plan = {
        table_operations: plan.table_operations,
        columns: plan.columns.filter(({ name }) => columns.includes(name)),
      };
      const reply = renameColumns(part, (name) => shownNames.get(name));
      return {
        messages: [
          { role: "system", content: prompt.system },
          { role: "user", content: prompt.user },
          { role: "assistant", content: JSON.stringify(reply) },
        ],
      };
    },
  );
}
