import * as Plot from "@observablehq/plot";
import {
  ACCENT,
  type ChartSpec,
  distinct,
  MUTED,
  PAINTS,
  type Point,
  type Shape,
  scaleOf,
} from "./shape.ts";

/** Each line has its own dashes as well as its own colour, so that it can be told without colour. */
const DASHES = [undefined, "6 4", "2 3", "9 3 2 3", "12 5"];
const PLACE = { x: "x", y: "y" };

/** Each point under the name of its line: its system, or its field if there are several. */
function placePoints({ chart: { x, y, value }, points }: ChartSpec): Point[] {
  const drawn = points.filter((point) => !value || Number(point[value]) > 0);
  return y.fields.flatMap((field) =>
    drawn.map((point) => ({
      ...point,
      line: y.fields.length > 1 ? field : point.system,
      x: point[x.fields[0]],
      y: point[field],
    })),
  );
}

/** The last point that the cut lets in, if the points say where they lie from it. */
function cutMarks(points: Point[], cut: ChartSpec["cut"]): Plot.Markish[] {
  const last = cut && points.findLast((point) => Number(point[cut.name]) >= cut.value);
  if (!last) return [];
  const side = Number(last.x) < 0.5 ? ({ textAnchor: "start", dx: 6 } as const) : undefined;
  const text = () => `${cut.name} ${cut.value}`;
  // The curve may run behind the label.
  const halo = { fill: "currentColor", stroke: "var(--card)", strokeWidth: 4 };
  return [
    Plot.dot([last], { ...PLACE, fill: "currentColor", r: 4 }),
    Plot.text([last], { ...PLACE, ...halo, text, textAnchor: "end", dx: -6, dy: -12, ...side }),
  ];
}

export const lines: Shape = (spec) => {
  const { x, y, value, hasSteps, hasDiagonal } = spec.chart;
  const curve = hasSteps ? ("step-before" as const) : undefined;
  const placed = placePoints(spec);
  const points = placed.toSorted((a, b) => Number(a.x) - Number(b.x));
  const key = distinct(placed, "line").map((label, at) => ({
    label,
    paint: PAINTS[at % PAINTS.length],
    dash: DASHES[at % DASHES.length],
  }));
  const strokes = key.map(({ label, paint, dash }, at) => {
    const own = points.filter(({ line }) => String(line ?? "") === label);
    const path = hasSteps ? [{ ...own[0], x: 0 }, ...own] : own;
    const course = { ...PLACE, curve };
    // Given one `y`, Plot would stack the points that share an x.
    const area = { x: "x", y1: 0, y2: "y", curve, fill: paint, fillOpacity: 0.12 };
    return [
      hasSteps && at === 0 ? Plot.areaY(path, area) : null,
      Plot.line(path, { ...course, stroke: paint, strokeDasharray: dash, strokeWidth: 2 }),
    ];
  });
  const others = Object.keys(spec.points[0]).filter(
    (field) => ![...x.fields, ...y.fields].includes(field),
  );
  const channels = Object.fromEntries(others.map((field) => [field, field]));
  const diagonal = { x: Plot.identity, y: Plot.identity, stroke: MUTED, strokeOpacity: 0.5 };
  return {
    key: key.filter(({ label }) => label),
    x: scaleOf(x),
    y: scaleOf(y),
    r: { range: [3, 10] },
    marks: [
      hasDiagonal ? Plot.line([0, 1], diagonal) : Plot.ruleY([0]),
      strokes.toReversed(),
      value ? Plot.dot(points, { ...PLACE, r: value, fill: ACCENT, stroke: "var(--card)" }) : null,
      cutMarks(points, spec.cut),
      Plot.tip(points, Plot.pointer({ ...PLACE, channels })),
    ],
  };
};
