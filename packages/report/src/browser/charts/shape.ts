import type { Axis, Chart, Scalar } from "@evalkit/core";
import type * as Plot from "@observablehq/plot";

export type Point = Record<string, Scalar>;

/** What a page hands to its script, which draws the chart at the width that it finds. */
export interface ChartSpec {
  chart: Chart;
  points: Point[];
  /** The setting to mark. */
  cut?: { name: string; value: number } | undefined;
}

export interface LegendEntry {
  label: string;
  /** Absent where the label itself is the key. */
  paint?: string;
  dash?: string | undefined;
  isArea?: boolean;
}

export type Drawing = Plot.PlotOptions & { key?: LegendEntry[] };

export type Shape = (spec: ChartSpec, width: number) => Drawing;

export const ACCENT = "var(--accent)";
export const CONTRAST = "var(--contrast)";
export const MUTED = "var(--muted)";
export const PAINTS = [ACCENT, CONTRAST, "var(--third)", "var(--fourth)", MUTED];

export function scaleOf({ label, isRate }: Axis): Plot.ScaleOptions {
  const extent = isRate ? { domain: [0, 1] } : { nice: true };
  // Left to itself, an axis whose values are all alike writes them with six decimals.
  return { label: label ?? null, tickFormat: ",.6~r", ticks: 5, grid: true, ...extent };
}

export function distinct(points: Point[], field: string): string[] {
  return [...new Set(points.map((point) => String(point[field] ?? "")))];
}
