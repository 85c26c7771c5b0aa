import type { Chart } from "@evalkit/core";

export const CHARTS: Record<string, Chart> = {
  ladder_steps: {
    shape: "bars",
    title: "Steps",
    reading: "Where entities were settled, and how that went.",
    x: { fields: ["count"] },
    y: { fields: ["step", "verdict"] },
    kinds: ["correct", "wrong", "partial"],
    panels: "kind",
  },
  confusions: {
    shape: "bars",
    title: "Commonest confusions",
    reading: "The true class, then the answer given.",
    x: { fields: ["count"] },
    y: { fields: ["truth", "answer"] },
    limit: 8,
  },
  review_budget: {
    shape: "lines",
    title: "Review budget",
    reading: "What each further answer from a person buys.",
    x: { fields: ["answers"], label: "Answers given" },
    y: { fields: ["accuracy", "auto_accepted_wrong"], label: "Share of points", isRate: true },
  },
};
