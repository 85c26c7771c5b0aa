import * as Plot from "@observablehq/plot";
import { ACCENT, bySystem, type Chart, distinct } from "./chart.ts";

const ROW_HEIGHT = 24;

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
    opacity: { domain: [0, 1], range: [0.06, 0.6] },
    marks: [
      Plot.axisY({ label: null, tickSize: 0, lineWidth: 9, textOverflow: "ellipsis" }),
      Plot.cell(scored, { ...place, fill: ACCENT, fillOpacity: "f1", rx: 3 }),
      Plot.text(scored, { ...place, text: ({ f1 }) => f1.toFixed(2) }),
    ],
  };
  return [{ title, options }];
};
