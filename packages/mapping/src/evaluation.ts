import type { Counts } from "@evalkit/core";
import { defineEvaluation, parseMetric, type System, sumCounts } from "@evalkit/engine";
import { Tally } from "@evalkit/stats";
import { type Answer, type Entity, KINDS } from "./entity.ts";
import { loadSites } from "./load.ts";
import type { Checkpoint, MappingRun } from "./mapping-run.ts";
import { mappingOptions } from "./options.ts";
import { breakdownsOf } from "./report/breakdowns.ts";
import { curvesOf, tablesOf, wrongAnswerNotes } from "./report/listings.ts";
import { type CountKey, countKeys, countOutcome, MAPPING_METRICS } from "./report/metrics.ts";
import type { Judge, Outcome } from "./report/outcome.ts";
import { entityRecords } from "./report/records.ts";
import { notesOn } from "./site/site.ts";
import { SPOT_CHECK_METRICS } from "./spot-check/metrics.ts";
import type { Taxonomy } from "./taxonomy/taxonomy.ts";

/** It is asked once for each building. */
export type MappingSystem = System<Entity[], MappingRun>;

function tallyOf(judge: Judge, outcomes: readonly Outcome[]): Tally<CountKey> {
  const tally = new Tally(countKeys(KINDS), judge.groupNames.length);
  for (const outcome of outcomes) countOutcome(tally, outcome.group, outcome);
  return tally;
}

function headlineCounts(
  tally: Tally<CountKey>,
  answers: readonly Answer[],
  taxonomy: Taxonomy,
): Counts {
  const isInvented = (name: string | null) => name !== null && !taxonomy.resolve(name);
  const totals = tally.totals();
  return {
    points: totals.points_total,
    equipment: totals.equipment_total,
    wrong_unreviewed: totals.points_wrong + totals.equipment_wrong,
    not_in_brick: answers.filter((answer) => isInvented(answer.class)).length,
  };
}

/** The buildings are reviewed side by side, and one whose queue has ended stays as it is. */
function budgetCurve(judge: Judge, bySite: (readonly Checkpoint[])[]) {
  const [accuracy, wrong] = ["points.accuracy", "points.auto_accepted_wrong"].map((name) =>
    parseMetric(name, MAPPING_METRICS.definitions),
  );
  const length = Math.max(...bySite.map((checkpoints) => checkpoints.length));
  return Array.from({ length }, (_, step) => {
    const reached = bySite.map((own) => own[Math.min(step, own.length - 1)]);
    const outcomes = judge.outcomes(reached.flatMap(({ answers }) => answers()));
    const totals = tallyOf(judge, outcomes).totals();
    return {
      answers: reached.reduce((sum, { reviewed }) => sum + reviewed, 0),
      accuracy: accuracy.value(totals),
      auto_accepted_wrong: wrong.value(totals),
    };
  });
}

export const mappingEvaluation = defineEvaluation({
  command: "mapping",
  options: mappingOptions,
  metrics: (settings) => (settings.spot_checked ? SPOT_CHECK_METRICS : MAPPING_METRICS),
  load: (options) => loadSites(options),
  requests: ({ sites }) => sites.map(({ entities }) => entities),

  score({ sites, judge, taxonomy, items }, runs: MappingRun[]) {
    const answers = runs.flatMap((run) => run.answers);
    const outcomes = judge.outcomes(answers);
    const tally = tallyOf(judge, outcomes);
    return {
      records: entityRecords(items, outcomes),
      counts: {
        ...headlineCounts(tally, answers, taxonomy),
        ...sumCounts(runs.map(({ counts = {} }) => counts)),
      },
      notes: notesOn(sites, runs),
      checkpoints: runs.flatMap(({ checkpoints }) => (checkpoints ? [checkpoints] : [])),
      outcomes,
    };
  },

  details(data, scored) {
    const { sites, judge } = data;
    const { name, outcomes, checkpoints } = scored[scored.length - 1];
    return {
      breakdowns: breakdownsOf(name, outcomes, data),
      curves: {
        ...curvesOf(outcomes),
        ...(checkpoints.length > 0 && { review_budget: budgetCurve(judge, checkpoints) }),
      },
      notes: wrongAnswerNotes(outcomes),
      tables: () => tablesOf(outcomes, sites.length === 1),
    };
  },
});
