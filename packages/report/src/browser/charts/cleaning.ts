import * as Plot from "@observablehq/plot";
import type { Point } from "../../chart-spec.ts";
import { ACCENT, bySystem, type Chart, distinct } from "./chart.ts";

const ROW_HEIGHT = 24;

/** Never so strong that the figure on it is hard to read. */
function shade({ f1 }: Point): number {
  return 0.05 + 0.45 * Number(f1);
}

/** The last system only: the breakdown tables hold the others. */
export const domainByErrorType: Chart = ({ points }) => {
  const [[title, cells]] = bySystem(points);
  const scored = cells.filter(({ f1 }) => f1 !== null);
  const domains = distinct(scored, "domain");
  const place = { x: "error_type", y: "domain" };
  const options: Plot.PlotOptions = {
    height: 30 + ROW_HEIGHT * domains.length,
    marginLeft: 120,
    marginTop: 30,
    marginBottom: 0,
    padding: 0.06,
    x: {
      type: "band",
      axis: "top",
      label: null,
      tickSize: 0,
      domain: distinct(scored, "error_type"),
    },
    y: { type: "band", domain: domains },
    marks: [
      Plot.axisY({ label: null, tickSize: 0, lineWidth: 9, textOverflow: "ellipsis" }),
      Plot.cell(scored, { ...place, fill: ACCENT, fillOpacity: shade, rx: 3 }),
      Plot.text(scored, { ...place, text: ({ f1 }) => f1.toFixed(2) }),
    ],
  };
  return [{ title, options }];
};
