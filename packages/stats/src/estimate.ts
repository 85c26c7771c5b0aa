import {
  type Comparison,
  InputError,
  type Metrics,
  quoted,
  type ResamplingSettings,
} from "@evalkit/core";
import { pairedDifference } from "./difference.ts";
import { rateEstimate } from "./interval.ts";
import type { Measure } from "./measure.ts";
import { type Replicates, replicate } from "./resampler.ts";

export interface Study {
  /** All with the same metrics, in the same order, over the same groups. */
  systems: readonly { name: string; measure: Measure }[];
  /** The systems listed after this one are compared with it; if it is the last, all others are. */
  reference?: string | undefined;
  groups: number;
  resampling: ResamplingSettings;
}

export interface Findings {
  /** One entry a system, in order. */
  metrics: Metrics[];
  comparisons: Comparison[];
}

function metricsOf(
  measure: Measure,
  replicates: Replicates[],
  { groups, resampling }: Study,
): Metrics {
  return Object.fromEntries(
    measure.metrics.map(({ name, undefinedWhen, support = groups }, index) => [
      name,
      Number.isNaN(replicates[index].point)
        ? { value: null, lower: null, upper: null, reason: undefinedWhen }
        : rateEstimate(replicates[index], support, resampling),
    ]),
  );
}

/** Every system's metrics with intervals, and paired differences on identical resamples. */
export function estimateSystems(study: Study): Findings {
  const { systems, reference, groups, resampling } = study;
  const names = systems.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) {
    throw new InputError(
      `two systems are named ${quoted(repeated)}`,
      "Give yours another name with --name.",
    );
  }
  const replicates = replicate(
    systems.map(({ measure }) => measure),
    groups,
    resampling,
  );
  const metrics = systems.map(({ measure }, index) => metricsOf(measure, replicates[index], study));
  if (reference === undefined) return { metrics, comparisons: [] };

  const base = names.indexOf(reference);
  const comparisons = systems.flatMap(({ name, measure }, system) =>
    system === base || (system < base && base < systems.length - 1)
      ? []
      : measure.metrics.map(({ name: metric, support = groups }, index) => {
          const shared = Math.min(support, systems[base].measure.metrics[index].support ?? groups);
          const difference = pairedDifference(
            replicates[system][index],
            replicates[base][index],
            shared,
            resampling,
          );
          return { system: name, reference, metric, ...difference };
        }),
  );
  return { metrics, comparisons };
}

/** One measure's metrics with intervals, as for a slice. */
export function estimate(
  measure: Measure,
  groups: number,
  resampling: ResamplingSettings,
): Metrics {
  return estimateSystems({ systems: [{ name: "", measure }], groups, resampling }).metrics[0];
}
