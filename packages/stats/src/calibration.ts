import type { Measure, Weights } from "./measure.ts";

/** Answers from the most confident down, a column each. */
export interface RankedAnswers {
  confidence: Float64Array;
  /** 1 or 0. */
  correct: Uint8Array;
  group: Int32Array;
}

export interface CalibrationSettings {
  threshold: number;
  targetPrecision: number;
}

/** What accepting every answer at or above a threshold gives. */
export type RiskPoint = { threshold: number; coverage: number; risk: number };
export type ReliabilityBin = { confidence: number; accuracy: number; count: number };

const BINS = 10;

/** Bins are (0.9, 1], (0.8, 0.9] and so on, as in Guo et al. (2017); 0 joins the lowest. */
function binOf(confidence: number): number {
  return Math.max(1, Math.ceil(confidence * BINS));
}

/** Where each run of equal values ends. */
function runEnds(values: Float64Array): number[] {
  const ends: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] !== values[at + 1]) ends.push(at);
  return ends;
}

/** The answers pooled by distinct confidence, so that the order of ties cannot matter. */
class Levels {
  readonly confidence: Float64Array;
  readonly count: Float64Array;
  readonly right: Float64Array;
  readonly binEnds: number[];
  total = 0;
  readonly #answers: RankedAnswers;
  readonly #ends: number[];

  constructor(answers: RankedAnswers) {
    this.#answers = answers;
    this.#ends = runEnds(answers.confidence);
    this.confidence = new Float64Array(this.#ends.map((at) => answers.confidence[at]));
    this.binEnds = runEnds(this.confidence.map(binOf));
    this.count = new Float64Array(this.#ends.length);
    this.right = new Float64Array(this.#ends.length);
  }

  /** Without weights, each answer counts once. */
  weigh(weights?: Weights): this {
    const { correct, group } = this.#answers;
    const ends = this.#ends;
    let total = 0;
    for (let level = 0, at = 0; level < ends.length; level++) {
      let count = 0;
      let right = 0;
      for (; at <= ends[level]; at++) {
        const weight = weights ? weights[group[at]] : 1;
        count += weight;
        right += weight * correct[at];
      }
      this.count[level] = count;
      this.right[level] = right;
      total += count;
    }
    this.total = total;
    return this;
  }
}

/** Levels are in order, so each bin is a run of them. */
function binsOf({ confidence, count, right, binEnds }: Levels): ReliabilityBin[] {
  const bins: ReliabilityBin[] = [];
  let level = 0;
  for (const end of binEnds) {
    let size = 0;
    let rights = 0;
    let confidences = 0;
    for (; level <= end; level++) {
      size += count[level];
      rights += right[level];
      confidences += count[level] * confidence[level];
    }
    if (size > 0)
      bins.push({ confidence: confidences / size, accuracy: rights / size, count: size });
  }
  return bins.reverse();
}

function expectedCalibrationError(levels: Levels): number {
  const gaps = binsOf(levels).map(
    ({ confidence, accuracy, count }) => count * Math.abs(accuracy - confidence),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / levels.total;
}

const NO_ANSWERS = "there are no answers";
const OUT_OF_REACH = "no threshold reaches the target precision";

const UNDEFINED_WHEN = {
  aurc: NO_ANSWERS,
  ece: NO_ANSWERS,
  accuracy: NO_ANSWERS,
  precision: "no answer reaches the threshold",
  coverage: NO_ANSWERS,
  target_threshold: OUT_OF_REACH,
  target_coverage: OUT_OF_REACH,
};

/** Lowers the threshold one level at a time. The values are in the order of `UNDEFINED_WHEN`. */
function sweep(levels: Levels, { threshold, targetPrecision }: CalibrationSettings): number[] {
  const { confidence, count, total } = levels;
  let covered = 0;
  let right = 0;
  let area = 0;
  let accepted = 0;
  let acceptedRight = 0;
  let targetThreshold = Number.NaN;
  let targetCovered = Number.NaN;
  for (let level = 0; level < count.length; level++) {
    covered += count[level];
    if (covered === 0) continue;
    right += levels.right[level];
    const precision = right / covered;
    area += count[level] * (1 - precision);
    if (confidence[level] >= threshold) {
      accepted = covered;
      acceptedRight = right;
    }
    if (precision >= targetPrecision && count[level] > 0) {
      targetThreshold = confidence[level];
      targetCovered = covered;
    }
  }
  return [
    area / total,
    expectedCalibrationError(levels),
    right / total,
    acceptedRight / accepted,
    accepted / total,
    targetThreshold,
    targetCovered / total,
  ];
}

export function calibrationMeasure(answers: RankedAnswers, settings: CalibrationSettings): Measure {
  const levels = new Levels(answers);
  const accepted = answers.group.filter((_, at) => answers.confidence[at] >= settings.threshold);
  return {
    metrics: Object.entries(UNDEFINED_WHEN).map(([name, undefinedWhen]) => ({
      name,
      undefinedWhen,
      ...(name === "precision" && { support: new Set(accepted).size }),
    })),
    evaluate: (weightings) => weightings.map((weights) => sweep(levels.weigh(weights), settings)),
  };
}

/** A risk–coverage point for each distinct confidence, and the bins behind the calibration error. */
export function calibrationCurves(answers: RankedAnswers): {
  riskCoverage: RiskPoint[];
  reliability: ReliabilityBin[];
} {
  const levels = new Levels(answers).weigh();
  let [covered, right] = [0, 0];
  const riskCoverage = Array.from(levels.confidence, (threshold, level) => {
    covered += levels.count[level];
    right += levels.right[level];
    return { threshold, coverage: covered / levels.total, risk: (covered - right) / covered };
  });
  return { riskCoverage, reliability: binsOf(levels) };
}
