import type { Chart } from "@evalkit/core";
import { plot } from "@observablehq/plot";
import { bars } from "./charts/bars.ts";
import { dots } from "./charts/dots.ts";
import { grid } from "./charts/grid.ts";
import { histogram } from "./charts/histogram.ts";
import { history } from "./charts/history.ts";
import { lines } from "./charts/lines.ts";
import type { ChartSpec, Drawing, LegendEntry, Shape } from "./charts/shape.ts";
import { element } from "./element.ts";

const SHAPES: Record<Chart["shape"], Shape> = { lines, histogram, bars, grid, dots, history };

function legendItem({ label, paint, dash, isArea }: LegendEntry): HTMLElement {
  if (!paint) return element("li", {}, label);
  const namespace = "http://www.w3.org/2000/svg";
  const swatch = document.createElementNS(namespace, "svg");
  const line = swatch.appendChild(document.createElementNS(namespace, "path"));
  line.setAttribute("d", "M0 6H24");
  Object.assign(line.style, {
    stroke: paint,
    strokeDasharray: dash ?? "",
    strokeWidth: isArea ? 12 : 2,
  });
  return element("li", {}, swatch, label);
}

function rendered({ key = [], ...options }: Drawing, width: number): Node[] {
  const svg = plot({
    width,
    height: 300,
    marginLeft: 44,
    marginTop: 28,
    marginBottom: 40,
    ...options,
  });
  // The page's policy refuses the style element that Plot adds; charts.css stands in for it.
  svg.querySelector("style")?.remove();
  svg.removeAttribute("font-family");
  const legend = element("ul", { className: "legend" }, ...key.map(legendItem));
  return key.length > 0 ? [legend, svg] : [svg];
}

/** Draws a figure at its true width, and again when that changes, so that text keeps its size. */
export function drawFigure(figure: Element): void {
  const spec: ChartSpec = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  const holder = figure.querySelector(".plot") as HTMLElement;
  let drawnWidth = 0;
  const draw = () => {
    const width = holder.clientWidth;
    if (width === 0 || width === drawnWidth) return;
    drawnWidth = width;
    holder.replaceChildren(...rendered(SHAPES[spec.chart.shape](spec, width), width));
  };
  draw();
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(holder);
}
