// All that can be refused about the gates is refused here, before any system is asked.

import { InputError } from "@evalkit/core";
import { refuseUnused } from "../options/parse.ts";
import type { ScoringOptions } from "../options/shared.ts";
import { readResultFile } from "../saved/saved-run.ts";
import { referenceOf } from "../systems.ts";
import { type Base, readBase } from "./base.ts";
import { locateBaseline, type RunOutline, readBaseline } from "./baseline.ts";
import { breakdownRow } from "./breakdown-row.ts";
import { attempt, type Baseline } from "./changes.ts";
import type { CheckRules } from "./check.ts";
import type { Requirement } from "./requirement.ts";
import { parseTolerances } from "./tolerance.ts";

export interface Gates {
  requirements: readonly Requirement[];
  /** The system that `.delta` is measured from. Without one, it is the baseline. */
  reference: string | undefined;
  /** Absent without `--check`. */
  check: CheckRules | undefined;
  baseline?: Baseline | undefined;
  /** The baseline as another commit has it. */
  base?: Base | undefined;
  notes: string[];
}

type Run = Omit<RunOutline, "needed"> & { requirements: readonly Requirement[] };

export function parseCheckRules(
  options: ScoringOptions,
  { header, metricSet }: Pick<Run, "header" | "metricSet">,
): CheckRules | undefined {
  const { check, failOn = "any", tolerance = [], configured } = options;
  if (!check && !configured) refuseUnused(options, ["failOn", "tolerance"], "without --check");
  const tolerances = parseTolerances(tolerance, header.guide.guarded, metricSet.definitions);
  return check ? { failOn, tolerances } : undefined;
}

/** The guarded metrics that a baseline must have. An earlier release saved fewer of the usual ones. */
export function neededMetrics(
  { metric }: ScoringOptions,
  { header, metricSet }: Pick<Run, "header" | "metricSet">,
): string[] {
  const optional = metric?.length ? [] : (metricSet.addedLater ?? []);
  return header.guide.guarded.filter((name) => !optional.includes(name));
}

/** The user's reference comes before a baseline, and a baseline before a built-in reference. */
function deltaReference({ check, configured }: ScoringOptions, { systems }: Run) {
  const reference = systems.slice(0, -1).find(({ name }) => name === referenceOf(systems));
  return reference?.builtIn && (check || configured) ? undefined : reference?.name;
}

/** `deltas` are the requirements on a change from the baseline. */
function refuseUnmeasurable(deltas: readonly Requirement[], { check, configured }: ScoringOptions) {
  if (deltas.length > 0 && !check && !configured) {
    throw new InputError(
      `--require ${deltas[0].text} has nothing to measure a change from`,
      "Give a --reference, or a baseline with --check.",
    );
  }
  const unbounded = deltas.find(({ row, part }) => row && part !== "value");
  if (unbounded) {
    throw new InputError(
      `--require ${unbounded.text}: a row's change from a baseline has no interval`,
      "Gate on its .delta alone, or give a --reference.",
    );
  }
}

function assertServes(baseline: Baseline, deltas: readonly Requirement[]): void {
  const { result, label, records, needsPairing, hint } = baseline;
  for (const { row } of deltas) if (row) breakdownRow(result, row, { label, hint });
  if (!needsPairing || records.size > 0) return;
  throw new InputError(
    `${label} has no records beside it, and a paired test needs them`,
    "Check against an --output-dir, or a baseline from evalkit run --update-baselines.",
  );
}

export async function prepareGates(options: ScoringOptions, run: Run): Promise<Gates> {
  const check = parseCheckRules(options, run);
  const reference = deltaReference(options, run);
  const deltas = reference ? [] : run.requirements.filter(({ isDelta }) => isDelta);
  refuseUnmeasurable(deltas, options);
  const unjudged = check ? [] : deltas;
  const requirements = run.requirements.filter((requirement) => !unjudged.includes(requirement));
  const notes = unjudged.map(({ text }) => `${text} is judged only with --check.`);
  const gates: Gates = { requirements, reference, check, notes };

  const { configured } = options;
  const named = options.check || configured?.baseline;
  const outline = {
    ...run,
    needed: [...neededMetrics(options, run), ...deltas.map(({ name }) => name)],
  };
  if (named) {
    const read = async () => {
      const place = locateBaseline(named, outline, configured?.renewal);
      return readBaseline(await readResultFile(place.file), place, outline, notes);
    };
    gates.baseline = await attempt(read, check !== undefined, notes);
  }
  if (gates.baseline && check) {
    gates.baseline.needsPairing ||=
      check.failOn === "established" || deltas.some(({ part }) => part !== "value");
    assertServes(gates.baseline, deltas);
  }
  const { base } = configured ?? {};
  if (base) gates.base = await attempt(() => readBase(base, { ...run, needed: [] }), false, notes);
  return gates;
}
