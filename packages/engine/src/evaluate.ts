import { type Content, firstFew, type GatedRun, USAGE_COUNTS, withLayouts } from "@evalkit/core";
import { type Answered, askSystems } from "./ask.ts";
import type { Dataset, Evaluation, System } from "./evaluation.ts";
import { breakdownRow } from "./gates/breakdown-row.ts";
import { judgeGates } from "./gates/judge.ts";
import { prepareGates } from "./gates/prepare.ts";
import type { OptionSchemas, OptionsOf } from "./options/declare.ts";
import type { ScoringOptions, ScoringSchemas } from "./options/shared.ts";
import { planRun, type RunPlan } from "./plan.ts";
import { baselineDocument } from "./saved/baseline-document.ts";
import { RECORDS_FILE } from "./saved/saved-run.ts";
import { writeRecords } from "./saved/write-records.ts";
import { type Scored, scoreAll } from "./score-all.ts";
import { missingDatasets } from "./system-samples.ts";
import { inOrder, ownSystems } from "./systems.ts";
import { describeReuse, latencyTables, refuseUnmetered } from "./usage.ts";

export type { GatedRun };

export interface RunHooks<Data, Request, Answer> {
  /** The systems that the evaluation cannot supply itself. They are closed once they have answered. */
  openSystems?(data: Data): Promise<System<Request, Answer>[]>;
  /** The last chance to refuse: every input has been read, and no system has been asked. */
  beforeAsking?(): Promise<void>;
  /** Is given every system's answers, in order, once they are scored. */
  afterScoring?(data: Data, answered: Answered<Request, Answer>[]): Promise<void>;
}

type AnyPlan = RunPlan<Dataset, unknown, unknown>;

/** A built-in system costs nothing to ask, and shows the rows that every system will have. */
async function refuseUnknownRows(plan: AnyPlan, systems: System<unknown, unknown>[]) {
  const rows = plan.requirements.flatMap(({ row }) => row ?? []);
  const builtIn = systems.find((system) => system.builtIn);
  if (rows.length === 0 || !builtIn || systems.at(-1)?.builtIn) return;
  const { result, details } = await scoreAll(plan, await askSystems(plan, [builtIn]));
  const isOwnList = ({ breakdown }: (typeof rows)[number]) =>
    details.breakdowns?.[breakdown]?.some(({ isPaired }) => !isPaired);
  for (const row of rows) if (!isOwnList(row)) breakdownRow(result, row);
}

/** Opens the systems, refuses whatever can be refused, and only then asks them. */
async function prepareAndAsk<Data extends Dataset, Request, Answer>(
  plan: RunPlan<Data, Request, Answer>,
  { openSystems, beforeAsking }: RunHooks<Data, Request, Answer>,
) {
  const { evaluation, options, data } = plan;
  const supplied = (await evaluation.systems?.(data, options)) ?? [];
  const opened = (await openSystems?.(data)) ?? [];
  try {
    const systems = inOrder([...supplied, ...opened]);
    const metrics = plan.metrics.map(({ name }) => name);
    const gates = await prepareGates(options, { ...plan, systems, metrics, items: data.items });
    refuseUnmetered(plan.requirements, systems[systems.length - 1]);
    await refuseUnknownRows(plan, systems);
    await beforeAsking?.();
    return { gates, answered: await askSystems(plan, systems, options.repeats) };
  } finally {
    await Promise.all(opened.map((system) => system.close?.()));
  }
}

function findDisqualification({ result, systems }: Scored): string | undefined {
  const missing = missingDatasets(systems[systems.length - 1], result.datasets);
  if (missing.length > 0) return `it has no scores on ${firstFew(missing)}`;
  return ownSystems(systems).find(({ disqualified }) => disqualified)?.disqualified;
}

/** Load, ask each system, score, resample, assemble the result and judge the gates. */
export async function evaluate<
  Schemas extends ScoringSchemas & OptionSchemas,
  Data extends Dataset,
  Request,
  Answer,
>(
  evaluation: Evaluation<Schemas, Data, Request, Answer>,
  options: OptionsOf<Schemas>,
  hooks: RunHooks<Data, Request, Answer> = {},
): Promise<GatedRun> {
  const systemCounts = hooks.openSystems ? USAGE_COUNTS : [];
  // The engine reads only the shared options, and hands the others back to the evaluation.
  const shared = evaluation as unknown as Evaluation<ScoringSchemas, Data, Request, Answer>;
  const plan = await planRun(shared, options as ScoringOptions, systemCounts);
  const { gates, answered } = await prepareAndAsk(plan, hooks);

  const scored = await scoreAll(plan, answered, gates.baseline);
  const { result, details, measuring } = scored;
  await hooks.afterScoring?.(plan.data, answered);
  const own = ownSystems(scored.systems);
  const records = new Map(own.map((system) => [system.name, system.records]));
  const disqualified = findDisqualification(scored);
  const changedRows = plan.requirements.flatMap(({ row, isDelta }) => (isDelta && row) || []);
  const tables = details.tables?.(result) ?? [];
  return {
    result: withLayouts(result, tables),
    tables: [...tables, ...latencyTables(answered.map(({ system }) => system))],
    files: () =>
      new Map<string, Content>([
        [RECORDS_FILE, writeRecords(own, true)],
        ...(details.files?.() ?? []),
      ]),
    asBaseline: () => ({
      document: baselineDocument(result, changedRows),
      records: writeRecords(own, false),
    }),
    disqualified,
    reuseNotes: describeReuse(answered.map(({ system }) => system)),
    ...(await judgeGates({ label: "this run", result, records }, gates, measuring, disqualified)),
  };
}
