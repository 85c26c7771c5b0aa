// People score a random part of the items that a judge has graded.
import {
  cellOf,
  findColumn,
  firstFew,
  groupBy,
  InputError,
  memoized,
  parseDecimal,
  quoted,
  readTable,
  type Source,
} from "@evalkit/core";
import {
  ANSWER,
  type Asked,
  fingerprint,
  hashCells,
  type JudgeCheck,
  type Metric,
  type Question,
  type Records,
  readQuestions,
  settledAnswer,
  UNSURE,
} from "@evalkit/engine";
import { extent, mean, range } from "d3-array";
import { SCORE } from "./metrics.ts";
import type { ItemSystem } from "./systems.ts";
import { parseVerdict } from "./table.ts";

const IDENTIFYING = [["id"], ["metric"], ["system"], ["output"], ["version"], ["input"]];
const MOST_CHOICES = 11;

type Scored = ItemSystem & { records: readonly Records[] };

/** An item's variables, a line each. */
function describeInput(input: unknown): string {
  if (typeof input !== "object" || input === null) return cellOf(input);
  const given = Object.entries(input).filter(([, value]) => value !== undefined && value !== "");
  return given.map(([name, value]) => `${name}: ${cellOf(value)}`).join("\n");
}

/** The scale that the judge used, and the answers to offer on it. */
function describeScale(scores: number[], stated: readonly number[] | undefined) {
  const seen = extent(scores) as number[];
  const [least, most] = stated ?? (seen[0] >= 0 && seen[1] <= 1 ? [0, 1] : seen);
  const isWhole = scores.every(Number.isInteger) && most - least < MOST_CHOICES;
  const isBinary = least === 0 && most === 1;
  // A judge that gave only 4 and 5 must not keep a person from saying 1.
  const isKnown = stated !== undefined || isBinary;
  const choices = isWhole && isKnown ? (isBinary ? ["fail", "pass"] : range(least, most + 1)) : [];
  return { least, most, isWhole, isKnown, choices: choices.join("|") };
}

export function itemQuestions(
  ids: readonly string[],
  systems: readonly Scored[],
  [{ name: metric }, ...uncorrected]: readonly Metric<never>[],
  answers: Source | undefined,
  statedRange: readonly number[] | undefined,
): JudgeCheck {
  const hasOwnColumn =
    answers && findColumn(readTable(answers, { known: ["id", metric] }), metric) !== undefined;
  const file = readQuestions(answers, IDENTIFYING, hasOwnColumn ? metric : SCORE);
  const isElsewhere = answers !== undefined && file.size === undefined;
  const judged = systems.map(({ records }) => records[0].numbers[metric]);
  const { least, most, isWhole, isKnown, choices } = describeScale(
    judged.flatMap((scores) => [...scores].filter(Number.isFinite)),
    statedRange,
  );
  const asked = groupBy(file.rows, ({ hashes }) => hashes[0]);
  const known = new Set(ids.map((id) => hashCells(id)));
  const strangers = isElsewhere ? file.rows.filter(({ hashes }) => !known.has(hashes[0])) : [];
  if (strangers.length > 0) {
    throw new InputError(
      `${answers?.name} has ids that the scores lack: ${firstFew(strangers.map(({ cell }) => quoted(cell("id") ?? "")))}`,
    );
  }
  if (
    isElsewhere &&
    systems.length > 1 &&
    file.rows.some(({ hashes }) => !hashes[2] && !hashes[3])
  ) {
    throw new InputError(
      `${answers?.name} does not say which system each score is of`,
      `Add a column "system", with ${firstFew(systems.map(({ name }) => quoted(name)))}.`,
    );
  }

  const inputText = (system: number, row: number) =>
    describeInput(systems[system].observations?.[row][0].input);
  function outputText(system: number, row: number): string | undefined {
    const outputs = systems[system].observations?.[row].map(({ output }) => output) ?? [];
    return outputs.includes(undefined) ? undefined : outputs.map(cellOf).sort().join("\n\n---\n\n");
  }
  // Without its text, an output is known only as long as none of the system's scores changes.
  const versions = judged.map((scores) => `v${fingerprint([...scores])}`);

  function question(system: number, row: number): Question {
    const { name } = systems[system];
    const [input, output] = [inputText(system, row), outputText(system, row)];
    const which: Question =
      output === undefined ? { system: name, version: versions[system] } : { output };
    return { id: ids[row], metric, ...(input && { input }), ...which, choices, [ANSWER]: "" };
  }

  function readScore({ answer, place }: Asked): number {
    const score = Number(parseVerdict(answer) ?? parseDecimal(answer));
    if (isKnown ? score >= least && score <= most : Number.isFinite(score)) return score;
    throw new InputError(
      `${place}: the score is ${quoted(answer)}, expected ${isKnown ? `one from ${least} to ${most}` : "a number"}, or unsure`,
    );
  }

  function rowsAbout(system: number, row: number): Asked[] {
    // A file that was made elsewhere words an input in its own way.
    const input = isElsewhere ? undefined : inputText(system, row);
    const own = [
      ids[row],
      metric,
      systems[system].name,
      outputText(system, row),
      versions[system],
      input,
    ];
    const fits = ({ hashes }: Asked) =>
      own.every(
        (text, at) =>
          !hashes[at] || (text === undefined ? isElsewhere : hashes[at] === hashCells(text)),
      );
    return asked.get(hashCells(ids[row]))?.filter(fits) ?? [];
  }
  const said = systems.map((_, system) =>
    memoized((row: number) => settledAnswer(rowsAbout(system, row), readScore)),
  );
  const graded = (row: number) =>
    [...systems.keys()].filter((system) => !Number.isNaN(judged[system][row]));

  return {
    file,
    noun: "items",
    isDrawn: isElsewhere ? (row) => asked.has(hashCells(ids[row])) : undefined,
    output(system, row) {
      const text = outputText(system, row);
      return text === undefined ? undefined : fingerprint(text);
    },
    subject: (system, row) => fingerprint(rowsAbout(system, row).map(({ hashes }) => hashes)),
    unanswered(row) {
      const distinct = (answer: "waiting" | undefined) => {
        const questions = graded(row)
          .filter((system) => said[system](row) === answer)
          .map((system) => question(system, row));
        // In an order that does not tell which system gave which.
        return [...new Map(questions.map((one) => [fingerprint(one), one]))]
          .sort()
          .map(([, one]) => one);
      };
      return { waiting: distinct("waiting").length, missing: distinct(undefined) };
    },
    score(system, rows, unsure) {
      const scoreOf = (row: number) =>
        said[system](row) === UNSURE
          ? unsure === "lowest"
            ? least
            : most
          : Number(said[system](row));
      return { [metric]: Float64Array.from(rows, scoreOf) };
    },
    summarize(rows) {
      const pairs = rows.flatMap((row) =>
        graded(row).map((system) => [said[system](row), judged[system][row]]),
      );
      const sure = pairs.filter(([answer]) => answer !== UNSURE);
      const agreement = isWhole
        ? (mean(sure, ([answer, score]) => Number(answer === score)) ?? null)
        : null;
      return { answers: pairs.length, unsure: pairs.length - sure.length, agreement };
    },
    notes: [
      ...(isElsewhere ? [`The items of ${answers?.name} are taken to be a random sample.`] : []),
      ...(uncorrected.length > 0
        ? [`People scored ${metric}. The other metrics are the judge's alone.`]
        : []),
    ],
  };
}
