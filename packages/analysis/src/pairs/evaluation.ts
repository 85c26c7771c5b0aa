import { gather, indices, type Settings } from "@evalkit/core";
import { defineEvaluation, findMetric, usableSlicings } from "@evalkit/engine";
import { sum } from "d3-array";
import { identityOf, type LoadedInputs, loadInputs } from "../input/load.ts";
import { requireSameRows } from "../input/match.ts";
import type { AnalysisOptions } from "../options.ts";
import { NO_QUERIES } from "../retrieval/tables.ts";
import { ANALYSIS, byHeading, fileSystems, loadingFiles } from "../score-files.ts";
import { missingIdNotes, pairUnits } from "../units.ts";
import { pooled } from "../worker-pool.ts";
import { pairErrorsTable } from "./errors-table.ts";
import { PAIR_METRICS } from "./metrics/index.ts";
import { operatingPointNote } from "./operating-points.ts";
import { orientedPairs } from "./ranking.ts";
import { describePairs, pairItems, pairNumbers } from "./records.ts";
import resamplePairs from "./resample-pairs.worker.ts";
import { PAIR_METRIC_SET, scorePairs } from "./score-pairs.ts";
import { withPickedThresholds } from "./threshold-from.ts";
import { DEFAULT_GOAL } from "./threshold-goal.ts";
import { pairWarnings, rareRateWarnings } from "./warnings.ts";

// A thread takes about as long to start as this many pairs take for a round.
const PAIR_ROUNDS_PER_THREAD = 25_000_000;
// A worker hands back every round of every slice, and this many take about 100 MB.
const MOST_SLICE_ROUNDS = 2_000_000;
const WORKER = new URL("./resample-pairs.worker.js", import.meta.url);

const ALL_CONNECTED =
  "Shared ids connect all pairs into one group, so there are no intervals. For all-pairs data, --resample sources gives conservative ones.";
const ALL_ROWS = "The file must hold every evaluated pair: rows that were left out cannot be seen.";

function prepare({ files, truth, ...inputs }: LoadedInputs, options: AnalysisOptions) {
  const { threshold = 0.5, lowerIsBetter = false, rounds, seed, confidence, interval } = options;
  const { name: unit, ...units } = pairUnits(truth, options);
  const isConnected = units.count === 1 && unit === "connected component";
  const notes = [...(isConnected ? [ALL_CONNECTED] : []), ...missingIdNotes(truth, files.length)];
  const slicings = usableSlicings(inputs.slicings, notes);
  const threads = Math.min(inputs.threads, files.length);
  const slices = sum(slicings.values(), ({ values }) => values.length);
  const isParallel =
    threads > 1 &&
    truth.size * rounds >= PAIR_ROUNDS_PER_THREAD &&
    slices * rounds <= MOST_SLICE_ROUNDS;
  const resampling = { rounds, seed, confidence, interval };
  const cut: Settings = options.thresholdFrom
    ? { optimize: options.optimize ?? DEFAULT_GOAL }
    : { threshold };
  return {
    settings: { task: "pair", ...cut },
    size: truth.size,
    unit,
    notes,
    truth,
    items: [pairItems(truth, { ...units, names: truth.group?.values }, slicings)],
    job: { labels: truth.truth, threshold, lowerIsBetter, units, slicings, ...resampling },
    run: isParallel ? pooled(resamplePairs, WORKER, threads) : scorePairs,
  };
}

const load = loadingFiles(async (opened, options) => {
  const loaded = await loadInputs("pair", opened, options);
  const inputs = { ...loaded, files: await withPickedThresholds(loaded.files, opened, options) };
  return { ...prepare(inputs, options), ...identityOf(inputs) };
});

export const pairEvaluation = defineEvaluation({
  ...ANALYSIS,
  metrics: () => PAIR_METRIC_SET,
  load,
  systems: async ({ files }, options) => fileSystems(files, options),

  async score({ truth, job, run, items }, [{ name, rows, picked }], { metrics }) {
    const fileRows = rows === truth ? indices(rows.size) : requireSameRows(truth, rows);
    const scores = rows === truth ? rows.scores : gather(rows.scores, fileRows);
    const metricNames = metrics.map((metric) => metric.name);
    const threshold = picked?.threshold ?? job.threshold;
    const own = { ...job, scores, threshold, metricNames };
    // A user's own metric is a function, which no other thread can be given.
    const isBuiltIn = metricNames.every((metric) => findMetric(metric, PAIR_METRICS));
    const { samples, ...scored } = isBuiltIn ? await run(own) : scorePairs(own, metrics);
    const numbers = pairNumbers(orientedPairs(own, job.lowerIsBetter));
    const notes = [
      ...(picked ? [picked.note] : []),
      ...scored.operatingPoints.map(operatingPointNote),
    ];
    return {
      ...scored,
      records: [{ ...items[0], ...describePairs(numbers), numbers, samples }],
      scores,
      threshold,
      fileRows,
      notes: notes.map((note) => `${name}: ${note}`),
    };
  },

  details({ truth, job }, scored, { options, metrics }) {
    const reference = options.reference === undefined ? undefined : scored[0];
    return {
      curves: byHeading(scored, ({ curves, operatingPoints }) => ({
        ...curves,
        ...(operatingPoints.length > 0 && { operating_points: operatingPoints }),
      })),
      notes: [ALL_ROWS],
      warnings: ({ systems }) => [
        ...systems
          .map((system, at) => pairWarnings(system, { ...job, ...scored[at] }, metrics))
          .reverse()
          .flat(),
        ...rareRateWarnings(systems[0], metrics),
      ],
      tables: () => [
        pairErrorsTable(truth, scored.slice(reference ? 1 : 0), reference, job.lowerIsBetter),
        NO_QUERIES,
      ],
    };
  },
});
