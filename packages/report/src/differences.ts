// Tables of paired differences: on the whole, and within each dataset or slice.
import {
  type BreakdownRow,
  type Comparison,
  datasetHeading,
  groupBy,
  lastSystem,
  type Result,
  withCommas,
} from "@evalkit/core";
import type { Extent } from "./breakdown-grid.ts";
import { type Grid, RANK } from "./grid.ts";
import { comparedPairs, isDeciding, isShown, pairName } from "./outline.ts";
import { showsEachDataset } from "./paper-table.ts";
import {
  changeBoundsText,
  changeText,
  confidenceText,
  decimalsOf,
  isAdjusted,
  isExact,
  keyText,
  pValueText,
  verdictOf,
} from "./wording.ts";

/** A row for each comparison, led by these fields of it, each under its heading. */
function differenceGrid<Label extends string>(
  result: Result,
  caption: string,
  labels: Record<Label, string>,
  comparisons: (Comparison & Record<NoInfer<Label>, string>)[],
): Grid {
  const p = comparisons.some(isAdjusted) ? "Holm p" : "p";
  const figures = ["change", `${confidenceText(result)} interval`, p, "difference"];
  return {
    caption,
    header: [...Object.values<string>(labels), ...figures],
    rows: comparisons.map((one) => [
      ...(Object.keys(labels) as Label[]).map((label) => one[label]),
      changeText(one.delta, decimalsOf(result)),
      changeBoundsText(one, decimalsOf(result)),
      isExact(one) ? "" : pValueText(one.p_value),
      verdictOf(result, one),
    ]),
  };
}

function rankOf(result: Result, one: Comparison): number {
  if (result.systems.some(({ name, role }) => name === one.system && role === "control"))
    return RANK.extra + 1;
  const isNews = isDeciding(result, one.metric) || verdictOf(result, one) === "worse";
  return isNews ? RANK.useful : RANK.extra;
}

/** Every metric for the last system. With many others, only their headline and what has moved. */
export function comparisonGrids(result: Result, extent: Extent): Grid[] {
  const pairs = comparedPairs(result)
    .map((pair) => pair.filter(({ metric }) => extent === "full" || isShown(result, metric)))
    .filter((pair) => pair.length > 0);
  const { headline } = result.guide;
  const isInFull = ([{ system }]: Comparison[]) =>
    pairs.length <= 2 || system === lastSystem(result).name;
  const notable = pairs
    .filter((pair) => !isInFull(pair))
    .flat()
    .filter(
      (one) => one.metric === headline || ["better", "worse"].includes(verdictOf(result, one)),
    );
  const ranked = (caption: string, labels: { metric: string }, comparisons: Comparison[]) => ({
    ...differenceGrid(result, caption, labels, comparisons),
    ranks: comparisons.map((one) => rankOf(result, one)),
  });
  const [byMetric, bySystem] = [{ metric: "metric" }, { system: "system", metric: "metric" }];
  return [
    ...pairs.filter(isInFull).map((pair) => ranked(pairName(pair[0]), byMetric, pair)),
    ...[...groupBy(notable, ({ reference }) => reference)].map(([reference, comparisons]) => {
      const caption = `Others against ${reference}: ${headline}, and whatever else is established`;
      return ranked(caption, bySystem, comparisons);
    }),
  ];
}

/** A difference within the slice that `key` names. */
type SliceDifference = Comparison & { key: string };

/** A system's headline differences from its reference. */
export function headlineDifferences(
  result: Result,
  rows: readonly BreakdownRow[],
  name = lastSystem(result).name,
  headline = result.guide.headline,
): SliceDifference[] {
  return rows
    .filter(({ system }) => system === name)
    .flatMap(({ key, comparisons }) => {
      const comparison = comparisons?.find(({ metric }) => metric === headline);
      return comparison ? { ...comparison, key } : [];
    });
}

function gridOf(result: Result, name: string, all: SliceDifference[], mostRows: number): Grid {
  const { system, reference, metric } = all[0];
  const isCut = all.length > mostRows;
  const pValue = ({ p_value }: Comparison) => p_value ?? 1;
  const shown = isCut ? all.toSorted((a, b) => pValue(a) - pValue(b)).slice(0, mostRows) : all;
  const extent = isCut ? `: the ${mostRows} clearest of ${withCommas(all.length)}` : "";
  const caption = `${system} against ${reference} on ${metric}, by ${keyText(name)}${extent}`;
  return differenceGrid(result, caption, { key: keyText(name) }, shown);
}

export function sliceDifferenceGrids(result: Result, mostRows: number): Grid[] {
  return Object.entries(result.breakdowns ?? {}).flatMap(([name, rows]) => {
    if (showsEachDataset(result) && name === datasetHeading(result)) {
      return result.systems
        .filter(({ guarded }) => guarded)
        .map((system) =>
          headlineDifferences(result, rows, system.name, result.guide.dataset_headline),
        )
        .filter((differences) => differences.length > 1)
        .map((differences) => ({
          ...gridOf(result, name, differences, differences.length),
          ranks: differences.map(() => RANK.askedFor),
        }));
    }
    const differences = headlineDifferences(result, rows);
    return differences.length > 1 ? gridOf(result, name, differences, mostRows) : [];
  });
}
