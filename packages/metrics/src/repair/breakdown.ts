import type { BreakdownRow, ResamplingSettings } from "@evalkit/core";
import { estimateSystems } from "@evalkit/stats";
import { blocksOf } from "./blocks.ts";
import { tallyOf, type Verdicts, verdictsByColumn } from "./judge.ts";
import { REPAIR_METRICS } from "./metrics.ts";
import type { Pair } from "./pair.ts";

// Columns share their resamples, since each occurs in every block; this many bounds the memory.
const COLUMNS_AT_ONCE = 32;

export function columnBreakdown(
  { columns, dirty }: Pair,
  system: string,
  verdicts: Verdicts,
  resampling: ResamplingSettings,
): BreakdownRow[] {
  const blocks = blocksOf(dirty.length);
  const byColumn = verdictsByColumn(verdicts, columns.length);
  const rows: BreakdownRow[] = [];
  for (let first = 0; first < columns.length; first += COLUMNS_AT_ONCE) {
    const parts = columns.slice(first, first + COLUMNS_AT_ONCE).map((name, at) => {
      const tally = tallyOf(byColumn[first + at], dirty.length, blocks.length);
      return { name, counts: tally.totals(), measure: tally.measure(REPAIR_METRICS) };
    });
    const { metrics } = estimateSystems({ systems: parts, groups: blocks.count, resampling });
    rows.push(
      ...parts.map(({ name, counts }, at) => ({ system, key: name, metrics: metrics[at], counts })),
    );
  }
  return rows;
}
