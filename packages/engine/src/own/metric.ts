import { InputError } from "@evalkit/core";
import { validated } from "@evalkit/core/documents";
import { RATE, ROUNDING } from "@evalkit/stats";
import * as z from "zod";
import type { MetricDefinition } from "../metric.ts";
import { findKnownMetric } from "../metric-name.ts";
import { blameModule, importOwnModule } from "./module.ts";

export const aFunction = z.custom<(...given: never[]) => unknown>(
  (value) => typeof value === "function",
  "expected a function",
);

const bound = z.custom<number>((value) => typeof value === "number", "expected a number");

const metricSchema = z.strictObject({
  name: z.string().regex(/^[a-z][\w-]*$/i, "expected letters, digits, _ and -"),
  description: z.string().default("A metric of your own"),
  citation: z.string().optional(),
  range: z
    .tuple([bound, bound])
    .refine(([min, max]) => min < max, "expected the least first")
    .optional(),
  lowerIsBetter: z.boolean().optional(),
  undefinedWhen: z.string().default("its value is not a number here"),
  value: aFunction,
  basis: aFunction.optional(),
});

/** A misspelled name would give NaN, which passes for "undefined" and so guards nothing. */
function refusingUnknown(input: object): object {
  return new Proxy(input, {
    get(target, name) {
      if (typeof name === "symbol" || name in target) return Reflect.get(target, name);
      throw new Error(`there is no ${name}, only ${Object.keys(target).join(", ")}`);
    },
  });
}

/** A user's metric, checked now and at every value. `path` names its module in errors. */
export function checkOwnMetric(given: unknown, path: string): MetricDefinition<unknown> {
  const metric = validated(metricSchema, given, path, "Declare a metric with defineMetric.");
  const { name, range: [min, max] = RATE } = metric;
  const guarded = (compute: (input: never) => unknown) => (input: unknown) => {
    try {
      const value = compute(refusingUnknown(input as object) as never);
      if (typeof value !== "number") throw new Error(`it gave ${typeof value}, not a number`);
      return Number.isFinite(value) ? value : Number.NaN;
    } catch (error) {
      throw blameModule(path, `the metric ${name}`, error);
    }
  };
  const compute = guarded(metric.value);
  function value(input: unknown): number {
    const found = compute(input);
    if (!(found < min - ROUNDING || found > max + ROUNDING)) return found;
    throw new InputError(
      `${path}: on some of the items, the metric ${name} is ${found}, outside its range of ${min} to ${max}`,
      "Declare its range, such as [0, Infinity].",
    );
  }
  return { ...metric, value, basis: metric.basis && guarded(metric.basis) };
}

export async function loadOwnMetric(
  path: string,
  known: readonly MetricDefinition<unknown>[],
): Promise<MetricDefinition<unknown>> {
  const metric = checkOwnMetric(await importOwnModule(path), path);
  if (!findKnownMetric(metric.name, known)) return metric;
  throw new InputError(
    `${path}: there is a metric named ${metric.name} already`,
    "Give yours another name.",
  );
}
