import { loadPlan, preserveFormats } from "@evalkit/cleaning-metrics";
import {
  assertWritable,
  counted,
  type Input,
  InputError,
  jsonText,
  log,
  OutageError,
  type OutputFile,
  quoted,
  readInput,
  readTable,
  TABLE_EXTENSIONS,
  tableFile,
  textFile,
  writeFiles,
} from "@evalkit/core";
import {
  argument,
  fileOption,
  givenAmong,
  input,
  type OptionsOf,
  optional,
  outOption,
  sourceOptions,
} from "@evalkit/engine";
import {
  ambiguityNotes,
  assertSalted,
  Causes,
  type CellTable,
  CHANGE_COLUMNS,
  executePlan,
  fitPlan,
  type LogEntry,
  listChanges,
  type Plan,
} from "@evalkit/plans";
import { flagNotes, markdownReport } from "@evalkit/plans/report";
import { defineCommand } from "../command.ts";
import { cleaningOf } from "../grading/cleaning.ts";
import { plannerOptions } from "../systems/options.ts";

const schemas = {
  plan: argument(optional("[plan]", "a plan, as JSON; left out if a planner makes it", input)),
  table: argument(optional("[table]", "the table to clean", input)),
  out: outOption("the cleaned table", TABLE_EXTENSIONS),
  changes: fileOption("list every edit, with its operation and confidence", TABLE_EXTENSIONS),
  report: fileOption("say in plain words what was done, as Markdown", [".md"]),
  savePlan: fileOption("save the plan as JSON, to edit and apply again", [".json"]),
  preserveFormats,
  planner: plannerOptions.planner,
  plannerCmd: plannerOptions.plannerCmd,
  timeout: plannerOptions.timeout,
  ...sourceOptions,
};

type Options = OptionsOf<typeof schemas>;

/** With a planner, the only argument is the table. */
function inputsOf(options: Options): { plan?: Input; table: Input } {
  const [first, second] = [options.plan, options.table].filter((file) => file !== undefined);
  const hasPlanner = givenAmong(options, ["planner", "plannerCmd"]).length > 0;
  if (hasPlanner && first !== undefined && second === undefined) return { table: first };
  if (!hasPlanner && second !== undefined) return { plan: first, table: second };
  throw new InputError(
    "apply takes a plan and a table, or --planner and a table",
    "As in: evalkit apply plan.json orders.csv, or evalkit apply --planner grounded orders.csv.",
  );
}

async function askForPlan({ columns, rows }: CellTable, options: Options): Promise<Plan> {
  const { planner, plannerCmd, timeout } = options;
  const { chosenPlanner } = await import("../systems/planner.ts");
  const [system] = await chosenPlanner<never>({ planner, plannerCmd, timeout }, []);
  try {
    const { plan, fault } = await system.ask({ columns, rows }, 0, 0);
    if (plan) return plan;
    throw new OutageError(`${system.name} gave an invalid plan: ${fault}`);
  } finally {
    await system.close?.();
  }
}

function logStep(entry: LogEntry): void {
  const { op, column, count, unit } = entry;
  const step = column === undefined ? op : `${op} on ${quoted(column)}`;
  log.info(`${step}: ${counted(count, unit)} ${unit === "cell" ? "changed" : "dropped"}`, {
    ...entry,
  });
}

export default defineCommand({
  description: "Clean a table by a plan, or by a planner's",
  example: "apply fixtures/cleaning/plan.json fixtures/cleaning/orders.csv",
  usual: ["--out", "--planner", "--changes", "--report"],
  options: schemas,
  async run(options) {
    const { out, changes, report, savePlan } = options;
    const inputs = inputsOf(options);
    const given = inputs.plan === undefined ? undefined : await loadPlan(inputs.plan, options);
    const dirty = readTable(await readInput(inputs.table, "table", options), { verbatim: true });
    for (const path of [out, changes, report, savePlan]) {
      if (path && path !== "-") await assertWritable(path, "file");
    }

    const plan = fitPlan(given?.plan ?? (await askForPlan(dirty, options)), dirty);
    const salt = process.env.EVALKIT_SALT;
    assertSalted(plan, salt);
    const causes = changes ? new Causes() : undefined;
    const execution = executePlan(plan, dirty, { ...options, salt, causes });
    const cleaning = cleaningOf(plan, dirty, execution);
    const { table, log: steps } = execution;
    const files: OutputFile[] = [tableFile(out, table, dirty.csv?.delimiter)];
    if (savePlan) files.push(textFile(savePlan, [jsonText(plan)]));
    if (report) files.push(textFile(report, [markdownReport(cleaning)]));
    if (changes && causes) {
      const rows = listChanges(plan, dirty, execution, causes);
      files.push(tableFile(changes, { columns: CHANGE_COLUMNS, rows }));
    }
    await writeFiles(files);
    steps.forEach(logStep);
    for (const note of [...ambiguityNotes(steps), ...flagNotes(cleaning)]) log.warn(note);
  },
});
