import { loadPlan } from "@evalkit/cleaning-metrics";
import { type Input, readInput, readTable } from "@evalkit/core";
import { cellMask, maskColumnName, recurringValueMask } from "@evalkit/planners/masking";
import {
  type CellTable,
  type Execution,
  executePlan,
  fitPlan,
  PII_OPERATIONS,
  type Plan,
} from "@evalkit/plans";
import { type Cleaning, type Masking, markdownReport } from "@evalkit/plans/report";

/** Masks as prompts do, and shows no value of a column that the plan treats as personal. */
function maskingFor({ columns }: Plan, tables: CellTable[]): Masking {
  const personal = new Set(
    columns
      .filter(({ operations }) => operations.some(({ op }) => PII_OPERATIONS.has(op)))
      .map(({ name }) => name),
  );
  let recurring: ((text: string) => string) | undefined;
  function hideRecurring(text: string): string {
    recurring ??= recurringValueMask(tables, personal);
    return recurring(text);
  }
  return {
    columnName: maskColumnName,
    cells(column) {
      const mask = cellMask(column);
      return personal.has(column) ? undefined : (text) => hideRecurring(mask(text));
    },
    prose: (text) => cellMask("")(hideRecurring(text)),
  };
}

export function cleaningOf(plan: Plan, input: CellTable, execution: Execution): Cleaning {
  return { ...execution, plan, input, masking: maskingFor(plan, [input, execution.table]) };
}

/** The cleaned table is not kept, so its hashes need no salt. */
export async function reportOn(
  planInput: Input,
  tableInput: Input,
  options: { preserveFormats?: boolean },
): Promise<string> {
  const table = readTable(await readInput(tableInput, "table"), { verbatim: true });
  const plan = fitPlan((await loadPlan(planInput, {})).plan, table);
  return markdownReport(cleaningOf(plan, table, executePlan(plan, table, options)));
}
