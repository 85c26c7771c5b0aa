import type { MetricDisplay } from "@evalkit/core";

export const PAIR_DISPLAY: MetricDisplay = {
  cut: "threshold",
  charts: {
    roc: {
      shape: "lines",
      title: "ROC curve",
      reading: "Nearer the top left is better; the diagonal is chance.",
      x: { fields: ["fpr"], label: "False positive rate", isRate: true },
      y: { fields: ["tpr"], label: "True positive rate", isRate: true },
      hasDiagonal: true,
    },
    precision_recall: {
      shape: "lines",
      title: "Precision and recall",
      reading: "At every threshold. Nearer the top right is better.",
      x: { fields: ["recall"], label: "Recall", isRate: true },
      y: { fields: ["precision"], label: "Precision", isRate: true },
      // As average precision sums it.
      hasSteps: true,
    },
    score_histogram: {
      shape: "histogram",
      title: "Scores by true label",
      reading: "Positives above the line, negatives below it.",
      x: { fields: ["from", "to"], label: "Score" },
      y: { fields: ["label"], label: "Share of label" },
      value: "count",
      kinds: ["positive", "negative"],
      panels: "system",
    },
  },
};
