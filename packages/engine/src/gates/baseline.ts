import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  fileStem,
  InputError,
  lastSystem,
  quoted,
  type Result,
  resultFileName,
  type System,
  stemOf,
} from "@evalkit/core";
import { assertSameCommand, assertSameOrGrown, assertSameSettings } from "../comparable.ts";
import type { MetricSet } from "../metric.ts";
import { findKnownMetric } from "../metric-name.ts";
import type { Items } from "../records.ts";
import type { ResultHeader } from "../result.ts";
import { type RecordedRun, refuseFailedRun, withSavedRecords } from "../saved/saved-run.ts";
import { respellRun } from "../saved/spellings.ts";
import { hasSameTestNames } from "../saved/upgrade.ts";
import { ownSystems } from "../systems.ts";
import { type BaselinePlace, projectBaselinePath } from "./baseline-path.ts";
import type { Baseline } from "./changes.ts";
import { matchSystems } from "./matches.ts";

/** What a baseline must fit. */
export interface RunOutline {
  header: ResultHeader;
  items: readonly Items[];
  metricSet: MetricSet<unknown>;
  /** The names of all its metrics, and of those that the baseline must have. */
  metrics: readonly string[];
  needed: readonly string[];
  systems: readonly Pick<System<never, unknown>, "name" | "role" | "builtIn" | "isOwn">[];
}

/** `named` is a result document, an output folder, or `true` for the project's own. */
export function locateBaseline(
  named: string | true,
  { header: { command, guide }, systems }: RunOutline,
  renewal: string | undefined,
): BaselinePlace {
  const path = named === true ? projectBaselinePath(command) : named;
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  renewal ??= `run this command with ${isFolder ? "--output-dir" : "--json"} ${path} in place of --check`;
  if (isFolder) {
    const stem = fileStem(command, guide);
    refuseFailedRun(path, command, stem);
    return { file: join(path, resultFileName(stem)), label: path, renewal };
  }
  if (path === "-" || existsSync(path)) return { file: path, label: path, renewal };

  const shipped = fileURLToPath(new URL(`baselines/${command}.json`, import.meta.url));
  if (named === true && systems.at(-1)?.builtIn && existsSync(shipped)) {
    return { file: shipped, label: "the baseline shipped with evalkit", renewal };
  }
  throw new InputError(`there is no baseline at ${path}`, `Make one: ${renewal}.`);
}

/** With no system named, a built-in one is scored, and that says nothing of the user's. */
function refuseStandIn(
  { result, label }: RecordedRun,
  { systems }: RunOutline,
  hint: string,
): void {
  const [theirs, { name, builtIn, role, isOwn }] = [
    lastSystem(result),
    systems[systems.length - 1],
  ];
  const isChosen = !builtIn || role === "candidate" || isOwn;
  if (isChosen || (theirs.name === name && (theirs.built_in || !theirs.role))) return;
  throw new InputError(
    `${label} is of ${quoted(theirs.name)}, but no system is named here, so the built-in ${builtIn} would be judged`,
    `Name your system again. ${hint}`,
  );
}

/** A lone dataset's records do not name it, but must once others have joined it. */
function amongDatasets(saved: RecordedRun, { datasets = [] }: ResultHeader): RecordedRun {
  const own = saved.result.dataset.name;
  const { name } = datasets.find((one) => [own, stemOf(own)].includes(one.name)) ?? {};
  if (saved.result.datasets || name === undefined) return saved;
  const records = [...saved.records].map(
    ([system, repeats]) => [system, repeats.map(([one]) => [{ ...one, dataset: name }])] as const,
  );
  return { ...saved, records: new Map(records) };
}

/** Refuses a saved run that cannot be set beside this one. `notes` gains what it cannot guard. */
export function fitBaseline(
  given: RecordedRun,
  run: RunOutline,
  hint: string,
  notes: string[],
): Baseline {
  const saved = amongDatasets(given, run.header);
  const { label } = saved;
  const { header, metricSet } = run;
  const lacksTruths =
    saved.result.dataset.sha256 !== header.dataset.sha256 &&
    hasSameTestNames(saved.result, run.items);
  if (lacksTruths)
    notes.push(`${label} holds no assertions, so a weakened one cannot be seen. ${hint}`);
  const hasGrown = !lacksTruths && assertSameOrGrown(saved, header, run.items, metricSet, hint);
  const respelled = respellRun(saved, run.metrics, metricSet.definitions);
  const own = ownSystems(run.systems).map(({ name }) => name);
  const matched = matchSystems(respelled.result, own, label, hint);
  const isJudgedAnew = (metric: string) =>
    saved.records.size > 0 && findKnownMetric(metric, metricSet.definitions)?.isSampled;
  const lacks = (metric: string) =>
    !isJudgedAnew(metric) &&
    matched.matches.some(({ before }) => !Object.hasOwn(before.metrics, metric));
  const missing = run.needed.filter(
    (name) => lacks(name) && (!hasGrown || name === header.guide.headline),
  );
  if (missing.length > 0) throw new InputError(`${label} has no ${missing.join(", ")}`, hint);
  const unguarded = header.guide.guarded.filter(lacks);
  notes.push(
    ...matched.notes,
    ...unguarded.map((name) => `${label} has no ${name}, so that is not guarded. ${hint}`),
  );
  return { ...respelled, matches: matched.matches, needsPairing: hasGrown, hint };
}

/** `result` is the one at that place. */
export async function readBaseline(
  result: Result,
  { file, label, renewal, open }: BaselinePlace,
  run: RunOutline,
  notes: string[],
): Promise<Baseline> {
  const hint = `To renew the baseline, ${renewal}.`;
  assertSameCommand(result, run.header, label, hint);
  assertSameSettings(result, run.header, label, `Use the baseline's settings, or ${renewal}.`);
  const saved = await withSavedRecords({ label, result }, file, run.metricSet, open);
  refuseStandIn(saved, run, hint);
  return fitBaseline(saved, run, hint, notes);
}
