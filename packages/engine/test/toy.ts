import { join } from "node:path";
import { folderWith } from "@evalkit/scripts/testing";
import { ratio } from "@evalkit/stats";
import {
  evaluate,
  fingerprint,
  parseOptions,
  scoringOptions,
  singleGroups,
  toNumbers,
} from "../src/index.ts";

export const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** The right answer to a number is its double. */
export function doubling(questions = upTo(4), id = String) {
  const items = {
    size: questions.length,
    id: (row) => id(questions[row]),
    truth: (row) => fingerprint(questions[row]),
    groups: singleGroups(questions.length),
  };
  const { size } = items;
  return {
    command: "doubling",
    options: scoringOptions(),
    metrics: () => ({
      definitions: [
        { name: "accuracy", ...ratio("right", "asked", "") },
        { name: "mean", range: [0, Infinity], ...ratio("sum", "answered", "nothing was answered") },
        {
          name: "errors",
          lowerIsBetter: true,
          ...ratio((sums) => sums.asked - sums.right, "asked", ""),
        },
      ],
      defaults: ["accuracy"],
      headline: "accuracy",
      counts: ["asked"],
    }),
    load: async () => ({
      name: "d",
      sha256: fingerprint(questions),
      size,
      settings: {},
      unit: "number",
      items: [items],
    }),
    requests: () => questions,
    score(_, answers) {
      const rows = answers.map((answer, at) => ({
        asked: 1,
        answered: Number(answer !== null),
        right: Number(answer === 2 * questions[at]),
        sum: answer ?? 0,
      }));
      return { records: [{ ...items, numbers: toNumbers(rows) }], counts: { asked: size } };
    },
  };
}

export const system = (name, role = "candidate", ask = (number) => 2 * number) => ({
  name,
  role,
  ask,
});

/** It is wrong on these numbers. */
export const missing = (numbers, name = "mine") =>
  system(name, "candidate", (number) => (numbers.includes(number) ? 0 : 2 * number));

export const run = (systems, options = {}, evaluation = doubling()) =>
  evaluate(evaluation, parseOptions(evaluation.options, options), {
    openSystems: async () => systems,
  });

/** The path of a baseline made from a run. `edit` may change its document. */
export async function baselineOf(pending, edit = (text) => text) {
  const { document, records } = (await pending).asBaseline();
  const bytes = Buffer.concat([...records].map((chunk) => Buffer.from(chunk)));
  return join(folderWith({ "base.json": edit(document), "base_records.csv": bytes }), "base.json");
}
