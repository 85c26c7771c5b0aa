// What `--check` makes of one system's changes from its baseline.
import {
  type Comparison,
  counted,
  datasetHeading,
  firstFew,
  type GateOutcome,
  isEstablished,
  isImprovement,
  quoted,
  type Result,
  type SystemResult,
} from "@evalkit/core";
import { RATE, ROUNDING } from "@evalkit/stats";
import { extent } from "d3-array";
import type { Pairing } from "../compare/pairing.ts";
import { type Measuring, measureColumns } from "../measure.ts";
import { snapped } from "./condition.ts";

/** What counts as a regression from the baseline. */
export interface CheckRules {
  failOn: "any" | "established";
  tolerances: ReadonlyMap<string, number>;
}

/** A system beside the one in its baseline, on the items that they share. */
export interface SystemChange {
  before: SystemResult;
  after: SystemResult;
  changes: Comparison[];
  pairing: Pairing | undefined;
}

export interface CheckContext extends CheckRules {
  result: Pick<Result, "guide" | "resampling">;
  measuring: Measuring;
}

/** A larger share of a metric's range is never taken for noise. */
const MOST_NOISE = 0.1;

/** Six decimals, unless both are whole, as counts are, or it takes every digit to tell them apart. */
function movement(before: number | null, after: number | null): string {
  const isFine =
    before !== null && after !== null && before !== after && Math.abs(after - before) < 1e-5;
  const isWhole = [before, after].every((value) => Number.isInteger(value ?? 0));
  const shown = (value: number | null) =>
    value === null ? "N/A" : isFine || isWhole ? String(value) : value.toFixed(6);
  if (before === null || after === null) return `${shown(before)} → ${shown(after)}`;
  return `${shown(before)} → ${shown(after)} (${after >= before ? "+" : ""}${shown(after - before)})`;
}

const rounded = (value: number): number => Number(value.toPrecision(2));

const adjustedP = ({ p_value }: Comparison): string => `adjusted p = ${rounded(Number(p_value))}`;

function fallIn({ result }: CheckContext, metric: string, delta: number | null): number {
  return delta === null || isImprovement(result, metric, delta) ? 0 : Math.abs(delta);
}

/** The width of a metric's range. Where none is declared, the baseline's own scores may show one. */
function widthOf(name: string, { pairing }: SystemChange, { measuring }: CheckContext): number {
  const metrics = measuring.metrics.filter((metric) => metric.name === name);
  const declared = metrics[0].range ?? RATE;
  const seen = (declared.every(Number.isFinite) ? [] : (pairing?.earlier[0] ?? [])).flatMap(
    (records) => measureColumns(records, { ...measuring, metrics }).metrics[0].range ?? RATE,
  );
  const [min = declared[0], max = declared[1]] = extent(seen);
  return max - min;
}

/** Why a fall cannot be taken for noise, and what would help. Undefined if it can. */
function whyNotNoise(
  change: Comparison,
  system: SystemChange,
  context: CheckContext,
): string | undefined {
  const {
    metric,
    delta,
    p_value,
    detectable,
    reason = "the baseline has no records of it",
  } = change;
  const { confidence, groups, unit } = context.result.resampling;
  if (isEstablished(change, confidence)) return `established, ${adjustedP(change)}`;
  const width = widthOf(metric, system, context);
  const isBounded = Number.isFinite(width);
  const scale = isBounded ? width : Math.abs(Number(system.before.metrics[metric].value));
  if (Math.abs(Number(delta)) > MOST_NOISE * scale + ROUNDING) {
    return `more than a tenth of its ${isBounded ? "range" : "value"}, which is never taken for noise`;
  }
  const help = "add data, or allow it with --tolerance";
  if (p_value === null) return `no test: ${reason}; ${help}`;
  if (detectable !== null) return undefined;
  return `${counted(groups, "group")} by ${unit} could establish no change of any size; ${help}`;
}

function checkMetric(change: Comparison, system: SystemChange, context: CheckContext): GateOutcome {
  const { metric } = change;
  const levels = [system.before, system.after].map(({ metrics }) => metrics[metric].value);
  // A small spot check may show the change and not the level.
  const [before, measured] = change.sample && levels[1] === null ? [0, change.delta] : levels;
  const after = before === null || measured === null ? measured : snapped(measured, before);
  const gate = { kind: "check", name: metric, metric, detail: movement(before, after) } as const;
  if (before === null || after === null) return { ...gate, passed: before === null };
  const { sample } = system.after.metrics[metric];
  if (sample && !sample.judge && change.reason) {
    const detail = `cannot tell, as ${change.reason}; test it with --reference, and renew the baseline`;
    return { ...gate, passed: false, undecided: true, detail };
  }

  const tolerance = context.tolerances.get(metric);
  const hasFallen = fallIn(context, metric, after - before) > (tolerance ?? 0) + ROUNDING;
  const isTested = hasFallen && context.failOn === "established" && !change.undecided;
  const why = isTested ? whyNotNoise(change, system, context) : undefined;
  const remarks = [
    gate.detail,
    tolerance && `tolerance ${tolerance}`,
    isTested && (why ?? `not established, ${adjustedP(change)}`),
    change.undecided && "cannot tell, as unjudged answers could reverse it",
  ];
  const passed = !change.undecided && (!hasFallen || (isTested && why === undefined));
  return { ...gate, passed, detail: remarks.filter(Boolean).join("; ") };
}

