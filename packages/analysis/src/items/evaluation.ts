import { defineEvaluation, fingerprint, SCORED_REPEATS } from "@evalkit/engine";
import { NO_QUERIES } from "../retrieval/tables.ts";
import { ANALYSIS, fileSystems, loadingFiles } from "../score-files.ts";
import { loadItems } from "./load.ts";
import { itemMetrics } from "./metrics.ts";
import { perItemTable } from "./tables.ts";

const load = loadingFiles(async (opened, options) => {
  const { truths, groupNames, units, slicings, ...data } = await loadItems(opened, options);
  const { ids, size } = data;
  const items = {
    size,
    id: (row: number) => ids[row],
    truth: (row: number) => (truths ? fingerprint(truths[row]) : ""),
    groups: { ...units, names: groupNames === ids ? undefined : groupNames },
    slices: slicings,
  };
  return { ...data, items: [items] };
});

export const itemsEvaluation = defineEvaluation({
  ...ANALYSIS,
  metrics: itemMetrics,
  load,
  systems: async ({ files }, options) => fileSystems(files, options),

  score({ settings, size, items }, [system], { metrics }) {
    const column = (name: string) =>
      system.scores.get(name) ?? new Float64Array(size).fill(Number.NaN);
    const given = settings.scores.map((name) => [name, column(name)] as const);
    const scoresOf = (row: number) =>
      Object.fromEntries(given.map(([name, own]) => [name, own[row]]));
    // Another spelling of a score, or a user's own function of an item's scores.
    const derived = metrics
      .filter(({ name }) => !settings.scores.includes(name))
      .map(({ name, value }) => [
        name,
        new Float64Array(size).map((_, row) => value(scoresOf(row))),
      ]);
    const repeats = [...system.scoredRepeats].map(([name, own]) => [SCORED_REPEATS + name, own]);
    const numbers = Object.fromEntries([...repeats, ...given, ...derived]);
    return {
      ...system,
      records: [{ ...items[0], numbers }],
      counts: { items: size, results: system.results },
    };
  },

  spotCheck: async ({ ids, settings }, systems, { metrics, answers }) =>
    (await import("./spot-check.ts")).itemQuestions(
      ids,
      systems,
      metrics,
      answers,
      settings.score_range,
    ),

  details({ settings, ids }, systems) {
    const listing = { ids, metrics: settings.scores, lowerIsBetter: "lower_is_better" in settings };
    return { tables: () => [perItemTable(listing, systems), NO_QUERIES] };
  },
});
