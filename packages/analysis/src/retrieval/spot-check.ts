// People judge the results of a random part of the queries, and that corrects the judgments on all.
import {
  compareText,
  firstFew,
  InputError,
  memoized,
  quoted,
  type Source,
  stringAt,
} from "@evalkit/core";
import {
  ANSWER,
  fingerprint,
  hashCells,
  type JudgeCheck,
  type Metric,
  type Question,
  UNSURE,
} from "@evalkit/engine";
import { max, mean, sum } from "d3-array";
import { readTexts } from "../dataset/texts.ts";
import type { AnalysisOptions } from "../options.ts";
import { type Grades, gradesOf, readPeoplesGrades } from "./peoples-grades.ts";
import type { JudgedQuery } from "./query.ts";
import type { Judgments, Run } from "./run.ts";
import { POOLED_SHARE } from "./unjudged.ts";

const TREC_GRADES = [0, 1, 2, 3];
const MOST_CHOICES = 9;

/** The last rank that a measure reads. */
function reachOf({ parameters, shortFor }: Metric<JudgedQuery>, k: number): number {
  return parameters.judged_only ? Infinity : Number(parameters.cutoff ?? (shortFor ? k : Infinity));
}

function gradeScale({ rows: { truth } }: Judgments): number[] {
  const seen = [...new Set(truth)].filter((grade) => grade > 0).sort((a, b) => a - b);
  return seen.length === 0 ? TREC_GRADES : [0, ...seen];
}

function regraded(query: JudgedQuery, results: string[], grades: Grades): JudgedQuery {
  const ranks = results.flatMap((document, at) => (grades.has(document) ? at + 1 : []));
  const judged = { ranks, grades: ranks.map((rank) => grades.get(results[rank - 1]) as number) };
  return { ...query, judged, allGrades: Float64Array.from(grades.values()).sort().reverse() };
}

