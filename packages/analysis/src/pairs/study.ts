import type { ResamplingSettings } from "@evalkit/core";
import { gather, positions } from "../arrays.ts";
import { requireSameRows } from "../input/match.ts";
import type { AnalysisOptions } from "../options.ts";
import { NO_QUERIES } from "../retrieval/tables.ts";
import { usableSlicings } from "../slices.ts";
import { type Material, type Study, systemsOf } from "../study.ts";
import type { Crew } from "../threads/crew.ts";
import { pairErrorsTable } from "./errors-table.ts";
import { unitsOf } from "./units.ts";

// A thread takes about as long to start as this many pairs take for a round.
const PAIR_ROUNDS_PER_THREAD = 25_000_000;

const ALL_CONNECTED =
  "Shared ids connect all pairs into one group, so there are no intervals. For all-pairs data, --resample sources gives conservative ones.";

export async function studyPairs(
  material: Material,
  options: AnalysisOptions,
  resampling: ResamplingSettings,
  crew: Crew,
): Promise<Study> {
  const { truth, reference } = material;
  const { threshold = 0.5, lowerIsBetter = false } = options;
  const systems = systemsOf(material).map(({ name, rows }) => {
    const fileRows = rows === truth ? positions(rows.size) : requireSameRows(truth, rows);
    return { name, fileRows, scores: rows === truth ? rows.scores : gather(rows.scores, fileRows) };
  });
  const units = unitsOf(truth, options);
  const notes =
    units.count === 1 && !truth.group && options.resample !== "sources" ? [ALL_CONNECTED] : [];
  const slicings = usableSlicings(material.slicings, notes);
  const shared = { labels: truth.truth, threshold, lowerIsBetter, units, slicings, resampling };
  const jobs = systems.map(({ scores }) => ({ ...shared, scores }));
  const paysForThreads = truth.size * resampling.rounds >= PAIR_ROUNDS_PER_THREAD;

  return {
    settings: { task: "pair", threshold },
    size: truth.size,
    unit: units.name,
    groups: units.count,
    guide: { headline: "f1", guarded: ["f1", "average_precision", "auroc"], lower_is_better: [] },
    systems: await crew.map("studyMethod", jobs, paysForThreads ? jobs.length : 1),
    errors: pairErrorsTable(
      truth,
      systems.slice(reference ? 1 : 0),
      reference && systems[0],
      shared,
    ),
    perQuery: NO_QUERIES,
    notes: [
      ...notes,
      "The file must hold every evaluated pair: rows that were left out cannot be seen.",
    ],
  };
}
