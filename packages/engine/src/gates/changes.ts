// Each guarded system's change from the one that it is held to.
import { type Comparison, InputError, type SystemResult } from "@evalkit/core";
import { gap, holmAdjusted } from "@evalkit/stats";
import { type Pairing, type PairingRules, pairSystems } from "../compare/pairing.ts";
import type { RecordedRun } from "../saved/saved-run.ts";
import { type CheckContext, datasetChanges, type SystemChange } from "./check.ts";
import type { Match } from "./matches.ts";

type Figures = Pick<SystemResult, "metrics">;

/** The metrics that both have. A change has an interval if it is among those `tested`. */
export function listChanges(
  before: Figures,
  after: Figures,
  system: string,
  tested: readonly Comparison[] = [],
): Comparison[] {
  return Object.entries(after.metrics)
    .filter(([metric]) => Object.hasOwn(before.metrics, metric))
    .map(([metric, { value }]) => {
      const earlier = before.metrics[metric].value;
      return {
        metric,
        delta: value === null || earlier === null ? null : gap(value, earlier),
        lower: null,
        upper: null,
        p_value: null,
        ...tested.find((comparison) => comparison.metric === metric),
        system,
        reference: "the baseline",
      };
    });
}

/** What no gate rests on is only shown, so a fault in it becomes one of the `notes`. */
export async function attempt<T>(
  step: () => T | Promise<T>,
  isNeeded: boolean,
  notes: string[],
): Promise<T | undefined> {
  try {
    return await step();
  } catch (error) {
    if (isNeeded || !(error instanceof InputError)) throw error;
    notes.push(`Not compared, as ${error.message}.`);
    return undefined;
  }
}

/** As one family, so that guarding more systems, metrics or datasets fails no more reruns. */
function adjustTogether(family: Comparison[]): void {
  const tested = family.filter(({ p_value }) => p_value !== null);
  const unadjusted = tested.map(({ p_value, p_value_unadjusted }) =>
    Number(p_value_unadjusted ?? p_value),
  );
  for (const [at, p_value] of tested.length > 1 ? holmAdjusted(unadjusted).entries() : []) {
    Object.assign(tested[at], { p_value, p_value_unadjusted: unadjusted[at] });
  }
}

/** A baseline's own figure rests on another sample, so it gives way to the paired change. */
function byTodaysAnswers(
  before: SystemResult,
  after: Figures,
  pairing: Pairing | undefined,
): SystemResult {
  const { systems, comparisons = [] } = pairing?.result ?? {};
  const sampled = comparisons.flatMap(({ metric, delta, sample }) => {
    const { value } = after.metrics[metric];
    return sample
      ? [
          [
            metric,
            { value: value === null ? null : value - Number(delta), lower: null, upper: null },
          ],
        ]
      : [];
  });
  return {
    ...before,
    metrics: { ...systems?.[0].metrics, ...before.metrics, ...Object.fromEntries(sampled) },
  };
}

export interface Baseline extends RecordedRun {
  matches: Match[];
  /** Some gate rests on a paired test, or on the items that the two share. */
  needsPairing: boolean;
  /** What to do if it does not fit. */
  hint: string;
}

export async function measureChanges(
  baseline: Baseline,
  run: RecordedRun,
  context: CheckContext,
  { header, name }: Pick<PairingRules, "header" | "name">,
  notes: string[],
): Promise<SystemChange[]> {
  const { guarded } = header.guide;
  const jointMetrics = context.failOn === "established" ? guarded : [];
  const all: SystemChange[] = [];
  for (const { before, after: system } of baseline.matches) {
    const after = run.result.systems.find((one) => one.name === system) as SystemResult;
    const [earlier, later] = [baseline.records.get(before.name), run.records.get(system)];
    const metrics = context.measuring.metrics.filter(({ name, isSampled }) =>
      isSampled ? earlier?.[0][0].estimators : Object.hasOwn(before.metrics, name),
    );
    const rules = {
      ...baseline,
      header,
      name,
      jointMetrics,
      measuring: { ...context.measuring, metrics },
    };
    const pairing: Pairing | undefined =
      earlier &&
      later &&
      (await attempt(
        () =>
          pairSystems(
            { system: before, records: earlier },
            { system: after, records: later },
            rules,
          ),
        baseline.needsPairing,
        notes,
      ));
    const [saved, is] = [before, after].map((whole, at) =>
      pairing?.hasGrown
        ? { ...whole, metrics: { ...whole.metrics, ...pairing.result.systems[at].metrics } }
        : whole,
    );
    const was = byTodaysAnswers(saved, is, pairing);
    const moved = (name: string) =>
      saved.metrics[name]?.sample && saved.metrics[name].value !== was.metrics[name].value;
    if (guarded.some(moved))
      notes.push("The baseline's figure is estimated anew, from today's answers.");
    if (pairing?.hasGrown) notes.push(pairing.result.notes[0]);
    const changes = listChanges(was, is, system, pairing?.result.comparisons);
    all.push({ before: was, after: is, changes, pairing });
  }
  adjustTogether(
    all.flatMap(({ changes }) => changes.filter(({ metric }) => jointMetrics.includes(metric))),
  );
  adjustTogether(all.flatMap((one) => datasetChanges(one, context).map(({ change }) => change)));
  return all;
}
