import type { Counts } from "@evalkit/core";
import type { Groups, Slicings } from "@evalkit/engine";
import {
  chooseMetrics,
  type Metric,
  type MetricSet,
  type Samples,
  sampleColumns,
} from "@evalkit/engine";
import { untestedRemarks } from "../untested.ts";
import { type Points, rankingCurves, scoreHistogram } from "./curves.ts";
import { PAIR_DISPLAY } from "./display.ts";
import { pairMeasure } from "./measure.ts";
import { PAIR_METRICS, USUAL_PAIR_METRICS } from "./metrics/index.ts";
import { type OperatingPoint, operatingPoints } from "./operating-points.ts";
import type { PairInput } from "./pair-metric.ts";
import { orientedPairs, rankPairs, type ScoredPairs } from "./ranking.ts";
import { pairNumbers, recordedPairs } from "./records.ts";

/** One system's scores as they were given. It is plain data, so that a thread can take it. */
export interface PairJob extends ScoredPairs {
  lowerIsBetter: boolean;
  units: Groups;
  slicings: Slicings;
  metricNames: string[];
}

export interface PairScores {
  samples: Samples;
  counts: Counts;
  curves: Record<string, Points>;
  operatingPoints: OperatingPoint[];
}

function countsOf({ labels, scores, threshold }: ScoredPairs): Counts {
  const outcomes = [0, 0, 0, 0];
  for (let pair = 0; pair < labels.length; pair++) {
    outcomes[2 * labels[pair] + Number(scores[pair] >= threshold)]++;
  }
  const [true_negatives, false_positives, false_negatives, true_positives] = outcomes;
  return { pairs: labels.length, true_positives, false_positives, false_negatives, true_negatives };
}

export const PAIR_METRIC_SET: MetricSet<PairInput> = {
  definitions: PAIR_METRICS,
  defaults: USUAL_PAIR_METRICS,
  headline: "f1",
  display: PAIR_DISPLAY,
  guarded: ["f1", "average_precision", "auroc"],
  counts: ["pairs", "true_positives", "false_positives", "false_negatives", "true_negatives"],
  noun: "pairs",
  describe: (result) => ({ remarks: untestedRemarks(result) }),
  measure: (columns, metrics) => pairMeasure(recordedPairs(columns), columns.groups, metrics),
};

export function scorePairs(
  job: PairJob,
  metrics: readonly Metric<PairInput>[] = chooseMetrics(PAIR_METRIC_SET, job.metricNames),
): PairScores {
  const pairs = orientedPairs(job, job.lowerIsBetter);
  const { labels } = pairs;
  const ranking = rankPairs(pairs);
  const counts = countsOf(pairs);
  const columns = { groups: job.units, numbers: pairNumbers(pairs), slices: job.slicings };
  const { sample, slices } = sampleColumns(columns, {
    metricSet: PAIR_METRIC_SET,
    metrics,
    settings: {},
  });
  return {
    // The curves need the ranking too, so the whole is not ranked again.
    samples: {
      sample: {
        groups: sample.groups,
        measure: () => pairMeasure(pairs, job.units, metrics, ranking),
      },
      slices,
    },
    counts,
    curves: {
      ...rankingCurves(ranking, counts.true_positives + counts.false_negatives),
      score_histogram: scoreHistogram(labels, job.scores),
    },
    operatingPoints: operatingPoints(pairs, metrics, job.lowerIsBetter),
  };
}
