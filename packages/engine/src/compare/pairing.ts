// One system in two runs, paired group by group and item by item.

import {
  counted,
  firstFew,
  type ItemTable,
  type MovedNames,
  quoted,
  type Result,
  type SystemResult,
} from "@evalkit/core";
import { type Measuring, scoreItems } from "../measure.ts";
import { countAllGroups, type Records } from "../records.ts";
import { assembleResult, type ResultHeader, type ScoredSystem } from "../result.ts";
import { isSameMetric } from "../saved/spellings.ts";
import { preferPeople } from "../spot-check/judge.ts";
import { pointValues, type RecordsByRepeat } from "../system-samples.ts";
import { type Aligned, alignRecords, isByItem } from "./align.ts";
import { findUnanswered, findUnscored } from "./lost-results.ts";
import { findMovedItems } from "./moved-items.ts";
import { undoRegrading } from "./regraded.ts";

export interface Side {
  system: SystemResult;
  records: RecordsByRepeat;
}

export interface PairingRules {
  /** The later run's, with the resampling that is wanted. */
  header: ResultHeader;
  measuring: Measuring;
  jointMetrics: readonly string[];
  /** How messages name the earlier run, and what to do if it does not fit. */
  label: string;
  hint: string;
  /** What to call the later system. */
  name?: string | undefined;
}

export interface Pairing {
  /** Its systems are the earlier and the later one, on the items that they share. */
  result: Result;
  moved: MovedNames;
  movedTable: ItemTable | undefined;
  hasGrown: boolean;
  /** The items that the earlier system answered, and the later one does not. */
  unanswered: string[];
  /** By metric, how much of the earlier mean rested on items that have lost their score. */
  unscoredShares: Map<string, number>;
  /** The items with the same answer and another score. Its result is the change that undoes that. */
  regraded: { names: string[]; result: Result } | undefined;
  earlier: RecordsByRepeat;
}

/** The header for the items that two runs share. */
function sharedHeader(header: ResultHeader, [shared]: RecordsByRepeat): ResultHeader {
  const datasets = header.datasets?.flatMap((dataset) => {
    const own = shared.find((records) => records.dataset === dataset.name);
    return own ? { ...dataset, groups: own.groups.count } : [];
  });
  return {
    ...header,
    datasets: datasets?.length ? datasets : undefined,
    resampling: { ...header.resampling, groups: countAllGroups(shared) },
  };
}

function growthNotes({ added }: Aligned, { header, measuring }: PairingRules): string[] {
  if (!added) return [];
  const { headline } = header.guide;
  const metrics = measuring.metrics.filter(({ name }) => name === headline);
  const [value] = pointValues(
    { name: "", records: added.records, requests: 1 },
    { ...measuring, metrics },
  );
  const { length } = added.names;
  return [
    `Only the shared items are compared. ${counted(length, "item is", "items are")} new (${firstFew(added.names.map(quoted))}), with ${headline} ${Number.isNaN(value) ? "N/A" : Number(value.toFixed(4))}.`,
  ];
}

function repeatNotes(sides: Side[]): string[] {
  const askedOnce = sides.filter(({ records }) => records.length === 1);
  if (askedOnce.length !== 1) return [];
  const which = askedOnce[0] === sides[0] ? "earlier" : "later";
  return [`The ${which} run has no repeats, so it is taken to be as noisy as the other.`];
}

