import { type Chart, groupBy, lastSystem, type Result, type SystemResult } from "@evalkit/core";
import type { ChartSpec, Point } from "../browser/charts/shape.ts";
import { dataScript, type Html, html } from "./markup.ts";

export function figure(name: string, spec: ChartSpec, title = spec.chart.title): Html {
  return html`<figure class="card chart" data-kind="${name}"><figcaption><h3>${title}</h3><p class="aside">${spec.chart.reading}</p></figcaption>
${dataScript(spec)}<div class="plot"><noscript>This chart needs JavaScript.</noscript></div></figure>\n`;
}

/** A system may have a cut of its own, fitted on other data. */
function cutOf({ guide: { cut: name }, settings, systems }: Result, system: Point[string]) {
  const own = systems.find((one) => one.name === system)?.config;
  const value = name && (own?.[name] ?? settings[name]);
  return name && typeof value === "number" ? { name, value } : undefined;
}

/** A figure for each dataset and panel, with the last system first. */
function curveFigures(result: Result, curve: string, chart: Chart): Html[] {
  const { name, repeats } = lastSystem(result);
  // Points that name no system are the last one's, and any curve is of the first repeat.
  const systems = [...groupBy(result.curves?.[curve] ?? [], ({ system }) => system).values()];
  const all = chart.shape === "grid" ? (systems.at(-1) ?? []) : systems.toReversed().flat();
  const placeOf = (point: Point) =>
    (chart.panels ? `: ${point[chart.panels]}` : "") +
    (point.dataset ? ` on ${point.dataset}` : "");
  return [...groupBy(all, placeOf)].map(([place, points]) => {
    const [{ system }] = points;
    const whose = system && chart.shape !== "grid" ? "" : ` of ${system ?? name}`;
    const title = `${chart.title}${whose}${place}${repeats ? `, repeat 1 of ${repeats.count}` : ""}`;
    return figure(curve, { chart, points, cut: cutOf(result, system) }, title);
  });
}

const tokensOf = ({ counts }: SystemResult): number => counts.input_tokens + counts.output_tokens;

/** The headline against what was spent on it: in dollars if all have a price, or else in tokens. */
function spendingFigures({ systems, guide: { headline } }: Result): Html[] {
  const metered = systems.filter(
    (system) => tokensOf(system) >= 0 && typeof system.metrics[headline]?.value === "number",
  );
  if (metered.length < 2) return [];
  const isPriced = metered.every(({ counts }) => "cost" in counts);
  const points = metered.map((system) => {
    const { value, lower, upper } = system.metrics[headline];
    // Two saved runs may differ in their repeats.
    const spent = (isPriced ? system.counts.cost : tokensOf(system)) / (system.repeats?.count ?? 1);
    return { name: system.name, spent, value, lower, upper };
  });
  const measure = isPriced ? "cost" : "tokens";
  const chart: Chart = {
    shape: "dots",
    title: `Score and ${measure}`,
    reading: "Each system's score and its interval, against what one repeat took.",
    x: { fields: ["spent"], label: isPriced ? "Cost ($)" : "Tokens read and written" },
    y: { fields: ["value"], label: headline },
  };
  return [figure(`score_by_${measure}`, { chart, points })];
}

export function resultFigures(result: Result): Html[] {
  const charts = Object.entries(result.guide.charts ?? {});
  return [
    ...spendingFigures(result),
    ...charts.flatMap(([curve, chart]) => curveFigures(result, curve, chart)),
  ];
}
