import { compareText, InputError, quoted, type Settings, sha256 } from "@evalkit/core";
import {
  type Dataset,
  defineEvaluation,
  type Evaluation,
  mergeNotes,
  type Scores,
  type System,
  settingChanges,
  sumCounts,
} from "@evalkit/engine";
import { sum } from "d3-array";
import type { analysisOptions } from "../options.ts";
import { ANALYSIS, type OpenedOptions } from "../score-files.ts";
import { mergeDetails } from "./details.ts";

export type TaskEvaluation = Evaluation<typeof analysisOptions, Dataset, undefined, unknown>;

/** One dataset of a manifest, loaded. */
interface Part {
  name: string;
  options: OpenedOptions;
  data: Dataset;
}

/** An average of figures that were scored in different ways would mean nothing. */
export function assertScoredAlike([first, ...others]: {
  name: string;
  settings: Settings;
}[]): void {
  for (const other of others) {
    const [change] = settingChanges(first.settings, other.settings);
    if (!change) continue;
    throw new InputError(
      `the datasets are not scored alike: ${change.key} is ${change.before} for ${quoted(first.name)} and ${change.after} for ${quoted(other.name)}`,
      "Give that option for all of them, or score them in separate runs.",
    );
  }
}

function describe(name: string, parts: readonly Part[]): Dataset {
  const datasets = parts.map(({ name, data: { sha256, size, unit, items } }) => ({
    name,
    sha256,
    size,
    unit,
    groups: items[0].groups.count,
  }));
  const hashes = datasets.map((one) => JSON.stringify([one.name, one.sha256])).sort(compareText);
  return {
    name,
    sha256: sha256(hashes),
    size: sum(datasets, ({ size }) => size),
    datasets,
    items: parts.map(({ name, data }) => ({ ...data.items[0], dataset: name })),
    settings: parts[0].data.settings,
    unit: [...new Set(datasets.map(({ unit }) => unit))].sort(compareText).join(" or "),
    notes: mergeNotes(
      parts.map(({ data }) => data),
      (at) => parts[at].name,
    ),
  };
}

/** One system, whose answer is its file for each dataset that it has one for. */
function joinedSystem(namesakes: (System<undefined, unknown> | undefined)[]) {
  const present = namesakes.filter((system) => system !== undefined);
  return {
    ...(present.find(({ role }) => role === "reference") ?? present[0]),
    ask: () => namesakes.map((system) => system?.ask(undefined, 0, 0)),
  };
}

/** A task on each dataset of a manifest. A system that lacks some has figures on the others only. */
export function onDatasets(task: TaskEvaluation, name: string, datasets: Omit<Part, "data">[]) {
  return defineEvaluation({
    ...ANALYSIS,
    metrics: task.metrics,

    spotCheck() {
      throw new InputError("a spot check is of one dataset", "Check each in a run of its own.");
    },

    async load() {
      const parts: Part[] = [];
      for (const part of datasets) parts.push({ ...part, data: await task.load(part.options) });
      assertScoredAlike(parts.map(({ name, data }) => ({ name, settings: data.settings })));
      return { ...describe(name, parts), parts };
    },

    async systems({ parts }) {
      const supplied = await Promise.all(
        parts.map(({ data, options }) => task.systems?.(data, options) ?? []),
      );
      const names = new Set(supplied.flat().map(({ name }) => name));
      return [...names].map((name) =>
        joinedSystem(supplied.map((systems) => systems.find((system) => system.name === name))),
      );
    },

    async score({ parts }, [files], context) {
      const byDataset: (Scores & { dataset: string })[] = [];
      for (const [at, { name: dataset, data, options }] of parts.entries()) {
        if (!files[at]) continue;
        const scores = await task.score(data, [files[at]], { ...context, options });
        byDataset.push({ ...scores, dataset });
      }
      return {
        records: byDataset.map(({ records, dataset, counts }) => ({
          ...records[0],
          dataset,
          counts,
        })),
        counts: sumCounts(byDataset.map(({ counts }) => counts)),
        notes: mergeNotes(byDataset, (at) => byDataset[at].dataset),
        byDataset,
      };
    },

    details: ({ parts }, scored, { metrics }) =>
      mergeDetails(
        parts.map(({ name: dataset, data, options }) => {
          const own = scored.flatMap(({ byDataset, name }) =>
            byDataset.filter((one) => one.dataset === dataset).map((one) => ({ ...one, name })),
          );
          return { ...task.details?.(data, own, { options, metrics }), dataset };
        }),
      ),
  });
}