function movedBetween(sides: RecordsByRepeat[], { header: { guide }, measuring }: PairingRules) {
  const { metricSet, metrics } = measuring;
  const { definitions } = metricSet;
  const firsts = sides.map(([[first]]) => first);
  const scoredBy = firsts.flatMap(({ parts }) => parts?.scoredBy ?? []);
  const other = scoredBy.find((name) => !isSameMetric(name, guide.headline, definitions));
  if (other) return { notes: [`No items are listed, as one run saved only their ${other}.`] };
  const followsMetric =
    scoredBy.length > 0 || firsts.every(({ score, parts, output }) => !score && !parts && !output);
  const ofSums = followsMetric && !metricSet.measure;
  const leading = metrics.toSorted(
    (a, b) => Number(b.name === guide.headline) - Number(a.name === guide.headline),
  );
  const metric = ofSums ? scoreItems(firsts[1].numbers, leading).metric : leading[0];
  const scorer = ({ numbers }: Records) =>
    ofSums ? scoreItems(numbers, [metric]).score : (row: number) => numbers[metric.name]?.[row];
  const lowerIsBetter = followsMetric && guide.lower_is_better.includes(metric.name);
  return {
    moved: findMovedItems(sides[0], sides[1], { ...metricSet, scorer, lowerIsBetter }),
    notes: followsMetric ? [`Items are scored by ${metric.name}.`] : [],
  };
}

/** A system that moved nothing is unchanged: there is no second system whose unseen items may differ. */
function settleUnmoved({ comparisons, breakdowns = {} }: Result, hasMoved: boolean): void {
  const inRows = Object.values(breakdowns).flatMap((rows) =>
    rows.flatMap((row) => row.comparisons ?? []),
  );
  for (const comparison of [...(hasMoved ? [] : comparisons), ...inRows]) {
    if (!comparison.identical) continue;
    Object.assign(comparison, { lower: 0, upper: 0, p_value: 1 });
    delete comparison.reason;
  }
}

export function pairSystems(before: Side, after: Side, rules: PairingRules): Pairing {
  const { measuring, jointMetrics, name = "after" } = rules;
  const isPositional = measuring.metricSet.hasPositionalIds ?? false;
  const aligned = alignRecords(before.records, after.records, { ...rules, isPositional });
  const header = sharedHeader(rules.header, aligned.after);
  const hasSameItems = isByItem(before.records, after.records);
  const named = hasSameItems ? aligned : { before: before.records, after: after.records };
  const means = hasSameItems && measuring.metricSet.measure ? header.guide.guarded : [];
  const sides = [named.before, named.after];
  const isCorrected = hasSameItems && after.system.metrics[header.guide.headline]?.sample;
  const { moved, notes } = movedBetween(
    isCorrected
      ? preferPeople(
          sides.map(([[only]]) => only),
          header.guide.headline,
        ).map((one) => [[one]])
      : sides,
    rules,
  );

  // Even a lone repeat goes as one, since it is no less noisy for having been asked once.
  const isNoisy = before.records.length > 1 || after.records.length > 1;
  const asSystem = ({ system, records }: Side) => ({
    config: { ...system.config, system: system.name },
    counts: system.counts,
    repeats: system.repeats,
    requests: isNoisy ? (system.repeats?.requests ?? header.resampling.groups) : undefined,
    records,
  });
  function compare(from: Side, to: Side, notes: string[] = []): Result {
    const systems: ScoredSystem[] = [
      { ...asSystem(from), name: "before", role: "reference" },
      { ...asSystem(to), name, role: "candidate" },
    ];
    return assembleResult(header, systems, measuring, { notes }, { jointMetrics });
  }
  const later = { ...after, records: aligned.after };
  const result = compare({ ...before, records: aligned.before }, later, [
    ...growthNotes(aligned, rules),
    ...repeatNotes([before, after]),
    ...notes,
  ]);
  settleUnmoved(result, moved?.table.size !== 0);
  // Nor can a missing truth reverse a verdict, where an earlier release saved too little to tell.
  if (moved?.table.size === 0 && !hasSameItems)
    for (const one of result.comparisons) delete one.undecided;
  const unscored = findUnscored(aligned, means);
  const undone = undoRegrading(aligned);
  return {
    result: { ...result, ...moved?.names },
    moved: moved?.names ?? {},
    movedTable: moved?.table,
    hasGrown: aligned.added !== undefined,
    unanswered: [...findUnanswered(named), ...new Set(unscored.flatMap(({ names }) => names))],
    unscoredShares: new Map(unscored.map(({ metric, share }) => [metric, share])),
    regraded: undone && {
      names: undone.names,
      result: compare(later, { ...after, records: undone.records }),
    },
    earlier: aligned.before,
  };
}
