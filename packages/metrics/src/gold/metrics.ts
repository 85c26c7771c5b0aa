import { type CountMetric, type CountMetrics, ratio } from "@evalkit/stats";

export const GOLD_COUNTS = [
  "examples",
  "valid",
  "op_tp",
  "op_fp",
  "op_fn",
  "canon_tp",
  "canon_fp",
  "canon_fn",
  /** The share of an example's clean cells that were restored. */
  "recovered",
] as const;

export type GoldCount = (typeof GOLD_COUNTS)[number];

function f1(of: "op" | "canon", things: string): CountMetric<GoldCount> {
  const [tp, fp, fn] = [`${of}_tp`, `${of}_fp`, `${of}_fn`] as const;
  return ratio(
    (sums) => 2 * sums[tp],
    (sums) => 2 * sums[tp] + sums[fp] + sums[fn],
    `no plan has ${things}`,
  );
}

function recall(of: "op" | "canon", things: string): CountMetric<GoldCount> {
  const [tp, fn] = [`${of}_tp`, `${of}_fn`] as const;
  return ratio(
    (sums) => sums[tp],
    (sums) => sums[tp] + sums[fn],
    `no gold plan has ${things}`,
  );
}

function mean(count: GoldCount): CountMetric<GoldCount> {
  return ratio(
    (sums) => sums[count],
    (sums) => sums.examples,
    "there are no examples",
  );
}

export const GOLD_METRICS: CountMetrics<GoldCount> = {
  json_valid: mean("valid"),
  op_f1: f1("op", "an operation"),
  op_r: recall("op", "an operation"),
  canon_f1: f1("canon", "a mapping"),
  canon_r: recall("canon", "a mapping"),
  recovery: mean("recovered"),
};

export const GOLD_GOALPOSTS = [
  "json_valid>=0.99",
  "op_f1>=0.98",
  "canon_f1>=0.85",
  "recovery>=0.95",
];
