import { counted, type History } from "@evalkit/core";
import type { Finding } from "./finding.ts";
import type { Grid } from "./grid.ts";
import type { SummaryWithFinding } from "./summary.ts";
import { rateText } from "./wording.ts";

const BARS = "▁▂▃▄▅▆▇█";
const SUBJECT_LENGTH = 40;

/** The headline first, then the other guarded metrics, then the rest. */
export function historyMetrics({ guide, entries }: History): string[] {
  const all = entries.flatMap(({ metrics }) => Object.keys(metrics));
  return [...new Set([guide.headline, ...guide.guarded, ...all])].filter((name) =>
    entries.some(({ metrics }) => typeof metrics[name]?.value === "number"),
  );
}

/** A bar for each commit, between the least and greatest value. A gap marks a break. */
function trendRow({ entries }: History, metric: string): string[] {
  const values = entries.map(({ metrics }) => metrics[metric]?.value ?? null);
  const known = values.filter((value) => value !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const barOf = (value: number) =>
    BARS[Math.round((BARS.length - 1) * (most > least ? (value - least) / (most - least) : 0.5))];
  const bars = values.map(
    (value, index) =>
      (entries[index].comparable ? "" : " ") + (value === null ? "·" : barOf(value)),
  );
  return [metric, bars.join(""), rateText(least), rateText(most)];
}

function commitGrid(history: History): Grid {
  const metrics = historyMetrics(history);
  return {
    header: ["commit", "date", "subject", ...metrics],
    rows: history.entries.map((entry) => [
      entry.commit + (entry.comparable ? "" : "*"),
      entry.date,
      entry.subject.slice(0, SUBJECT_LENGTH),
      ...metrics.map((name) => rateText(entry.metrics[name]?.value ?? null)),
    ]),
    overflow: "continue",
  };
}

function historyFinding(history: History): Finding {
  const [metric = "the headline"] = historyMetrics(history);
  const { entries } = history;
  const lastBreak = entries.findLastIndex(({ comparable }) => !comparable);
  const since = entries.slice(Math.max(0, lastBreak));
  const [first, last] = [since[0], since[since.length - 1]].map(({ metrics }) =>
    rateText(metrics[metric]?.value ?? null),
  );
  const lead =
    since.length > 1
      ? `${metric} went from ${first} to ${last} over ${counted(since.length, "version")}.`
      : `${metric} is ${last}, with no earlier version to compare.`;
  return { lead, details: [] };
}

export function historySummary(history: History): SummaryWithFinding {
  const { command, name, entries, notes } = history;
  const breaks = entries.some(({ comparable }) => !comparable)
    ? ["* The data or the settings changed here, so earlier figures do not compare."]
    : [];
  const trends = {
    caption: "Oldest to newest",
    header: ["metric", "trend", "least", "greatest"],
    rows: historyMetrics(history).map((metric) => trendRow(history, metric)),
  };
  return {
    title: `${command}: ${name}`,
    finding: historyFinding(history),
    grids: [commitGrid(history), trends],
    notes: [...breaks, ...notes],
  };
}
