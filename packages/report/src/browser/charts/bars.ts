import * as Plot from "@observablehq/plot";
import { CONTRAST, distinct, MUTED, PAINTS, type Point, type Shape } from "./shape.ts";

const CHARACTER_WIDTH = 7;

/** Bars under their own labels, which stay whole however long they are and need no legend. */
export const bars: Shape = ({ chart, points: all }, width) => {
  const [[x], [name, kind]] = [chart.x.fields, chart.y.fields];
  const longest = all.toSorted((a, b) => Number(b[x]) - Number(a[x])).slice(0, chart.limit);
  const points = distinct(longest, name).flatMap((one) =>
    longest.filter((point) => point[name] === one),
  );
  const parts = (point: Point) => [...new Set([point[name], point[kind]])];
  const fits = points.every((point) => CHARACTER_WIDTH * parts(point).join(" → ").length < width);
  const text = (point: Point) => parts(point).join(fits ? " → " : "\n→ ");
  const fill = (point: Point) =>
    chart.kinds ? (PAINTS[chart.kinds.indexOf(String(point[kind]))] ?? MUTED) : CONTRAST;
  const rowHeight = fits ? 36 : 50;
  const y = (_: Point, index: number) => index;
  const atEnd = { textAnchor: "start", dx: 6, dy: rowHeight / 2 - 9.5 } as const;
  return {
    height: rowHeight * points.length,
    marginLeft: 0,
    marginTop: 0,
    marginBottom: 0,
    marginRight: 48,
    x: { axis: null },
    y: { axis: null, type: "band", padding: 0 },
    color: { type: "identity" },
    marks: [
      Plot.barX(points, { x, y, fill, insetTop: rowHeight - 15, insetBottom: 4, insetRight: -1 }),
      Plot.text(points, { y, text, frameAnchor: "left", dy: -7, lineHeight: 1.2 }),
      Plot.text(points, { x, y, text: x, fontWeight: 600, ...atEnd }),
    ],
  };
};