export function queryQuestions(
  judgments: Judgments,
  runs: readonly Run[],
  {
    options,
    metrics,
    answers,
  }: {
    options: AnalysisOptions;
    metrics: readonly Metric<JudgedQuery>[];
    answers: Source | undefined;
  },
): JudgeCheck {
  const ids = judgments.rows.first.values;
  const { k } = runs[0].queries[0];
  const reaches = metrics.map((metric) => reachOf(metric, k));
  // Nobody can judge a whole run, so a measure with no cut-off gets a pool as deep as --k.
  const depth = Math.max(...reaches.map((reach) => (Number.isFinite(reach) ? reach : k)));
  const resultsOf = ({ queries, documents }: Run, query: number, count: number) =>
    Array.from(queries[query].results.subarray(0, count), (row) => stringAt(documents, row));
  const pool = memoized((query: number) => {
    const documents = new Set(runs.flatMap((run) => resultsOf(run, query, depth)));
    // In an order that does not tell which run found a result, or how high.
    return [...documents]
      .map((id) => ({ id, hash: hashCells(id) }))
      .sort((a, b) => compareText(a.hash, b.hash));
  });
  const people = readPeoplesGrades(answers);
  const [said, given] = [
    memoized((query: number) => people.of(ids[query])),
    memoized((query: number) => gradesOf(judgments, ids[query])),
  ];
  const drawn = people.queries && new Set(people.queries);
  const strangers = [...(drawn ?? [])].filter((id) => !judgments.queryCodes.has(id));
  if (strangers.length > 0) {
    throw new InputError(
      `${answers?.name} has queries that ${judgments.rows.table.name} lacks: ${firstFew(strangers.map(quoted))}`,
      "People check a part of the queries that are scored.",
    );
  }

  // Judgments with holes are filled in. Those without are what is being checked.
  const asked = [...ids.keys()].filter((query) => said(query).size > 0);
  const overlaps = asked.flatMap((query) =>
    [...said(query).keys()].map((hash) => Number(given(query).has(hash))),
  );
  const judgedShare = ({ queries }: Run) =>
    mean(
      queries,
      ({ judged, retrieved }) =>
        judged.ranks.filter((rank) => rank <= depth).length / Math.min(depth, retrieved),
    ) ?? 1;
  const isRejudged =
    overlaps.length > 0
      ? Number(mean(overlaps)) > 0.5
      : runs.every((run) => judgedShare(run) >= POOLED_SHARE);
  const wanted = (query: number) =>
    pool(query).filter(({ hash }) => isRejudged || !given(query).has(hash));
  const unasked = (query: number) => wanted(query).filter(({ hash }) => !said(query).has(hash));
  const scale = gradeScale(judgments);
  const top = Math.max(
    max(scale) as number,
    ...asked.map((query) => max([...said(query).values()], Number) ?? 0),
  );
  const listsIrrelevant = asked.some((query) => [...said(query).values()].includes(0));
  const hasHoles =
    listsIrrelevant &&
    sum(asked, (query) => unasked(query).length) >
      (1 - POOLED_SHARE) * sum(asked, (query) => pool(query).length);

  function peoplesGrades(query: number, unsure: number): Grades {
    const grades: Grades = new Map(drawn && isRejudged ? [] : given(query));
    for (const { hash } of hasHoles ? unasked(query) : []) grades.set(hash, unsure);
    for (const [hash, answer] of said(query)) {
      if (answer !== "waiting") grades.set(hash, answer === UNSURE ? unsure : answer);
    }
    return grades;
  }

  const measured = (queries: JudgedQuery[]) =>
    Object.fromEntries(
      metrics.map(({ name, value }) => [name, Float64Array.from(queries, (query) => value(query))]),
    );

  async function withTexts(questions: Question[]): Promise<Question[]> {
    const textsOf = (kind: "query" | "document", column: string) =>
      readTexts(
        options.dataset as string,
        kind,
        questions.map((one) => one[column]),
        options,
      );
    const [queries, documents] = [
      await textsOf("query", "query_id"),
      await textsOf("document", "doc_id"),
    ];
    return questions.map(({ query_id, doc_id, ...rest }) => ({
      query_id,
      doc_id,
      query: queries.get(query_id) ?? "",
      document: documents.get(doc_id) ?? "",
      ...rest,
    }));
  }

  return {
    file: people.file,
    noun: "queries",
    isDrawn: drawn && ((query) => drawn.has(ids[query])),
    ...(options.dataset !== undefined && { complete: withTexts }),
    output: (system, query) => fingerprint(resultsOf(runs[system], query, Math.max(...reaches))),
    // Even with earlier answers: it would lead the sample, and stand for queries that have holes.
    isSettled: (query) => wanted(query).length === 0,
    unanswered: (query) => ({
      waiting: wanted(query).filter(({ hash }) => said(query).get(hash) === "waiting").length,
      missing: (drawn && options.spotCheck === undefined ? [] : unasked(query)).map(({ id }) => ({
        query_id: ids[query],
        doc_id: id,
        choices: scale.length > MOST_CHOICES ? "" : scale.join("|"),
        [ANSWER]: "",
      })),
    }),
    score(system, queries, unsure) {
      const judged = queries.map((query) => {
        const results = resultsOf(runs[system], query, Infinity).map((id) => hashCells(id));
        return regraded(
          runs[system].queries[query],
          results,
          peoplesGrades(query, unsure === "lowest" ? 0 : top),
        );
      });
      return measured(judged);
    },
    yardsticks: (queries) =>
      measured(
        queries.map((query) => ({
          ...regraded(runs[0].queries[query], [], peoplesGrades(query, top)),
          retrieved: 1,
          judged: { ranks: [1], grades: [max(scale) as number] },
        })),
      ),
    summarize(queries) {
      const all = queries.flatMap((query) =>
        [...said(query)].map(([hash, answer]) => [answer, given(query).get(hash)]),
      );
      const both = all.filter((grades) => grades.every((grade) => typeof grade === "number"));
      return {
        answers: all.filter(([answer]) => answer !== "waiting").length,
        unsure:
          all.filter(([answer]) => answer === UNSURE).length +
          (hasHoles ? sum(queries, (query) => unasked(query).length) : 0),
        agreement: mean(both, ([answer, grade]) => Number(answer === grade)) ?? null,
      };
    },
    notes: [
      drawn
        ? `The queries of ${answers?.name} are taken to be a random sample.`
        : `People are asked about ${isRejudged ? "every" : "each unjudged"} result in the top ${depth}.`,
      ...(drawn && isRejudged
        ? []
        : [
            "Other documents keep their given grade, or are not relevant, and the levels of nDCG, recall and AP partly rest on that.",
          ]),
    ],
  };
}
