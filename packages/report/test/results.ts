export const estimate = (value, margin = 0.05) => ({
  value,
  lower: value - margin,
  upper: value + margin,
});

export const system = (name, metrics, counts = {}) => ({ name, metrics, counts });

export const comparison = (metric, delta, p_value, rest = {}) => ({
  system: "mine",
  reference: "old",
  metric,
  delta,
  lower: delta - 0.05,
  upper: delta + 0.05,
  p_value,
  ...rest,
});

/** A result in which "mine" scores 0.8 on f1 and "old" 0.6. */
export const resultWith = (parts = {}) => ({
  schema_version: 1,
  command: "run-real",
  dataset: { name: "tiny", sha256: "00", size: 1200 },
  settings: {},
  resampling: {
    unit: "row",
    groups: 12,
    rounds: 500,
    seed: 7,
    confidence: 0.95,
    interval: "corrected",
  },
  guide: { headline: "f1", guarded: ["f1"], lower_is_better: ["damage"] },
  systems: [system("old", { f1: estimate(0.6) }), system("mine", { f1: estimate(0.8) })],
  comparisons: [],
  notes: [],
  ...parts,
});