/** Each dataset's differences in the metrics that are guarded, with the guarded ones that each is. */
export function datasetChanges({ pairing }: SystemChange, { result, measuring }: CheckContext) {
  const { standsFor = {} } = measuring.metricSet.perDataset ?? {};
  const rows = pairing?.result.datasets ? pairing.result.breakdowns?.[datasetHeading(result)] : [];
  return (rows ?? []).flatMap(({ key, metrics, comparisons = [] }) =>
    comparisons.flatMap((change) => {
      const guarded = result.guide.guarded.filter(
        (name) => (standsFor[name] ?? name) === change.metric,
      );
      return guarded.length > 0
        ? { key, change, guarded, value: metrics[change.metric].value }
        : [];
    }),
  );
}

/** A whole can hide the loss of one part. Only the datasets that fail get a gate. */
function checkDatasets(system: SystemChange, context: CheckContext): GateOutcome[] {
  const { result, tolerances } = context;
  return datasetChanges(system, context).flatMap(({ key, change, guarded, value }) => {
    const { metric, delta } = change;
    const tolerance = Math.max(...guarded.map((name) => tolerances.get(name) ?? 0));
    if (fallIn(context, metric, delta) <= tolerance + ROUNDING) return [];
    // A system that lacks a dataset has no average, so nothing else would see its fall.
    const isUnguarded = guarded.every((name) => system.before.metrics[name]?.value === null);
    const isSure = isEstablished(change, result.resampling.confidence);
    if (!isSure && !isUnguarded) return [];
    const heading = datasetHeading(result);
    const why = isSure
      ? `established within this ${heading}, ${adjustedP(change)}`
      : "there is no average";
    const detail = `${movement(Number(value) - Number(delta), value)}; ${why}`;
    return {
      kind: "check",
      name: `${metric}[${heading}=${key}]`,
      metric: guarded[0],
      passed: false,
      detail,
    };
  });
}

/** Lost answers are no noise. A tolerance excuses them only while no metric falls past its own. */
function checkAnswered(system: SystemChange, context: CheckContext): GateOutcome[] {
  const { unanswered = [], unscoredShares } = system.pairing ?? {};
  const { tolerances, result, measuring } = context;
  // An item with no score may have fallen through the whole range.
  function unseen(metric: string): number {
    const share = unscoredShares?.get(metric);
    return share ? share * widthOf(metric, system, context) : 0;
  }
  const isTolerated = system.changes
    .filter(({ metric }) => result.guide.guarded.includes(metric))
    .every(
      ({ metric, delta }) =>
        fallIn(context, metric, delta) + unseen(metric) <= (tolerances.get(metric) ?? 0) + ROUNDING,
    );
  if (unanswered.length === 0 || (tolerances.size > 0 && isTolerated)) return [];
  const { noun = "items" } = measuring.metricSet;
  const detail = `${unanswered.length} of the ${noun} that the baseline answered ${unanswered.length === 1 ? "has" : "have"} lost results (${firstFew(unanswered.map(quoted))}); is the run complete?`;
  return [{ kind: "check", name: "every answer", passed: false, detail }];
}

/** Says so if the baseline's scores for the same answers would be a regression from today's. */
export function findLeniency(system: SystemChange, context: CheckContext): string[] {
  if (!system.pairing?.regraded) return [];
  const { names, result } = system.pairing.regraded;
  const [before, after] = result.systems;
  const pairing = { ...system.pairing, result, unanswered: [] };
  const undoing = { before, after, changes: result.comparisons, pairing };
  const fall = checkSystem(undoing, context).find(({ passed }) => !passed);
  if (!fall) return [];
  return [
    `the grader scores ${counted(names.length, "unchanged answer")} of ${system.after.name} otherwise (${firstFew(names.map(quoted), 1)}), and without that ${fall.name} goes ${fall.detail}`,
  ];
}

/** Compares the unrounded guarded metrics, each in its own direction. */
export function checkSystem(system: SystemChange, context: CheckContext): GateOutcome[] {
  const guarded = context.result.guide.guarded.flatMap((name) =>
    system.changes.filter(({ metric }) => metric === name),
  );
  return [
    ...guarded.map((change) => checkMetric(change, system, context)),
    ...checkDatasets(system, context),
    ...checkAnswered(system, context),
  ];
}

/** Some guarded metric is better, and none is worse. */
export function hasImproved(
  { before, after, changes }: SystemChange,
  context: CheckContext,
): boolean {
  const { result, failOn } = context;
  const guarded = changes.filter(({ metric }) => result.guide.guarded.includes(metric));
  if (guarded.some(({ metric, delta }) => fallIn(context, metric, delta) > ROUNDING)) return false;
  return guarded.some((change) => {
    const { metric, delta } = change;
    if (result.guide.neutral?.includes(metric) || after.metrics[metric].value === null)
      return false;
    if (before.metrics[metric].value === null) return true;
    const isSure = failOn === "any" || isEstablished(change, result.resampling.confidence);
    return isSure && Math.abs(Number(delta)) > ROUNDING;
  });
}

/** A test that passes has not shown that nothing changed. */
export function unseenNotes({ changes, pairing }: SystemChange, context: CheckContext): string[] {
  if (pairing?.movedTable?.size === 0) return [];
  const limits = changes
    .filter(({ metric, detectable }) => context.result.guide.guarded.includes(metric) && detectable)
    .map(({ metric, detectable }) => `${rounded(Number(detectable))} in ${metric}`);
  return [
    limits.length > 0
      ? `No regression is established, but one of up to ${limits.join(", ")} could have gone unseen.`
      : "No paired test could see a change, so any fall would have failed.",
  ];
}
