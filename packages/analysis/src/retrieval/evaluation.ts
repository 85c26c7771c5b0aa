import { bucket, InputError, textAt } from "@evalkit/core";
import {
  defineEvaluation,
  fingerprint,
  type MetricSet,
  measureMeans,
  namedGroups,
  singleGroups,
  UNANSWERED,
  usableSlicings,
} from "@evalkit/engine";
import { max, sum } from "d3-array";
import { identityOf, type LoadedInputs, loadInputs } from "../input/load.ts";
import { requireSameRows } from "../input/match.ts";
import type { Rows } from "../input/rows.ts";
import type { AnalysisOptions } from "../options.ts";
import { ANALYSIS, byHeading, fileSystems, loadingFiles } from "../score-files.ts";
import { describeQueries, queryDisplay } from "./display.ts";
import { rankErrorsTable } from "./errors-table.ts";
import { queryMetrics, USUAL_QUERY_METRICS } from "./metrics/index.ts";
import { runNotes, sharedDocumentNotes } from "./notes.ts";
import { ANY_GAIN, type JudgedQuery } from "./query.ts";
import { queryGroups, querySlicings } from "./query-columns.ts";
import type { Judgments } from "./run.ts";
import { judgeRun, judgmentsOf } from "./run.ts";
import { assertOneTagPerQuery, assertRanksFitScores, assertScoresDiffer } from "./run-checks.ts";
import { assertSharedIds } from "./shared-ids.ts";
import { perQueryTable, queryCurves } from "./tables.ts";
import { leeway, unjudgedNumbers } from "./unjudged.ts";
import { runWarnings } from "./warnings.ts";

const UNJUDGED =
  "A document without a judgment counts as not relevant: judgments that were left out cannot be seen.";
const ALL_ROWS =
  "The file must hold every evaluated candidate: rows and judgments that were left out cannot be seen.";

/** Every figure would be 0, whatever the run. */
function assertLevelIsReached({ table, truth }: Rows, level: number): void {
  if (truth.some((grade) => grade >= level)) return;
  throw new InputError(`no grade in ${table.name} reaches --relevance-level ${level}`, {
    text: `The highest is ${max(truth)}.`,
    options: ["relevanceLevel"],
  });
}

/** As the data's own hash does, it takes a negative grade for 0. */
function judgmentsHash({ rows, byQuery }: Judgments, query: number): string {
  const judged = Array.from(
    bucket(byQuery, query),
    (row) => `${textAt(rows.second, row)} ${Math.max(0, rows.truth[row])}`,
  );
  return fingerprint(judged.sort());
}

function prepare({ files, truth, hasQrels, ...inputs }: LoadedInputs, options: AnalysisOptions) {
  const { k = 10, ties = hasQrels ? "descending" : "shuffled", lowerIsBetter = false } = options;
  const { relevanceLevel, ignoreIdenticalIds = false } = options;
  for (const { rows } of files) {
    assertOneTagPerQuery(rows);
    if (!hasQrels && rows !== truth) requireSameRows(truth, rows);
  }
  if (relevanceLevel !== undefined && options.spotChecked === undefined)
    assertLevelIsReached(truth, relevanceLevel);
  const groups = queryGroups(truth);
  const notes = sharedDocumentNotes(truth);
  const judgments = judgmentsOf(truth);
  return {
    settings: {
      task: "retrieval",
      k,
      ties,
      ...(options.spotChecked !== undefined && { spot_checked: true }),
      ...(relevanceLevel !== undefined && { relevance_level: relevanceLevel }),
      ...(ignoreIdenticalIds && { ignore_identical_ids: true }),
    },
    size: groups.codes.length,
    unit: options.groupColumn ?? "query",
    notes,
    hasQrels,
    rules: { k, level: relevanceLevel ?? ANY_GAIN, ties, lowerIsBetter, ignoreIdenticalIds },
    judgments,
    items: [
      {
        size: groups.codes.length,
        id: (query: number) => truth.first.values[query],
        truth: (query: number) => judgmentsHash(judgments, query),
        groups: truth.group ? namedGroups(groups) : singleGroups(groups.codes.length),
        slices: usableSlicings(querySlicings(truth, inputs.slicings, notes), notes),
      },
    ],
  };
}

const load = loadingFiles(async (opened, options) => {
  const inputs = await loadInputs("retrieval", opened, options);
  return { ...prepare(inputs, options), ...identityOf(inputs), isUnjudged: opened.isUnjudged };
});

export const retrievalEvaluation = defineEvaluation({
  ...ANALYSIS,
  metrics: ({ k = 10 }): MetricSet<JudgedQuery> => ({
    definitions: queryMetrics(Number(k)),
    defaults: USUAL_QUERY_METRICS,
    headline: USUAL_QUERY_METRICS[0],
    counts: ["queries", "results"],
    noun: "queries",
    measure: measureMeans,
    leeway,
    display: queryDisplay(Number(k)),
    describe: describeQueries,
  }),
  load,
  systems: async ({ files }, options) => fileSystems(files, options),

  score({ judgments, rules, hasQrels, isUnjudged, size, items }, [file], { metrics, options }) {
    const run = judgeRun(file, judgments, rules);
    if (hasQrels && !isUnjudged) assertSharedIds(run, judgments.rows);
    assertRanksFitScores(run, rules.lowerIsBetter);
    if (hasQrels) assertScoresDiffer(run, rules);
    const values = Object.fromEntries(
      metrics.map(({ name, value }) => [
        name,
        Float64Array.from(run.queries, (query) => value(query)),
      ]),
    );
    const numbers = {
      ...values,
      [UNANSWERED]: Float64Array.from(run.queries, ({ retrieved }) => Number(retrieved === 0)),
      ...(hasQrels &&
        options.spotChecked === undefined &&
        unjudgedNumbers(run, judgments, metrics)),
    };
    return {
      ...run,
      values,
      headlineValues: values[metrics[0].name],
      records: [{ ...items[0], numbers }],
      counts: { queries: size, results: sum(run.queries, ({ retrieved }) => retrieved) },
      notes: runNotes(run, rules),
    };
  },

  spotCheck: async ({ judgments }, runs, context) =>
    (await import("./spot-check.ts")).queryQuestions(judgments, runs, context),

  details({ judgments, rules, hasQrels, isUnjudged }, runs, context) {
    if (isUnjudged) return {};
    const reference = runs.find(({ role }) => role === "reference");
    const candidates = runs.filter((run) => run !== reference);
    return {
      curves: reference
        ? byHeading(candidates, (run) => queryCurves(run, reference, judgments))
        : {},
      notes: [hasQrels ? UNJUDGED : ALL_ROWS],
      warnings: () =>
        runs.toReversed().flatMap((run) => runWarnings(run, judgments, context.options)),
      tables: () => [
        rankErrorsTable(candidates, { ...rules, judgments: judgments.rows, reference }),
        perQueryTable(candidates, reference, judgments),
      ],
    };
  },
});
