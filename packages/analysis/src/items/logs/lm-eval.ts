// The `samples_<task>_<time>.jsonl` of lm-evaluation-harness's `--log_samples`.
import {
  compareText,
  groupBy,
  InputError,
  isRecord,
  parseDecimal,
  parseYesNo,
} from "@evalkit/core";
import * as z from "zod";
import { fields, hashValue, type LogFormat, parseLogged } from "./log.ts";
import { chooseMeans } from "./means.ts";

/** One document under one filter. Its scores stand beside these keys. */
const sample = z.looseObject({
  doc_id: z.union([z.number(), z.string()]),
  doc: fields.nullish(),
  target: z.unknown().optional(),
  filter: z.string().default("none"),
  metrics: z.array(z.string()).optional(),
});

type Sample = z.output<typeof sample>;

const NOT_SCORES = new Set([...Object.keys(sample.shape), "arguments", "resps", "filtered_resps"]);
/** These are numbers for each document, but the harness does not report their mean. */
const NOT_MEANS = new Set(["perplexity", "bypass"]);

/** Older versions do not list a sample's metrics. */
function listMetrics(logged: Sample): string[] {
  return (
    logged.metrics ??
    Object.keys(logged).filter((key) => !NOT_SCORES.has(key) && !key.endsWith("_hash"))
  );
}

function toScore(metric: string, value: unknown): number | undefined {
  if (NOT_MEANS.has(metric)) return undefined;
  if (value == null) return Number.NaN;
  if (typeof value === "object") return undefined;
  // It writes some of NumPy's numbers and booleans as text.
  const number = Number(parseYesNo(String(value)) ?? parseDecimal(String(value)));
  return Number.isNaN(number) ? undefined : number;
}

export const lmEval: LogFormat = {
  key: "filtered_resps",
  read(document, name) {
    const list = [document].flat();
    if (!isRecord(list[0]) || !("filtered_resps" in list[0] && "doc_id" in list[0]))
      return undefined;
    const samples = list
      .map((value, at) =>
        parseLogged(sample, value, `${name}, sample ${at + 1}`, "lm-evaluation-harness"),
      )
      .sort((a, b) => compareText(a.filter, b.filter));
    const hasFilters = samples.some(({ filter }) => filter !== samples[0].filter);
    const results = Array.from(
      groupBy(samples, ({ doc_id }) => String(doc_id)),
      ([item, own]) => {
        if (new Set(own.map(({ filter }) => filter)).size < own.length) {
          throw new InputError(
            `${name}: doc_id ${item} is scored a second time under one filter`,
            "Each task numbers its documents from 0. Give one task's file, or list several in a --manifest.",
          );
        }
        const scores = own.flatMap((logged) =>
          listMetrics(logged).map((metric): [string, number | undefined] => [
            hasFilters ? `${metric},${logged.filter}` : metric,
            toScore(metric, logged[metric]),
          ]),
        );
        // A doc_id is only a position, so the document must be the same too.
        const [{ doc, target = null }] = own;
        const truth = hashValue([doc, typeof target === "object" ? target : String(target)]);
        return {
          system: "",
          item,
          repeat: "",
          truth,
          scores: new Map(scores),
          fields: doc ?? {},
          input: doc,
          output: own[0].resps,
        };
      },
    );
    return { description: "samples of lm-evaluation-harness", ...chooseMeans(name, results) };
  },
};
