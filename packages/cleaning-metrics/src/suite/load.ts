import { groupBy, InputError, quoted, sha256 } from "@evalkit/core";
import { CATALOGUE, NAMED_SUITES } from "@evalkit/corpora/data";
import {
  type Dataset,
  defaulted,
  fingerprint,
  type OptionsOf,
  optional,
  refuseUnused,
  scoringOptions,
  text,
  toggle,
  wholeNumber,
} from "@evalkit/engine";
import {
  dataDir,
  key,
  missingRows,
  preserveFormats,
  protocol,
  repairSettings,
} from "../options.ts";
import { pairHash } from "../repair/hash.ts";
import { loadProtocol, type Protocol } from "../repair/protocols.ts";
import type { Repair } from "../repair/repaired.ts";
import { readSuite } from "./manifest.ts";
import { datasetItems } from "./records.ts";
import { builtInSuite, INJECTED_ROWS, type Suite } from "./suite.ts";
import { INJECTION_RATE, type Trial, trialBlocks, trialsOf } from "./trials.ts";

export interface SuiteData extends Dataset {
  trials: Trial[];
  protocol: Protocol;
  /** The manifest's repaired files, one for each trial, by their system. A lone one's name is blank. */
  repairs: Map<string, Repair[]>;
}

export const suiteOptions = {
  suite: optional(
    "<file|dgov>",
    "dgov, or a table of your own datasets: clean, dirty, key, name, domain, types, system, repaired",
    text,
  ),
  reference: optional("<system>", "the system to compare with, in place of grounded", text),
  seeds: defaulted("<n>", "inject at this many seeds, from --seed up", wholeNumber(1, 20), 3),
  ablations: toggle("score grounded with one part removed at a time"),
  key,
  missingRows,
  protocol,
  dataDir,
  preserveFormats,
  ...scoringOptions(),
};

function chosenSuite(options: OptionsOf<typeof suiteOptions>): Promise<Suite> {
  const { suite, dataDir } = options;
  if (suite === undefined || NAMED_SUITES.has(suite))
    refuseUnused(options, ["key", "missingRows"], "on a built-in suite");
  if (suite === undefined) return builtInSuite("wide suite", CATALOGUE, dataDir);
  const catalogue = NAMED_SUITES.get(suite);
  return catalogue ? builtInSuite(suite, catalogue, dataDir) : readSuite(suite, options);
}

/** Trials are told apart by their dataset's name, and an injected one's is made from its table's. */
function refuseSharedNames(trials: readonly Trial[]): void {
  for (const [name, own] of groupBy(trials, ({ dataset }) => dataset)) {
    if (own.every(({ table }) => table === own[0].table)) continue;
    throw new InputError(
      `a dataset is named ${quoted(name)}, and so is one that is made from a clean table`,
      "Give it another in the name column.",
    );
  }
}

export async function loadSuite(options: OptionsOf<typeof suiteOptions>): Promise<SuiteData> {
  const { name, entries } = await chosenSuite(options);
  const seeds = Array.from({ length: options.seeds }, (_, offset) => options.seed + offset);
  const protocol = await loadProtocol(options.protocol);
  const trials = entries.flatMap((entry) => trialsOf(entry, seeds, protocol));
  refuseSharedNames(trials);
  const hashes = trials.map(({ dataset, domain, pair }) =>
    JSON.stringify([dataset, domain, pairHash(pair)]),
  );
  const scored = [...trials.keys()].filter((at) => trials[at].kind !== "traps");
  const datasets = [...groupBy(scored, (at) => trials[at].dataset).values()].map((own) => ({
    trial: trials[own[0]],
    hash: sha256(own.map((at) => hashes[at])),
  }));
  const repairs = entries.flatMap((entry) => [...(("pair" in entry && entry.repairs) || [])]);
  return {
    name,
    sha256: sha256(hashes),
    size: datasets.length,
    datasets: datasets.map(({ trial, hash }) => {
      const { unit, count } = trialBlocks(trial);
      const { dirty, columns } = trial.pair;
      return {
        name: trial.dataset,
        sha256: hash,
        size: dirty.size * columns.length,
        unit,
        groups: count,
      };
    }),
    items: datasets.map(({ trial, hash }) => datasetItems(trial, fingerprint(hash))),
    settings: {
      seeds,
      rate: INJECTION_RATE,
      rows: INJECTED_ROWS,
      ...repairSettings(options),
    },
    unit: "domain",
    trials,
    protocol,
    repairs: new Map(
      [...groupBy(repairs, ([system]) => system)].map(([system, own]) => [
        system,
        own.map(([, repair]) => repair),
      ]),
    ),
  };
}
