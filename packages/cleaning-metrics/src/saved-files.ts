// What an output folder keeps of the last system's work, besides the reports.
import { type Content, csvChunks } from "@evalkit/core";
import { type Cell, type Plan, withoutSalts } from "@evalkit/plans";

export interface SavedTable {
  name: string;
  /** Made only if it is saved. */
  table(): { columns: string[]; rows: Iterable<Cell[]> };
}

const LONGEST_NAME = 60;

/** One plan a line, in order, as `--predictions` reads them, and null where there is none. */
function* planLines(plans: readonly (Plan | undefined)[]): Generator<string> {
  for (const plan of plans) yield `${JSON.stringify(plan ? withoutSalts(plan) : null)}\n`;
}

function* tableText({ table }: SavedTable): Generator<string> {
  const { columns, rows } = table();
  yield* csvChunks(columns, rows, "data");
}

/**
 * The plans, and the repaired tables. Those are data, with every cell exact, so they have a folder
 * apart from the reports, whose cells are guarded against spreadsheet formulas.
 */
export function savedFiles(
  plans: readonly (Plan | undefined)[],
  tables: readonly SavedTable[],
): Map<string, Content> {
  const files = new Map<string, Content>([["plans.jsonl", planLines(plans)]]);
  const taken = new Set<string>();
  for (const [index, table] of tables.entries()) {
    const stem = table.name.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, LONGEST_NAME);
    const name = taken.has(stem.toLowerCase()) ? `${stem}.${index + 1}` : stem;
    taken.add(stem.toLowerCase());
    files.set(`repaired/${name}.csv`, tableText(table));
  }
  return files;
}
