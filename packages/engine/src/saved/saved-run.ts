import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  datasetHeading,
  failureFileName,
  InputError,
  lastSystem,
  type Result,
  readSource,
  type SystemResult,
} from "@evalkit/core";
import { gap } from "@evalkit/stats";
import type { Opener } from "../gates/baseline-path.ts";
import type { MetricSet } from "../metric.ts";
import { findKnownMetric } from "../metric-name.ts";
import { missingDatasets, pointValues, type RecordsByRepeat } from "../system-samples.ts";
import { readRecords } from "./read-records.ts";
import { EDITED } from "./saved-table.ts";
import { isEarlierSpotCheck, upgradeTables } from "./upgrade.ts";

/** A result with the records of its guarded systems: a run that has just ended, or a saved one. */
export interface RecordedRun {
  /** How messages name it. */
  label: string;
  result: Result;
  /** By system. Empty where only the result was saved. */
  records: ReadonlyMap<string, RecordsByRepeat>;
}

const openFile: Opener = async (path) =>
  path === "-" || existsSync(path) ? readSource(path) : undefined;

/** The path of a file that lies beside a result document, in a baseline as in an output folder. */
export function fileBeside(resultPath: string, ending: string): string {
  return `${resultPath.replace(/\.json$/i, "")}_${ending}`;
}

export const RECORDS_FILE = "records.csv";

/** What earlier releases saved in its place. */
export const EARLIER_FILES = ["groups.csv", "items.csv"];

export function refuseFailedRun(folder: string, command: string, stem: string): void {
  const failure = join(folder, failureFileName(stem));
  if (!existsSync(failure)) return;
  throw new InputError(
    `the last run of ${command} into ${folder} failed or did not finish, so its results are older`,
    `Run the command again. To use the older results, delete ${failure}.`,
  );
}

export async function readResultFile(path: string, open = openFile): Promise<Result> {
  const { readResult } = await import("@evalkit/core/documents");
  const source = await open(path);
  if (!source) throw new InputError(`there is no ${path}`);
  return readResult(source);
}

function assertRecordsMatch(
  { result, label }: RecordedRun,
  system: SystemResult,
  records: RecordsByRepeat | undefined,
  metricSet: MetricSet<unknown>,
): void {
  const fault = (problem: string) =>
    new InputError(`${label} contradicts its own records: ${problem}`, EDITED);
  if (records?.length !== (system.repeats?.count ?? 1) || records[0].length === 0) {
    throw fault(`some of those of ${system.name} are missing`);
  }
  const recorded = { name: system.name, records, requests: system.repeats?.requests };
  const hasGap = missingDatasets(recorded, result.datasets).length > 0;
  const metrics = Object.keys(system.metrics)
    .flatMap((name) => findKnownMetric(name, metricSet.definitions) ?? [])
    .filter(({ isSampled }) => !isSampled);
  if (metrics.length === 0) return;
  const values = pointValues(recorded, { metricSet, metrics, settings: result.settings });
  for (const [at, { name }] of metrics.entries()) {
    const [{ value }, recounted] = [system.metrics[name], hasGap ? Number.NaN : values[at]];
    if (value === null ? Number.isNaN(recounted) : gap(value, recounted, 1e-9) === 0) continue;
    throw fault(`they give ${name} ${recounted}, but the result says ${value}`);
  }
}

/** Gives each dataset's records the counts that the result has for it. */
function withCounts(records: RecordsByRepeat, system: string, result: Result): RecordsByRepeat {
  const rows = result.breakdowns?.[datasetHeading(result)] ?? [];
  const countsOn = (dataset?: string) =>
    rows.find((row) => row.system === system && row.key === dataset)?.counts;
  return records.map((all) => all.map((one) => ({ ...one, counts: countsOn(one.dataset) })));
}

/** The records that lie beside the result at `path`. They must add up to it. */
export async function withSavedRecords(
  { label, result }: Pick<RecordedRun, "label" | "result">,
  path: string,
  metricSet: MetricSet<unknown>,
  open = openFile,
): Promise<RecordedRun> {
  const file = await open(fileBeside(path, RECORDS_FILE));
  const [groups, items] = file
    ? []
    : await Promise.all(EARLIER_FILES.map((ending) => open(fileBeside(path, ending))));
  const records = file ? readRecords(file, result) : new Map<string, RecordsByRepeat>();
  if (groups && items && !isEarlierSpotCheck(result))
    records.set(lastSystem(result).name, upgradeTables(groups, items, result));
  const run = { label, result, records };
  if (!file && records.size === 0) return run;

  for (const system of result.systems.filter((one) => one.guarded || one === lastSystem(result))) {
    const own = records.get(system.name);
    assertRecordsMatch(run, system, own, metricSet);
    records.set(system.name, withCounts(own ?? [], system.name, result));
  }
  return run;
}
