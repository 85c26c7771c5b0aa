import * as z from "zod";
import type { Source } from "../input/types.ts";
import { PLACES, type Result, SCHEMA_VERSION, SHAPES } from "../result.ts";
import { readDocument } from "./validate.ts";

const rate = z.number().nullable();
const reason = z.string().optional();
const flag = z.boolean().optional();
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const settings = z.record(z.string(), z.union([scalar, z.array(scalar)]));
const spread = { repeats: z.array(rate).optional(), sd: rate.optional() };
const sample = z
  .object({
    answered: z.int(),
    of: z.int(),
    least_margin: z.number(),
    judge: z.object({ value: z.number(), weight: z.number(), worth: rate }).optional(),
  })
  .optional();
const estimate = z.object({ value: rate, lower: rate, upper: rate, reason, ...spread, sample });
const metrics = z.record(z.string(), estimate);
const repeats = z.object({ count: z.int().min(1), requests: z.int() }).optional();
const counts = z.record(z.string(), z.number());
const names = z.array(z.string());
const dataset = z.object({ name: z.string(), sha256: z.string(), size: z.number() });

const comparisons = z.array(
  z.object({
    system: z.string(),
    reference: z.string(),
    metric: z.string(),
    delta: rate,
    lower: rate,
    upper: rate,
    p_value: rate,
    p_value_unadjusted: rate.optional(),
    detectable: rate.optional(),
    groups_needed: rate.optional(),
    identical: flag,
    undecided: z.object({ system: rate, reference: rate }).optional(),
    sample,
    reason,
  }),
);

const breakdownRow = z.object({
  system: z.string(),
  dataset: z.string().optional(),
  key: z.string(),
  metrics,
  counts,
  comparisons: comparisons.optional(),
});

const layout = z.object({
  first: names.optional(),
  pair: names.optional(),
  kind: z.string().optional(),
  versions: names.optional(),
  place: z.enum(PLACES).optional(),
  opensFrom: z.string().optional(),
  isRowByRow: flag,
});

const axis = z.object({ fields: names.min(1), label: z.string().optional(), isRate: flag });
const chart = z.object({
  shape: z.enum(SHAPES),
  title: z.string(),
  reading: z.string(),
  x: axis,
  y: axis,
  value: z.string().optional(),
  kinds: names.optional(),
  panels: z.string().optional(),
  limit: z.int().optional(),
  hasSteps: z.boolean().optional(),
  hasDiagonal: flag,
});

const resultSchema: z.ZodType<Result> = z.looseObject({
  schema_version: z.literal(SCHEMA_VERSION),
  command: z.string(),
  dataset,
  datasets: z
    .array(dataset.extend({ unit: z.string(), groups: z.number() }))
    .min(1)
    .optional(),
  settings,
  resampling: z.object({
    unit: z.string(),
    groups: z.number(),
    pooled: flag,
    rounds: z.number(),
    seed: z.number(),
    confidence: z.number(),
    interval: z.enum(["corrected", "percentile"]).default("corrected"),
  }),
  // A baseline needs no guide: the run that is checked says what is guarded.
  guide: z
    .object({
      headline: z.string(),
      guarded: names,
      dataset_headline: z.string().optional(),
      lower_is_better: names,
      dataset: z.string().optional(),
      stem: z.string().optional(),
      shown: names.optional(),
      decimals: z.int().min(0).max(9).optional(),
      headings: z.record(z.string(), z.string()).optional(),
      neutral: names.optional(),
      totals: names.optional(),
      cut: z.string().optional(),
      charts: z.record(z.string(), chart).optional(),
      tables: z.record(z.string(), layout).optional(),
    })
    .default({ headline: "", guarded: [], lower_is_better: [] }),
  spot_check: z
    .object({
      noun: z.string(),
      sampled: z.int(),
      of: z.int(),
      answers: z.int(),
      unsure: z.int(),
      agreement: rate.optional(),
    })
    .optional(),
  systems: z
    .array(
      z.object({
        name: z.string(),
        role: z.enum(["control", "reference", "candidate"]).optional(),
        built_in: flag,
        guarded: flag,
        config: settings.optional(),
        repeats,
        metrics,
        counts,
      }),
    )
    .min(1),
  comparisons,
  breakdowns: z.record(z.string(), z.array(breakdownRow)).optional(),
  curves: z.record(z.string(), z.array(z.record(z.string(), scalar))).optional(),
  items: z.record(z.string(), names).optional(),
  items_left_out: z.record(z.string(), z.number()).optional(),
  warnings: names.optional(),
  finding: z.object({ lead: names.optional(), remarks: names.optional() }).optional(),
  notes: names,
});

export function readResult(source: Source): Result {
  return readDocument(resultSchema, source, "Expected a result document, as --json writes it.");
}

export function resultJsonSchema(): object {
  return { title: "evalkit result", ...z.toJSONSchema(resultSchema, { io: "input" }) };
}
