import {
  DATASET_BREAKDOWN,
  datasetResults,
  groupBy,
  type ItemTable,
  stackedTable,
  withinDataset,
} from "@evalkit/core";
import { type Details, mergeNotes, mergeSections } from "@evalkit/engine";

type DatasetDetails = Details & { dataset: string };

function curvesOf({ dataset, curves = {} }: DatasetDetails) {
  return Object.entries(curves).map(([heading, points]): [string, typeof points] => [
    heading,
    points.map((point) => ({ dataset, ...point })),
  ]);
}

/** Datasets with other systems may have other columns. They get further tables, such as `errors_2`. */
function stackedByShape(namesakes: { label: string; table: ItemTable }[]): ItemTable[] {
  return [...groupBy(namesakes, ({ table }) => table.columns.join()).values()].map((alike, at) => {
    const stacked = stackedTable(alike, DATASET_BREAKDOWN);
    return at === 0 ? stacked : { ...stacked, name: `${stacked.name}_${at + 1}` };
  });
}

/** Every dataset's details as one run's. `parts` are in the order of the result's `datasets`. */
export function mergeDetails(parts: readonly DatasetDetails[]): Details {
  return {
    curves: mergeSections(parts.flatMap(curvesOf)),
    notes: mergeNotes(parts, (at) => parts[at].dataset),
    warnings: (result) =>
      datasetResults(result).flatMap((own, at) => {
        const { dataset, warnings } = parts[at];
        return warnings?.(own).map((warning) => withinDataset(dataset, warning)) ?? [];
      }),
    tables(result) {
      const tables = datasetResults(result).flatMap((own, at) =>
        (parts[at].tables?.(own) ?? []).map((table) => ({ label: own.dataset.name, table })),
      );
      return [...groupBy(tables, ({ table }) => table.name).values()].flatMap(stackedByShape);
    },
  };
}
