import * as Plot from "@observablehq/plot";
import { CONTRAST, distinct, type Point, type Shape } from "./shape.ts";

const ROW_HEIGHT = 24;
const CHARACTER_WIDTH = 7;

/** A heat map of rates. The worse the stronger, but never so strong that a figure is hard to read. */
export const grid: Shape = ({ chart: { x, y, value = "" }, points }, width) => {
  const place = { x: x.fields[0], y: y.fields[0] };
  const scored = points.filter((point) => point[value] !== null);
  const shade = (point: Point) => 0.04 + 0.56 * (1 - Number(point[value]));
  const [rows, columns] = [distinct(scored, place.y), distinct(scored, place.x)];
  const longest = (names: string[]) =>
    CHARACTER_WIDTH * Math.max(...names.map((name) => name.length));
  const marginLeft = Math.min(longest(rows) + 8, width / 3);
  const isCrowded = longest(columns) > (width - marginLeft) / columns.length;
  const marginTop = isCrowded ? longest(columns) : 24;
  return {
    height: marginTop + ROW_HEIGHT * rows.length,
    marginLeft,
    marginTop,
    marginRight: 0,
    marginBottom: 0,
    padding: 0.06,
    x: { type: "band", domain: columns },
    y: { type: "band", domain: rows },
    marks: [
      Plot.axisX({ anchor: "top", label: null, tickSize: 0, tickRotate: isCrowded ? -90 : 0 }),
      Plot.axisY({
        label: null,
        tickSize: 0,
        lineWidth: marginLeft / 13,
        textOverflow: "ellipsis",
      }),
      Plot.cell(scored, { ...place, fill: CONTRAST, fillOpacity: shade, rx: 3 }),
      Plot.text(scored, { ...place, text: (point) => point[value].toFixed(2) }),
    ],
  };
};
