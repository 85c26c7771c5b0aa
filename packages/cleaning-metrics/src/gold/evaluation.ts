import { basename } from "node:path";
import { counted, firstFew, groupBy, readInput } from "@evalkit/core";
import { exampleName } from "@evalkit/corpora/gold";
import { defineEvaluation, toNumbers } from "@evalkit/engine";
import { Tally } from "@evalkit/stats";
import { absentColumnNotes, firstNotes, invalidPlan, type PlannerSystem } from "../planners.ts";
import { savedFiles } from "../saved-files.ts";
import { GOALPOSTS, type GoldData, goldOptions, loadGold } from "./load.ts";
import { GOLD_METRICS } from "./metrics.ts";
import { byOperation } from "./operations.ts";
import { readPredictions } from "./predictions.ts";
import { countsOf, type ExampleScore, executeOn } from "./score-example.ts";
import { exampleTables } from "./tables.ts";

const FAULTS_NOTED = 3;

function invalidNotes(system: string, scores: ExampleScore[]): string[] {
  const invalid = [...scores.keys()].filter((index) => scores[index].fault !== undefined);
  if (invalid.length === 0) return [];
  const reasons = [...groupBy(invalid, (index) => scores[index].fault)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, FAULTS_NOTED)
    .map(([fault, indexes]) => `Invalid for ${firstFew(indexes.map(exampleName), 3)}: ${fault}.`);
  return [
    `${system} gave ${counted(invalid.length, "invalid plan")}, scored as empty. The items table has every reason.`,
    ...reasons,
  ];
}

function ceilingNotes(oracle: ExampleScore[]): string[] {
  const unsolved = [...oracle.keys()].filter((index) => oracle[index].recovery.missed > 0);
  if (unsolved.length === 0) return [];
  return [
    `The gold plan itself does not restore every cell of ${firstFew(unsolved.map(exampleName))}.`,
  ];
}

export { executeOn, type GoldData };

const ORACLE = "oracle";

export function goldOracle({ examples }: GoldData): PlannerSystem {
  const ask = (_: unknown, index: number) => ({ plan: examples[index].plan });
  return { name: ORACLE, builtIn: ORACLE, role: "control", ask };
}

export const goldEvaluation = defineEvaluation({
  command: "run-gold",
  options: goldOptions,
  metrics: () => GOLD_METRICS,
  goalposts: GOALPOSTS,
  load: loadGold,

  async systems(data, options): Promise<PlannerSystem[]> {
    if (options.predictions === undefined) return [goldOracle(data)];
    const source = await readInput(options.predictions, "predictions", options);
    const name = options.name ?? basename(source.name);
    return [goldOracle(data), { name, role: "candidate", ask: readPredictions(source, data.size) }];
  },

  requests: ({ examples }) => examples.map(({ dirty }) => dirty),
  failedAnswer: invalidPlan,

  score(data, plans, { name }) {
    const examples = data.scorers.map((score, example) => score(plans[example]));
    const numbers = toNumbers(examples.map(countsOf));
    const { recovered: _, ...counts } = Tally.from(numbers).totals();
    const notes = name === ORACLE ? ceilingNotes(examples) : invalidNotes(name, examples);
    const absent = data.examples.map(({ dirty }, example) => ({
      name: exampleName(example),
      notes: absentColumnNotes(plans[example].plan, dirty.columns),
    }));
    notes.push(...firstNotes(name, absent));
    const records = [{ ...data.items[0], numbers, score: (row: number) => numbers.recovered[row] }];
    return { records, counts, notes, examples };
  },

  details(data, scored) {
    const { name, examples } = scored[scored.length - 1];
    return {
      breakdowns: { operation: byOperation(name, examples) },
      tables: () => exampleTables(data.examples, examples),
      files: () =>
        savedFiles(
          examples.map(({ plan }) => plan),
          data.examples.map((example, at) => ({
            name: exampleName(at),
            table: () => executeOn(example, examples[at].plan).table,
          })),
        ),
    };
  },
});
