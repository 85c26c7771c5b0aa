import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  type GateOutcome,
  InputError,
  isImprovement,
  lastSystem,
  type Result,
  readSource,
} from "@evalkit/core";
import { readResult } from "@evalkit/core/documents";
import { requireSameGround } from "./same-ground.ts";

export interface Baseline {
  result: Result;
  /** How messages name it. */
  label: string;
  /** Where its successor should be written, if it is a file. */
  path?: string;
}

export interface Check {
  gates: GateOutcome[];
  notes: string[];
}

/** The named file, else the project's baseline for this command, else the shipped one. */
export async function loadBaseline(command: string, named: string | true): Promise<Baseline> {
  const path = named === true ? `fixtures/baselines/${command}.json` : named;
  if (named !== true || existsSync(path)) {
    return { result: readResult(await readSource(path)), label: path, path };
  }
  const shipped = fileURLToPath(new URL(`baselines/${command}.json`, import.meta.url));
  if (!existsSync(shipped)) {
    throw new InputError(
      `there is no baseline at ${path}`,
      `Make one: run this command with --json ${path} in place of --check.`,
    );
  }
  return {
    result: readResult(await readSource(shipped)),
    label: "the baseline shipped with evalkit",
    path,
  };
}

export function firstSystemOf(result: Result): Baseline {
  return { result: { ...result, systems: result.systems.slice(0, 1) }, label: "this comparison" };
}

/** Six decimals, unless it takes every digit to tell the two apart. */
function movement(before: number | null, after: number | null): string {
  const isFine =
    before !== null && after !== null && before !== after && Math.abs(after - before) < 1e-5;
  const shown = (value: number | null) =>
    value === null ? "N/A" : isFine ? String(value) : value.toFixed(6);
  if (before === null || after === null) return `${shown(before)} → ${shown(after)}`;
  return `${shown(before)} → ${shown(after)} (${after >= before ? "+" : ""}${shown(after - before)})`;
}

/** Compares the unrounded guarded metrics of the two last systems, each in its own direction. */
export function checkAgainst({ result: saved, label, path }: Baseline, result: Result): Check {
  const regenerate = `run this command with --json ${path} in place of --check`;
  requireSameGround(
    saved,
    result,
    label,
    `Use the baseline's data and settings, or ${regenerate}.`,
  );

  let improved = false;
  const gates = result.guide.guarded.map((metric): GateOutcome => {
    const before = lastSystem(saved).metrics[metric]?.value;
    if (before === undefined)
      throw new InputError(`${label} has no ${metric}`, `To renew it, ${regenerate}.`);
    const after = lastSystem(result).metrics[metric].value;
    const isBetter =
      after !== null && (before === null || isImprovement(result, metric, after - before));
    improved ||= isBetter;
    return {
      kind: "check",
      name: metric,
      passed: isBetter || after === before,
      detail: movement(before, after),
    };
  });

  const notes = [
    `Checked ${lastSystem(result).name} against ${lastSystem(saved).name} in ${label}.`,
  ];
  if (path && improved && gates.every(({ passed }) => passed))
    notes.push(`It improved. To regenerate the baseline, ${regenerate}.`);
  return { gates, notes };
}
