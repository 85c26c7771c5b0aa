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

/** The answers pooled by distinct confidence, so that the order of ties cannot matter. */
class Levels {
  readonly confidence: Float64Array;
  readonly count: Float64Array;
  readonly right: Float64Array;
  /** Bins are (0.9, 1], (0.8, 0.9] and so on, as in Guo et al. (2017); 0 joins the lowest. */
  readonly bin: Uint8Array;
  total = 0;
  readonly #answers: RankedAnswers;
  readonly #ends: Int32Array;

  constructor(answers: RankedAnswers) {
    const { confidence } = answers;
    this.#answers = answers;
    this.#ends = Int32Array.from(confidence.keys()).filter(
      (at) => confidence[at] !== confidence[at + 1],
    );
    this.confidence = Float64Array.from(this.#ends, (at) => confidence[at]);
    this.bin = Uint8Array.from(this.confidence, (value) =>
      Math.max(0, Math.ceil(value * BINS) - 1),
    );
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

function binsOf({ confidence, count, right, bin }: Levels): ReliabilityBin[] {
  const [counts, rights, confidences] = [0, 0, 0].map(() => new Float64Array(BINS));
  for (let level = 0; level < count.length; level++) {
    counts[bin[level]] += count[level];
    rights[bin[level]] += right[level];
    confidences[bin[level]] += count[level] * confidence[level];
  }
  return Array.from(counts, (size, at) => ({
    confidence: confidences[at] / size,
    accuracy: rights[at] / size,
    count: size,
  })).filter(({ count: size }) => size > 0);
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
  let [covered, right, area, accepted, acceptedRight] = [0, 0, 0, 0, 0];
  let [targetThreshold, targetCovered] = [Number.NaN, Number.NaN];
  for (let level = 0; level < count.length; level++) {
    if (count[level] === 0) continue;
    covered += count[level];
    right += levels.right[level];
    const precision = right / covered;
    area += count[level] * (1 - precision);
    if (confidence[level] >= threshold) {
      accepted = covered;
      acceptedRight = right;
    }
    if (precision >= targetPrecision) {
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
