// A log of Inspect, whether it came as `.json` or as `.eval`.
import {
  compareText,
  groupBy,
  InputError,
  isRecord,
  OutageError,
  parseDecimal,
  quoted,
} from "@evalkit/core";
import * as z from "zod";
import {
  fields,
  type HarnessLog,
  hashValue,
  type LogFormat,
  parseLogged,
  refuseOutages,
  shortenName,
} from "./log.ts";
import { chooseMeans } from "./means.ts";

const id = z.union([z.string(), z.number()]).transform(String);
const fault = z.object({ message: z.string() });
const score = z.object({
  value: z.unknown().optional(),
  reason: z.string().nullish(),
  metadata: fields.nullish(),
});

/** One sample in one epoch. */
const sampleSchema = z.object({
  id,
  epoch: z.int(),
  input: z.union([z.string(), z.array(z.object({ content: z.unknown() }))]).optional(),
  choices: z.array(z.string()).nullish(),
  target: z.union([z.string(), z.array(z.string())]).default(""),
  metadata: fields.nullish(),
  scores: z.record(z.string(), score).nullish(),
  output: z
    .object({
      choices: z.array(z.object({ message: z.object({ content: z.unknown() }) })).nullish(),
    })
    .nullish()
    .catch(undefined),
  error: fault.nullish(),
});

const headerSchema = z.object({
  status: z.string().default("started"),
  error: fault.nullish(),
  eval: z.object({
    model: z.string().default(""),
    dataset: z
      .object({ shuffled: z.boolean().nullish(), sample_ids: z.array(id).nullish() })
      .nullish(),
  }),
  /** Each sample's score over its epochs, for each scorer and reducer. */
  reductions: z
    .array(
      z.object({
        scorer: z.string(),
        reducer: z.string().nullish(),
        samples: z.array(score.extend({ sample_id: id })),
      }),
    )
    .nullish(),
});

export type Sample = z.output<typeof sampleSchema>;
type Header = z.output<typeof headerSchema>;

const GRADES = new Map([
  ["C", 1],
  ["P", 0.5],
  ["I", 0],
  ["N", 0],
]);
const WORDS = new Map([
  ["yes", 1],
  ["true", 1],
  ["no", 0],
  ["false", 0],
]);
const GRADER_FAULTS: unknown[] = ["grader_failed", "scoring_failed"];
const RETRY = "Finish the run with inspect eval-retry, or score it again with inspect score.";

/** Drops the transcript, which is nearly all of a sample. */
export function parseSample(value: unknown, place: string): Sample {
  return parseLogged(sampleSchema, value, place, "Inspect");
}

/** As Inspect's `value_to_float`, except that what it would count as 0 with a warning is no score. */
function toScore(value: unknown): number | undefined {
  if (value == null) return Number.NaN;
  if (typeof value !== "string") return typeof value === "object" ? undefined : Number(value);
  const number = GRADES.get(value) ?? WORDS.get(value.toLowerCase()) ?? parseDecimal(value.trim());
  return Number.isNaN(number) ? undefined : number;
}

function findFault({ error, scores }: Sample): string | undefined {
  if (error) return `it stopped with ${quoted(error.message)}`;
  const [scorer] =
    Object.entries(scores ?? {}).find(
      ([, { reason, metadata }]) =>
        GRADER_FAULTS.includes(reason) || (!reason && metadata?.unscored_reason),
    ) ?? [];
  return scorer && `the scorer ${quoted(scorer)} failed`;
}

/** A letter stands for a choice, and the choices may be shuffled in each run. */
function hashTarget({ target, choices }: Sample): string {
  const spelledOut = (text: string) =>
    (/^[A-Z]$/.test(text) && choices?.[text.charCodeAt(0) - 65]) || text;
  return hashValue([target].flat().map(spelledOut).sort());
}

/** Inspect numbers samples that have no ids after it shuffles them, so those go by their input. */
function nameItems({ eval: { dataset } }: Header, samples: Sample[]): string[] {
  const ids = samples.map((sample) => sample.id);
  const isByPosition =
    dataset?.shuffled && dataset.sample_ids?.every((one, at) => one === `${at + 1}`);
  if (!isByPosition) return ids;
  const names = samples.map(({ input, choices }) => {
    const text = typeof input === "string" ? input : JSON.stringify(input?.at(-1)?.content ?? "");
    return `${shortenName(text)} (${hashValue([input, choices?.toSorted()]).slice(0, 8)})`;
  });
  return new Set(names).size === new Set(ids).size ? names : ids;
}

/** Reads a sample's scores by metric. Epochs are averaged later, so only other reducers' values are taken from the log. */
function scoreReader({ reductions }: Header, samples: Sample[]) {
  const reducers = groupBy(
    (reductions ?? []).map(({ scorer, reducer, samples: reduced }) => ({
      scorer,
      reducer: reducer ?? "mean",
      values: new Map(reduced.map(({ sample_id, value }) => [sample_id, value])),
    })),
    ({ scorer }) => scorer,
  );
  const hasScorers = new Set(samples.flatMap(({ scores }) => Object.keys(scores ?? {}))).size > 1;
  return (sample: Sample) => {
    const scores = new Map<string, number | undefined>();
    for (const [scorer, { value: own }] of Object.entries(sample.scores ?? {})) {
      for (const { reducer, values } of reducers.get(scorer) ?? [
        { reducer: "mean", values: undefined },
      ]) {
        const value = reducer === "mean" ? own : values?.get(sample.id);
        if (value == null) continue;
        const parts = isRecord(value)
          ? Object.entries(value).map(([key, part]) => [
              hasScorers ? `${scorer}/${key}` : key,
              part,
            ])
          : [[scorer, value]];
        const suffix = reducer === "mean" ? "" : `/${reducer}`;
        for (const [metric, part] of parts) scores.set(`${metric}${suffix}`, toScore(part));
      }
    }
    return scores;
  };
}

export function inspectLog(name: string, given: unknown, unsorted: Sample[]): HarnessLog {
  const header = parseLogged(headerSchema, given, name, "Inspect");
  if (header.status !== "success") {
    const cause = header.error ? `, with ${quoted(header.error.message)}` : "";
    throw new OutageError(
      `${name}: the run did not finish; its status is ${quoted(header.status)}${cause}`,
      `An outage is not a score. ${RETRY}`,
    );
  }
  if (unsorted.length === 0) {
    throw new InputError(`${name} holds no samples`, "Run Inspect without --no-log-samples.");
  }
  const samples = unsorted.toSorted((a, b) => compareText(a.id, b.id));
  const items = nameItems(header, samples);
  refuseOutages(name, items, samples.map(findFault), RETRY);
  const readScores = scoreReader(header, samples);
  const results = samples.map((sample, at) => ({
    system: header.eval.model,
    item: items[at],
    repeat: String(sample.epoch),
    truth: hashTarget(sample),
    scores: readScores(sample),
    fields: sample.metadata ?? {},
    input: { input: sample.input, choices: sample.choices ?? undefined, target: sample.target },
    output: sample.output?.choices?.[0]?.message.content,
  }));
  return { description: "a log of Inspect", ...chooseMeans(name, results) };
}

export const inspectJson: LogFormat = {
  key: "eval",
  read(log, name) {
    if (!isRecord(log) || !isRecord(log.eval) || !("task" in log.eval && "status" in log))
      return undefined;
    const samples = Array.isArray(log.samples) ? log.samples : [];
    return inspectLog(
      name,
      log,
      samples.map((value, at) => parseSample(value, `${name}, sample ${at + 1}`)),
    );
  },
};
