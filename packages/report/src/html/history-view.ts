import type { Chart, History } from "@evalkit/core";
import { historyMetrics, historySummary } from "../history.ts";
import { figure } from "./figures.ts";
import { gridTable } from "./grid-table.ts";
import { cards, type Html, section } from "./markup.ts";
import { type Outputs, outputs } from "./outputs.ts";

const CHART: Chart = {
  shape: "history",
  title: "History",
  reading: "The baseline at each commit, with its interval.",
  x: { fields: ["commit"] },
  y: { fields: ["value"] },
};

function metricFigure({ entries, guide }: History, metric: string): Html {
  let stretch = 0;
  const points = entries.map(({ commit, subject, comparable, metrics }) => {
    if (!comparable) stretch++;
    const { value = null, lower = null, upper = null } = metrics[metric] ?? {};
    return { commit, subject, stretch, value, lower, upper };
  });
  const direction = guide.lower_is_better.includes(metric) ? " (lower is better)" : "";
  return figure("history", { chart: CHART, points }, metric + direction);
}

export function historyOutputs(history: History): Outputs {
  const summary = historySummary(history);
  const figures = historyMetrics(history).map((metric) => metricFigure(history, metric));
  const commits = gridTable({ ...summary.grids[0], caption: "Oldest first" });
  const sections = [section("Metrics", cards(figures)), section("Commits", [commits])];
  return outputs(history.command, history, { ...summary, sections });
}
