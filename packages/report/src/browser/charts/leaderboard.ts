import * as Plot from "@observablehq/plot";
import { ACCENT, type Chart, MUTED, PLAIN_TICKS } from "./chart.ts";

/** Times that span this factor or more are drawn on a logarithmic axis. */
const WIDE_SPREAD = 30;

export const pareto: Chart = ({ points }) => {
  const times = points.map(({ seconds }) => Number(seconds));
  const fastest = Math.min(...times);
  const isLogarithmic = fastest > 0 && Math.max(...times) >= WIDE_SPREAD * fastest;
  const efficient = points.filter((point) => point.efficient);
  const place = { x: "seconds", y: "score" };
  const options: Plot.PlotOptions = {
    inset: 24,
    x: {
      label: "Wall time (s)",
      tickFormat: PLAIN_TICKS,
      type: isLogarithmic ? "log" : "linear",
      grid: true,
      ticks: 5,
    },
    y: { label: "Score", tickFormat: PLAIN_TICKS, grid: true, ticks: 5 },
    marks: [
      Plot.line(efficient, { ...place, sort: "seconds", curve: "step-after", stroke: ACCENT }),
      Plot.dot(points, {
        ...place,
        r: 4.5,
        stroke: MUTED,
        channels: { method: "method" },
        tip: true,
      }),
      Plot.dot(efficient, { ...place, r: 5.5, fill: ACCENT }),
      Plot.text(points.length > 12 ? efficient : points, {
        ...place,
        text: "method",
        dy: -14,
        fill: "currentColor",
        stroke: "var(--card)",
      }),
    ],
  };
  return [{ options }];
};
