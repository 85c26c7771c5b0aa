import * as Plot from "@observablehq/plot";
import { ACCENT, MUTED, type Shape, scaleOf } from "./shape.ts";

/** Values that span this factor or more are drawn on a logarithmic axis. */
const WIDE_SPREAD = 30;

/** Names are long and points may lie close, so a point has a number and the legend has the name. */
export const dots: Shape = ({ chart: { x, y }, points }, width) => {
  const place = { x: x.fields[0], y: y.fields[0] };
  const across = points.map((point) => Number(point[place.x]));
  const least = Math.min(...across);
  const isWide = least > 0 && Math.max(...across) >= WIDE_SPREAD * least;
  const frontier = points.filter(({ efficient }) => efficient);
  // A mark for each, so that a dot which covers another covers its number too.
  const numbered = points.map((point, index) => {
    const fill = point.efficient === false ? MUTED : ACCENT;
    return [
      Plot.dot([point], { ...place, r: 9, fill, stroke: "var(--card)" }),
      Plot.text([point], { ...place, text: () => index + 1, fill: "var(--card)", fontWeight: 700 }),
    ];
  });
  const spread = isWide ? ({ type: "log", nice: false } as const) : { zero: true };
  return {
    key: points.map(({ name }, index) => ({ label: `${index + 1}. ${name}` })),
    inset: 20,
    x: { ...scaleOf(x), ...spread, ticks: width < 400 && !isWide ? 3 : 5 },
    y: scaleOf(y),
    marks: [
      Plot.ruleX(
        points.filter((point) => "lower" in point),
        { x: place.x, y1: "lower", y2: "upper", stroke: MUTED },
      ),
      Plot.line(frontier, { ...place, sort: place.x, curve: "step-after", stroke: ACCENT }),
      numbered,
      Plot.tip(points, Plot.pointer({ ...place, channels: { name: "name" } })),
    ],
  };
};
