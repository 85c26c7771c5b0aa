import { cellMask, maskColumnName, recurringValueMask } from "@evalkit/planners/masking";
import { type CellTable, PII_OPERATIONS, type Plan } from "@evalkit/plans";
import type { Masking } from "@evalkit/plans/report";

/** Masks as prompts do, and shows no value of a column that the plan treats as personal. */
export function maskingFor({ columns }: Plan, tables: CellTable[]): Masking {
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
