// The baseline as another commit has it. No gate rests on it, so whatever it holds is shown.
import { InputError, lastSystem, type MetricGuide } from "@evalkit/core";
import { readResultFile } from "../saved/saved-run.ts";
import { type RunOutline, readBaseline } from "./baseline.ts";
import type { BaselinePlace } from "./baseline-path.ts";
import type { Baseline } from "./changes.ts";

/** `loosened` says how the evaluation itself now asks less, or something else. */
export type Base = Baseline & { loosened: string[] };

function guideChanges(was: MetricGuide, now: MetricGuide): string[] {
  const isLoss = (guide: MetricGuide, name: string) => guide.lower_is_better.includes(name);
  return was.guarded.flatMap((name) => {
    if (!now.guarded.includes(name)) return `${name} is no longer guarded`;
    return isLoss(was, name) === isLoss(now, name) ? [] : `${name} changed its direction`;
  });
}

export async function readBase(place: BaselinePlace, run: RunOutline): Promise<Base> {
  const result = await readResultFile(place.file, place.open);
  const loosened = guideChanges(result.guide, run.header.guide);
  try {
    return { ...(await readBaseline(result, place, run, [])), loosened };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Other data or settings may be what hides a fall, so the figures are still set side by side.
    const matches = [
      { before: lastSystem(result), after: run.systems[run.systems.length - 1].name },
    ];
    const unpaired = {
      label: place.label,
      result,
      records: new Map(),
      needsPairing: false,
      hint: "",
    };
    return { ...unpaired, matches, loosened: [...loosened, error.message] };
  }
}
