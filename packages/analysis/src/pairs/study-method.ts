import type { Counts, ResamplingSettings } from "@evalkit/core";
import { estimate, replicate } from "@evalkit/stats";
import { gather } from "../arrays.ts";
import { estimateSlices, type Slicings } from "../slices.ts";
import { oriented, type SystemStudy } from "../study.ts";
import { rankingCurves, scoreHistogram } from "./curves.ts";
import { pairMeasure } from "./measure.ts";
import { rankPairs, type ScoredPairs } from "./ranking.ts";
import { type Units, unitsWithin } from "./units.ts";

/** One method's scores as they were given, with all that judging them needs. */
export interface PairJob extends ScoredPairs {
  lowerIsBetter: boolean;
  units: Units;
  slicings: Slicings;
  resampling: ResamplingSettings;
}

/** Indexed by twice the label, plus one if the pair is called positive. */
export const OUTCOMES = ["true_negative", "false_positive", "false_negative", "true_positive"];

function countsOf({ labels, scores, threshold }: ScoredPairs): Counts {
  const outcomes = [0, 0, 0, 0];
  for (let pair = 0; pair < labels.length; pair++) {
    outcomes[2 * labels[pair] + Number(scores[pair] >= threshold)]++;
  }
  const [true_negatives, false_positives, false_negatives, true_positives] = outcomes;
  return { pairs: labels.length, true_positives, false_positives, false_negatives, true_negatives };
}

export function studyMethod(job: PairJob): SystemStudy {
  const { labels, lowerIsBetter, units, resampling } = job;
  const scores = oriented(job.scores, lowerIsBetter);
  const threshold = lowerIsBetter ? -job.threshold : job.threshold;
  const pairs = { labels, scores, threshold };
  const ranking = rankPairs(pairs);
  const counts = countsOf(pairs);
  return {
    replicated: replicate([pairMeasure(pairs, ranking, units)], units.count, resampling)[0],
    counts,
    slices: estimateSlices(job.slicings, (members) => {
      const slice = { labels: gather(labels, members), scores: gather(scores, members), threshold };
      const within = unitsWithin(units, members);
      return {
        metrics: estimate(pairMeasure(slice, rankPairs(slice), within), within.count, resampling),
        counts: { pairs: members.length, groups: within.count },
      };
    }),
    curves: {
      ...rankingCurves(ranking, counts.true_positives + counts.false_negatives),
      score_histogram: scoreHistogram(labels, job.scores),
    },
  };
}
