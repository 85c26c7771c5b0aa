import { itemTable } from "@evalkit/core";
import {
  type Choices,
  defineEvaluation,
  fingerprint,
  refuseUnused,
  singleGroups,
  toNumbers,
} from "@evalkit/engine";
import { loadSites, type MappingData } from "../load.ts";
import type { MappingRun } from "../mapping-run.ts";
import { mappingOptions } from "../options.ts";
import { SCOPES } from "../report/metrics.ts";
import { notesOn, siteRow } from "../site/site.ts";
import { SPOT_CHECK_METRICS } from "./metrics.ts";
import {
  classQuestions,
  listAnswers,
  listEntities,
  listOutputs,
  type MappedRows,
} from "./questions.ts";

const NUMBERS = Object.values(SCOPES).flatMap((scope) => [scope, `${scope}_accepted`]);

function wrongAnswers(rows: MappedRows, questions: Choices) {
  const wrong = rows.filter(
    ({ name, output }) => output && questions.item(name)?.verdict({ hash: output }) === "wrong",
  );
  const table = {
    name: "wrong",
    title: "Answers that a person found wrong",
    columns: ["item", "step", "class"],
    layout: { first: ["item", "class"], isRowByRow: true },
  };
  return itemTable(
    table,
    wrong.map(({ name, step, output }) => [name, step, output]),
  );
}

/** Scores one mapper on whole sites, by a random sample of its accepted answers. */
export function spotCheckEvaluation() {
  let questions: Choices;
  return defineEvaluation({
    command: "mapping",
    options: mappingOptions,
    metrics: () => SPOT_CHECK_METRICS,
    async load(options): Promise<MappingData> {
      refuseUnused(options, ["slice", "groupColumn", "reviewBudget"], "on a spot check");
      const data = await loadSites(options, false);
      const entities = listEntities(data.sites);
      const { length: size } = entities;
      const items = {
        size,
        id: (row: number) => entities[row].name,
        truth: (row: number) => fingerprint(siteRow(entities[row].site, entities[row].index)),
        groups: singleGroups(size),
      };
      const settings = { ...data.settings, spot_checked: true };
      return {
        ...data,
        settings,
        unit: "entity",
        items: [items],
        datasets: undefined,
      };
    },
    requests: ({ sites }) => sites.map((site) => site.entities),
    score(data, runs: MappingRun[]) {
      const { sites, items } = data;
      const rows = listAnswers(data, runs);
      const counted = rows.map(({ entity, isAccepted }) => ({
        [SCOPES[entity.kind]]: 1,
        [`${SCOPES[entity.kind]}_accepted`]: Number(isAccepted),
      }));
      const points = rows.filter(({ entity }) => entity.kind === "point").length;
      return {
        records: [{ ...items[0], ...listOutputs(rows), numbers: toNumbers(counted, NUMBERS) }],
        counts: {
          points,
          equipment: rows.length - points,
          accepted: rows.filter(({ isAccepted }) => isAccepted).length,
        },
        notes: notesOn(sites, runs),
        rows,
      };
    },
    spotCheck({ taxonomy }, scored, { answers }) {
      questions = classQuestions(scored[scored.length - 1].rows, taxonomy, answers);
      return questions;
    },
    details: (_, scored) => ({
      tables: () => [wrongAnswers(scored[scored.length - 1].rows, questions)],
    }),
  });
}
