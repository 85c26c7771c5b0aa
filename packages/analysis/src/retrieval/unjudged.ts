// Results that nobody judged count as not relevant. This measures how much could rest on that.
import { concat, stringAt } from "@evalkit/core";
import { fingerprint, type Leeway, type Metric, type Numbers } from "@evalkit/engine";
import { max, mean, range, sum } from "d3-array";
import { bpref } from "./metrics/bpref.ts";
import { inferredAp } from "./metrics/inferred-ap.ts";
import { judged } from "./metrics/judged.ts";
import type { JudgedQuery } from "./query.ts";
import type { Judgments, RankedQuery, Run } from "./run.ts";

/** A full pool holds this many of every run's first results. Below them, all pools have holes. */
const POOL_DEPTH = 10;

/** A run with this share of those judged was in the pool, or is as good as. */
export const POOLED_SHARE = 0.95;

const SHARE_JUDGED = "share judged";
const UNJUDGED_HASH = "hash of unjudged";
const atBest = (metric: string): string => `${metric} at best`;

/** These are made for judgments with holes, and say what they mean to. */
function allowsForHoles({ id, parameters }: Metric<JudgedQuery>): boolean {
  return (
    parameters.judged_only === true ||
    [bpref, inferredAp, judged].some(({ name }) => id.startsWith(`${name}{`))
  );
}

function unjudgedRanks({ retrieved, judged }: RankedQuery): number[] {
  const known = judged.ranks.slice(0, POOL_DEPTH);
  return range(1, Math.min(retrieved, POOL_DEPTH) + 1).filter((rank) => !known.includes(rank));
}

/** The query, had the results at these ranks been judged with this grade, which is the highest. */
function withRelevant(query: JudgedQuery, ranks: number[], grade: number): JudgedQuery {
  const { retrieved, judged, k, level } = query;
  const all = ranks.concat(judged.ranks).sort((a, b) => a - b);
  let known = 0;
  const grades = all.map((rank) => (rank === judged.ranks[known] ? judged.grades[known++] : grade));
  const allGrades = concat([new Float64Array(ranks.length).fill(grade), query.allGrades]);
  return { retrieved, judged: { ranks: all, grades }, allGrades, k, level };
}

/** The numbers that `leeway` reads. Judgments that list only what is relevant have no holes to see. */
export function unjudgedNumbers(
  { queries, documents }: Run,
  { rows: { truth } }: Judgments,
  metrics: readonly Metric<JudgedQuery>[],
): Numbers {
  if (!truth.includes(0)) return {};
  const holes = queries.map(unjudgedRanks);
  const column = (value: (query: RankedQuery, ranks: number[]) => number) =>
    Float64Array.from(queries, (query, at) => value(query, holes[at]));
  const shares = column(
    ({ retrieved }, ranks) => 1 - ranks.length / Math.min(retrieved, POOL_DEPTH),
  );
  if ((mean(shares) ?? 1) >= POOLED_SHARE) return { [SHARE_JUDGED]: shares };

  const grade = max(truth) as number;
  const best = queries.map((query, at) => withRelevant(query, holes[at], grade));
  const hashes = column(({ results }, ranks) => {
    const unjudged = ranks.map((rank) => [rank, stringAt(documents, results[rank - 1])]);
    return Number.parseInt(fingerprint(unjudged).slice(0, 7), 16);
  });
  const bounds = metrics
    .filter((metric) => !allowsForHoles(metric))
    .map(({ name, value }) => [atBest(name), Float64Array.from(best, value)]);
  return { [SHARE_JUDGED]: shares, [UNJUDGED_HASH]: hashes, ...Object.fromEntries(bounds) };
}

/** Where two runs have the same unjudged results at the same ranks, those favour neither. */
export function leeway(
  own: Numbers,
  other: Numbers,
  { name }: Metric<JudgedQuery>,
): Leeway | undefined {
  const share = mean(own[SHARE_JUDGED] ?? []);
  if (share === undefined) return undefined;
  const gains = Array.from(own[atBest(name)] ?? [], (best, query) =>
    own[UNJUDGED_HASH][query] === other[UNJUDGED_HASH]?.[query]
      ? 0
      : Math.max(0, best - own[name][query]),
  );
  return { gain: sum(gains) / own[name].length, judged: share };
}
