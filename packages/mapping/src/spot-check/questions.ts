// What a person is asked of a mapper's accepted answers, and what their answers mean.

import { groupBy, InputError, memoized, quoted, type Source, sha256 } from "@evalkit/core";
import {
  ANSWER,
  type Asked,
  type Choices,
  hashCells,
  type Listed,
  readQuestions,
  STAMP,
  UNSURE,
  type Verdict,
} from "@evalkit/engine";
import { classesOf } from "../answers.ts";
import { classList } from "../cells.ts";
import type { MappingData } from "../load.ts";
import type { MappingRun } from "../mapping-run.ts";
import { mappedEntities } from "../output/mapped.ts";
import { entityDescriber } from "../output/review-queue.ts";
import { SCOPES } from "../report/metrics.ts";
import { entityName } from "../report/records.ts";
import { mappedSites } from "../reviews/with-reviews.ts";
import { BUILDING_COLUMN, buildingName, type Site } from "../site/site.ts";
import { saysNo, saysYes, TruthReader } from "../site/truth.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import { isWrong, verdictOf } from "../verdict.ts";

const IDENTIFYING = [[BUILDING_COLUMN, "id", "label"]];

/** Every entity of the sites, under a name that is its own among them. */
export function listEntities(sites: readonly Site[]) {
  return sites.flatMap((site, at) =>
    site.entities.map((entity, index) => {
      const building = sites.length > 1 ? buildingName(site) : "";
      const name = building ? `${building}: ${entityName(entity)}` : entityName(entity);
      return { site, at, index, entity, building, name };
    }),
  );
}

export type MappedRows = ReturnType<typeof listAnswers>;

/** What a mapper was told by people says nothing of its other answers, so that is never sampled. */
export function listAnswers(data: MappingData, runs: readonly MappingRun[]) {
  const { sites, memory, taxonomy } = data;
  const all = mappedSites(data, runs);
  const mapped = all.map((one) => mappedEntities(one, taxonomy));
  return listEntities(sites).map((row) => {
    const isAccepted = classesOf(all[row.at].answers[row.index]).length > 0;
    const { class: classes, step } = mapped[row.at][row.index];
    const isKnown = memory[row.at].answered.has(row.index);
    return { ...row, isAccepted, step, output: (isAccepted && !isKnown && classes) || "" };
  });
}

/** A class is none of the user's data, so it stands for its own hash. */
export function listOutputs(rows: MappedRows): Listed {
  const output = (row: number) => rows[row].output;
  return { size: rows.length, id: (row) => rows[row].name, output, answer: output };
}

/** Release 0.2 shuffled the accepted answers, and stamped its sample with their hash. */
function earlierSample(
  asked: Asked[],
  rows: MappedRows,
  keyOf: (row: MappedRows[number]) => string,
): Set<string> | undefined {
  const accepted = rows.filter(({ output }) => output);
  const hash = sha256(
    accepted.map(({ entity, output }) => JSON.stringify([entity.id, output])).sort(),
  );
  const stamp = `${asked.length} of ${accepted.length} accepted (${hash.slice(0, 12)})`;
  if (asked.length === 0 || asked.some(({ cell }) => cell(STAMP) !== stamp)) return undefined;
  const keys = new Set(asked.map(({ hashes }) => hashes[0]));
  const drawn = accepted.filter((row) => keys.has(keyOf(row)));
  return drawn.length === asked.length ? new Set(drawn.map(({ name }) => name)) : undefined;
}

/** What one row says of some classes. A class that was typed settles any, and a yes or no only its own. */
function verdictIn(
  { answer, cell, place }: Asked,
  classes: string[],
  truths: TruthReader,
  taxonomy: Taxonomy,
): Verdict {
  const current = (names: string[]) => names.map(taxonomy.currentName);
  const isShown = current(classList(cell("class") ?? "")).join() === classes.join();
  if (answer === "") return isShown ? "waiting" : undefined;
  if (answer.toLowerCase() === UNSURE) return isShown ? "unsure" : undefined;
  if (saysYes(answer) || saysNo(answer))
    return isShown ? (saysYes(answer) ? "right" : "wrong") : undefined;
  const truth = taxonomy.specific(current(truths.read(answer, () => place)));
  return classes.some((name) => isWrong(verdictOf(taxonomy, name, truth))) ? "wrong" : "right";
}

export function classQuestions(rows: MappedRows, taxonomy: Taxonomy, answers?: Source): Choices {
  const file = readQuestions(answers, IDENTIFYING);
  if (file.rows[0] && file.rows[0].cell(STAMP) === undefined) {
    throw new InputError(
      `${answers?.name} has no column "${STAMP}"`,
      "--spot-checked takes the file that --spot-check wrote. Give a review queue to --memory.",
    );
  }
  const truths = new TruthReader(taxonomy);
  for (const { answer, place } of file.rows) {
    if (!saysYes(answer) && !saysNo(answer) && answer.toLowerCase() !== UNSURE)
      truths.read(answer, () => place);
  }
  truths.finish();
  const keyOf = ({ building, entity }: MappedRows[number]) =>
    hashCells(building, entity.id, entity.label);
  const asked = groupBy(file.rows, ({ hashes }) => hashes[0]);
  const byName = new Map(rows.map((row) => [row.name, row]));
  const describe = entityDescriber([...new Set(rows.map(({ site }) => site))]);

  return {
    file,
    noun: "accepted answers",
    isExclusive: false,
    drawn: earlierSample(file.rows, rows, keyOf),
    count: (isRight, _, kind) =>
      Object.fromEntries(
        Object.values(SCOPES).map((scope) => [
          `${scope}_wrong`,
          Number(!isRight && kind === scope),
        ]),
      ),
    item(name) {
      const row = byName.get(name);
      if (!row) return undefined;
      const verdict = memoized((output: string): Verdict => {
        const said = (asked.get(keyOf(row)) ?? []).map((one) =>
          verdictIn(one, classList(output), truths, taxonomy),
        );
        if (said.includes("right") && said.includes("wrong")) {
          throw new InputError(
            `${answers?.name} has answers for ${quoted(name)} that contradict each other`,
          );
        }
        return (["right", "wrong", "unsure", "waiting"] as const).find((one) => said.includes(one));
      });
      return {
        kind: SCOPES[row.entity.kind],
        verdict: ({ hash }) => verdict(hash),
        ask: (outputs) =>
          [...new Set(outputs.flatMap((output) => output?.hash ?? []))]
            .filter((classes) => !verdict(classes))
            .map((classes) => ({
              ...describe(row.site, row.index),
              [STAMP]: "",
              step: classes === row.output ? row.step : "",
              class: classes,
              [ANSWER]: "",
            })),
      };
    },
  };
}
