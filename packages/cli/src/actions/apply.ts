import {
  counted,
  csvChunks,
  firstFew,
  InputError,
  log,
  quoted,
  readSource,
  readTable,
  type Table,
} from "@evalkit/core";
import { executePlan, type LogEntry, type Plan } from "@evalkit/metrics";
import { readPlan } from "@evalkit/metrics/check-plan";
import type { ApplyFlags } from "../commands/apply.ts";
import { writeOut } from "../write-out.ts";

/** Skipping such a column would pass its errors, or its personal data, for cleaned. */
function refuseAbsentColumns(plan: Plan, table: Table): void {
  const voting = plan.table_operations.flatMap((operation) =>
    operation.op === "resolve_by_majority"
      ? [operation.key_column, ...(operation.columns ?? [])]
      : [],
  );
  const rewritten = plan.columns.flatMap(({ name, operations }) =>
    operations.length > 0 ? name : [],
  );
  const absent = [...new Set([...voting, ...rewritten])].filter(
    (name) => !table.columns.includes(name),
  );
  if (absent.length === 0) return;
  throw new InputError(
    `the plan names ${firstFew(absent.map(quoted))}, but ${table.name} has no such column`,
    `Its columns are ${firstFew(table.columns.map(quoted), 12)}. Names must match exactly.`,
  );
}

function logStep(entry: LogEntry): void {
  const { op, column, count, unit } = entry;
  const step = column === undefined ? op : `${op} on ${quoted(column)}`;
  log.info(`${step}: ${counted(count, unit)} ${unit === "cell" ? "changed" : "dropped"}`, {
    ...entry,
  });
}

export async function run(planPath: string, tablePath: string, flags: ApplyFlags): Promise<void> {
  const plan = readPlan(await readSource(planPath, flags));
  const input = readTable(await readSource(tablePath, flags), { verbatim: true });
  refuseAbsentColumns(plan, input);
  const { table, log: steps } = executePlan(plan, input, flags);
  await writeOut(flags.out, csvChunks(table.columns, table.rows, "data", input.csv?.delimiter));
  steps.forEach(logStep);
}
