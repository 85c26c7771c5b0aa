import * as Plot from "@observablehq/plot";
import { ACCENT, distinct, MUTED, type Shape, scaleOf } from "./shape.ts";

const LABEL_WIDTH = 90;

/** The line breaks where the data or the settings changed. */
export const history: Shape = ({ chart: { x, y }, points }, width) => {
  const place = { x: x.fields[0], y: y.fields[0] };
  const commits = distinct(points, place.x);
  const labelEvery = Math.ceil((commits.length * LABEL_WIDTH) / width);
  return {
    height: 200,
    marginTop: 12,
    marginBottom: 28,
    x: {
      type: "point",
      label: null,
      domain: commits,
      ticks: commits.filter((_, index) => index % labelEvery === 0),
    },
    y: scaleOf(y),
    marks: [
      Plot.ruleX(points, { x: place.x, y1: "lower", y2: "upper", stroke: MUTED }),
      Plot.line(points, { ...place, z: "stretch", stroke: ACCENT, strokeWidth: 2 }),
      Plot.dot(points, {
        ...place,
        r: 4,
        fill: ACCENT,
        channels: { subject: "subject" },
        tip: true,
      }),
    ],
  };
};
