import {
  type BaselineChange,
  type Comparison,
  type GateOutcome,
  type Judgement,
  lastSystem,
  type Result,
} from "@evalkit/core";
import type { Measuring } from "../measure.ts";
import type { RecordedRun } from "../saved/saved-run.ts";
import { breakdownRow } from "./breakdown-row.ts";
import { type Baseline, listChanges, measureChanges } from "./changes.ts";
import {
  type CheckContext,
  checkSystem,
  findLeniency,
  hasImproved,
  type SystemChange,
  unseenNotes,
} from "./check.ts";
import type { RowName } from "./condition.ts";
import type { Gates } from "./prepare.ts";
import { judgeRequirement } from "./requirement.ts";

export const ANY_FALL = { failOn: "any", tolerances: new Map() } as const;

const hasFailed = (gates: readonly GateOutcome[]): boolean => gates.some(({ passed }) => !passed);

const hashesAnswers = ({ records }: RecordedRun): boolean =>
  [...records.values()].some(([[first]]) => first.answerHash);

/** Each system's gates, under its name if there are several, and the change that says most. */
function checkSystems(systems: readonly SystemChange[], context: CheckContext) {
  const checked = systems.map((system) => {
    const suffix = systems.length > 1 ? ` of ${system.after.name}` : "";
    return checkSystem(system, context).map((gate) => ({ ...gate, name: gate.name + suffix }));
  });
  const { before, after, changes, pairing } = systems.at(
    checked.findIndex(hasFailed),
  ) as SystemChange;
  const { moved = {}, movedTable } = pairing ?? {};
  const change: BaselineChange = { before, after, changes, moved, movedTable };
  return { gates: checked.flat(), change };
}

export function changesFromReference(
  result: Result,
  reference: string | undefined,
  row?: RowName,
): Comparison[] {
  const { comparisons = [] } = row ? breakdownRow(result, row) : result;
  const { name } = lastSystem(result);
  return comparisons.filter((other) => other.system === name && other.reference === reference);
}

/** What `--check` says of the systems' changes from the baseline. */
export function judgeChanges(
  systems: readonly SystemChange[],
  { label, hint }: Baseline,
  context: CheckContext,
): Judgement {
  const { gates, change } = checkSystems(systems, context);
  const remedy = context.failOn === "any" ? "--fail-on established" : "--repeats or --tolerance";
  for (const leniency of systems.flatMap((one) => findLeniency(one, context))) {
    const detail = `${leniency}; renew the baseline if that is meant, or allow for noise with ${remedy}`;
    gates.push({ kind: "check", name: "the same grader", passed: false, detail });
  }
  const gateNotes: string[] = [];
  if (!hasFailed(gates)) {
    if (context.failOn === "established")
      gateNotes.push(...systems.flatMap((one) => unseenNotes(one, context)));
    if (systems.some((one) => hasImproved(one, context))) gateNotes.push(`It improved. ${hint}`);
  }
  const pairs = systems.map(({ before, after }) => `${after.name} against ${before.name}`);
  return {
    gates,
    gateNotes,
    checkedAgainst: `${pairs.join(", and ")} in ${label}`,
    sinceBaseline: change,
  };
}

/** No gate passes on scores that say nothing, or where the verdict could be the other way. */
export function vetoGates(
  result: Result,
  gates: readonly GateOutcome[],
  disqualified: string | undefined,
): GateOutcome[] {
  const about = [result.guide.headline, ...gates.map(({ metric }) => metric)];
  const undecided = result.comparisons.find(
    ({ system, metric, undecided }) =>
      undecided && system === lastSystem(result).name && about.includes(metric),
  );
  const vetoes = {
    "a valid answer": disqualified,
    "a verdict":
      undecided &&
      `cannot tell against ${undecided.reference}, as unjudged answers could reverse it`,
  };
  return Object.entries(gates.length > 0 ? vetoes : {}).flatMap(([name, detail]) =>
    detail ? { kind: "require", name, passed: false, detail } : [],
  );
}

export async function judgeGates(
  run: RecordedRun,
  { requirements, reference, check, baseline, base, notes }: Gates,
  measuring: Measuring,
  disqualified: string | undefined,
): Promise<Judgement> {
  const { result } = run;
  const { command, dataset, datasets, settings, resampling, guide } = result;
  const header = { command, dataset, datasets, settings, resampling, guide };
  const context = { ...(check ?? ANY_FALL), result, measuring };
  const systems = baseline ? await measureChanges(baseline, run, context, { header }, notes) : [];
  const changed = baseline && judgeChanges(systems, baseline, context);
  const checked = check ? changed : undefined;
  if (check && baseline && hashesAnswers(run) && !hashesAnswers(baseline))
    notes.push(
      `${baseline.label} has no records of its answers, so a looser grader cannot be seen in them.`,
    );

  function deltasIn(row?: RowName): readonly Comparison[] {
    if (reference) return changesFromReference(result, reference, row);
    const last = systems.find(({ after }) => after.name === lastSystem(result).name);
    if (!row || !last || !baseline) return last?.changes ?? [];
    // A row's figure in the baseline is of fewer items.
    if (last.pairing?.hasGrown) return [];
    const before = breakdownRow({ ...baseline.result, systems: [last.before] }, row, baseline);
    return listChanges(before, breakdownRow(result, row), last.after.name);
  }
  const gates = [
    ...(checked?.gates ?? []),
    ...requirements.map((requirement) => judgeRequirement(result, deltasIn, requirement)),
  ];
  gates.push(...vetoGates(result, gates, disqualified));

  const strict = { ...context, ...ANY_FALL };
  const baseSystems = base ? await measureChanges(base, run, strict, { header }, notes) : [];
  const sinceBase = base && checkSystems(baseSystems, strict);
  return {
    gates,
    gateNotes: [...new Set([...notes, ...(hasFailed(gates) ? [] : (checked?.gateNotes ?? []))])],
    checkedAgainst: checked?.checkedAgainst,
    sinceBaseline: changed?.sinceBaseline,
    sinceBase: sinceBase && {
      ...sinceBase.change,
      loosened: [...base.loosened, ...baseSystems.flatMap((one) => findLeniency(one, context))],
      falls: sinceBase.gates.filter(({ passed, undecided }) => !passed && !undecided),
    },
  };
}
