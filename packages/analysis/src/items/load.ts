import {
  counted,
  firstFew,
  InputError,
  indices,
  type OpenTable,
  quoted,
  sha256,
  stemOf,
} from "@evalkit/core";
import { refuseUnused, usableSlicings } from "@evalkit/engine";
import { greatest, max } from "d3-array";
import type { LoadOptions } from "../input/load.ts";
import type { OpenInputs } from "../input/open-inputs.ts";
import { endsOf } from "../options.ts";
import { refuseUnreadLabels } from "./detect.ts";
import { isLog } from "./logs/log.ts";
import { PASS_RATE } from "./metrics.ts";
import { findGroupColumn, readItems } from "./read.ts";
import { refuseSummaryRow } from "./summary-row.ts";
import { type ItemSystem, itemSystems } from "./systems.ts";

const REPEATS = "An item's repeats are averaged first, so they count as one item.";

function assertWithin([min, max]: number[], { name, ids, scores }: ItemSystem): void {
  for (const [metric, values] of scores) {
    const at = values.findIndex((value) => value < min || value > max);
    if (at < 0 || metric === PASS_RATE) continue;
    throw new InputError(
      `${name} has ${metric} ${values[at]} on ${quoted(ids[at])}, outside --score-range ${min}..${max}`,
      { options: ["scoreRange"] },
    );
  }
}

function unevenRepeats({ name, ids, scoredRepeats }: ItemSystem): string[] {
  const byMetric = Array.from(scoredRepeats.values(), (counts) => {
    const most = max(counts) ?? 0;
    return { most, fewer: ids.filter((_, at) => counts[at] < most) };
  });
  const worst = greatest(byMetric, ({ fewer }) => fewer.length);
  if (!worst?.fewer.length) return [];
  const { most, fewer } = worst;
  return [
    `${name} has fewer than ${most} scored repeats of ${counted(fewer.length, "item")} (${firstFew(fewer.map(quoted))}). If those that failed were dropped, its scores are too good.`,
  ];
}

function refuseUnusedOptions(runs: OpenTable[], options: LoadOptions): void {
  refuseUnused(options, ["labelColumn", "dataset", "qrels"], "on items");
  const log = runs.find(isLog);
  if (!log) return;
  const { description, reader } = log;
  refuseUnused(options, ["idColumn", "scoreColumn"], `on ${description}`);
  if (reader.metrics.includes(PASS_RATE))
    refuseUnused(options, ["lowerIsBetter"], `on ${description}`);
  const other = runs.find((run) => !isLog(run) || run.description !== description);
  if (other) throw new InputError(`${other.name} is not ${description}, but ${log.name} is`);
}

export async function loadItems({ runs, hasReferenceFile }: OpenInputs, options: LoadOptions) {
  const { lowerIsBetter } = options;
  const scoreRange = options.scoreRange && endsOf(options.scoreRange);
  refuseUnusedOptions(runs, options);
  for (const table of runs) refuseUnreadLabels(table, options);
  const lead = runs.find((table) => findGroupColumn(table, options)) ?? runs[0];
  const read = runs.map((table) => readItems(table, options, table === lead));
  const [{ ids, truths, group, slices }] = read[runs.indexOf(lead)];
  if (hasReferenceFile) read.unshift(...read.splice(-1));
  const files = itemSystems(read, hasReferenceFile, options);
  for (const system of files) {
    if (scoreRange) assertWithin(scoreRange, system);
    if (!isLog(lead)) refuseSummaryRow(system);
  }

  const notes = runs.filter(isLog).flatMap((log) => log.notes);
  if (files.some(({ results }) => results > ids.length)) notes.push(REPEATS);
  notes.push(...files.flatMap(unevenRepeats));
  const { codes, values: groupNames } = group ?? { codes: indices(ids.length), values: ids };
  return {
    name: stemOf(runs[0].name),
    sha256: sha256([JSON.stringify(ids), ...(truths ?? [])]),
    size: ids.length,
    settings: {
      task: "items",
      scores: [...new Set(files.flatMap(({ scores }) => [...scores.keys()]))],
      ...(scoreRange && { score_range: scoreRange }),
      ...(lowerIsBetter && { lower_is_better: true }),
      ...(options.spotChecked !== undefined && { spot_checked: true }),
    },
    unit: findGroupColumn(lead, options) ?? "item",
    notes,
    files,
    ids,
    truths,
    groupNames,
    units: { count: groupNames.length, ends: [codes] },
    slicings: usableSlicings(slices, notes),
  };
}
