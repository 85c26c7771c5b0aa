import * as Plot from "@observablehq/plot";
import { type ChartSpec, PAINTS, type Shape } from "./shape.ts";

function cutMarks({ name, value }: NonNullable<ChartSpec["cut"]>): Plot.Markish[] {
  const text = () => `${name} ${value}`;
  return [
    Plot.ruleX([value], { strokeDasharray: "4 3", strokeWidth: 1.5 }),
    Plot.text([value], { x: Plot.identity, text, frameAnchor: "top", dy: -14 }),
  ];
}

/** Each side is shown as shares of itself, or one that is a tenth of the other would not be seen. */
export const histogram: Shape = ({ chart: { x, y, value = "", kinds = [] }, points, cut }) => {
  const [from, to] = x.fields;
  const sides = kinds.map((kind, at) => {
    const bins = points.filter((point) => point[y.fields[0]] === kind);
    const total = bins.reduce((sum, bin) => sum + Number(bin[value]), 0) || 1;
    return Plot.rectY(bins, {
      x1: from,
      x2: to,
      y1: 0,
      y2: (bin) => ((at === 0 ? 1 : -1) * bin[value]) / total,
      fill: PAINTS[at],
      insetLeft: 0.5,
      insetRight: 0.5,
      title: (bin) =>
        `${bin[value]} ${kind}, from ${bin[from].toPrecision(3)} to ${bin[to].toPrecision(3)}`,
    });
  });
  const tickFormat = (share: number) => `${Math.round(Math.abs(100 * share))}%`;
  return {
    key: kinds.map((label, at) => ({ label, paint: PAINTS[at], isArea: true })),
    // The cut's label has a line to itself, under that of the axis.
    marginTop: 40,
    x: { label: x.label },
    y: { label: y.label, grid: true, ticks: 5, nice: true, tickFormat },
    marks: [sides, Plot.ruleY([0]), cut && cutMarks(cut)],
  };
};
