import { counted, InputError, readInput, sha256 } from "@evalkit/core";
import { generatePiiSet, type PiiSet, readPiiSet } from "@evalkit/corpora/pii";
import {
  defineEvaluation,
  fingerprint,
  type Items,
  input,
  type OptionsOf,
  optional,
  scoringOptions,
  singleGroups,
} from "@evalkit/engine";
import { absentColumns, EMPTY_PLAN } from "@evalkit/plans";
import type { CheckedPlan } from "@evalkit/plans/check";
import { Tally } from "@evalkit/stats";
import { disqualification, invalidPlan } from "../planners.ts";
import { byType, columnItems, columnName, describeVerdicts } from "./details.ts";
import { judgeTable } from "./judge.ts";
import { countVerdicts, PII_METRICS } from "./metrics.ts";

const piiOptions = {
  table: optional("<file>", "your own table, in place of the synthetic ones", input),
  labels: optional(
    "<file>",
    "column,type rows for --table: credit_card, iban, ssn, email, phone or none",
    input,
  ),
  ...scoringOptions(),
};

async function piiSetOf(options: OptionsOf<typeof piiOptions>): Promise<PiiSet> {
  const { table, labels, seed } = options;
  if (table === undefined && labels === undefined) return generatePiiSet(seed);
  if (table === undefined || labels === undefined) {
    throw new InputError(
      "--table and --labels go together",
      "Give both, or neither for the synthetic tables.",
    );
  }
  return readPiiSet(
    await readInput(table, "table", options),
    await readInput(labels, "labels", options),
  );
}

function* hashedParts({ tables }: PiiSet): Generator<string> {
  for (const { table, labels } of tables) {
    yield JSON.stringify([table.columns, labels.map(({ type }) => type)]);
    for (const row of table.rows) yield JSON.stringify(row);
  }
}

/** Why a plan was invalid could quote a value, so only the number is given. */
function invalidCountNotes(name: string, plans: CheckedPlan[]): string[] {
  const invalid = plans.filter(({ plan }) => !plan).length;
  if (invalid === 0) return [];
  return [
    `${name} gave ${counted(invalid, "invalid plan")}, scored as empty. run-gold says why a plan is invalid.`,
  ];
}

/** An unknown column name could be a personal value, so again only the number is given. */
function absentCountNotes(name: string, tables: PiiSet["tables"], plans: CheckedPlan[]): string[] {
  const absent = plans.flatMap(({ plan = EMPTY_PLAN }, at) =>
    absentColumns(plan, tables[at].table.columns),
  );
  if (absent.length === 0) return [];
  return [`${name} named ${counted(absent.length, "column")} that its table lacks.`];
}

function columnRecords({ tables }: PiiSet): Items {
  const columns = tables.flatMap(({ labels }, table) => labels.map((_, at) => ({ table, at })));
  const byTable = { count: tables.length, ends: [Int32Array.from(columns, ({ table }) => table)] };
  return {
    size: columns.length,
    id: (row) =>
      columnName(tables[columns[row].table].table.columns[columns[row].at], columns[row].table),
    truth(row) {
      const { table, labels } = tables[columns[row].table];
      const { at } = columns[row];
      return fingerprint([labels[at].type, table.rows.map((cells) => cells[at])]);
    },
    // A lone table cannot be resampled, so its columns are.
    groups: tables.length > 1 ? byTable : singleGroups(columns.length),
  };
}

export const piiEvaluation = defineEvaluation({
  command: "pii",
  options: piiOptions,
  metrics: () => PII_METRICS,

  async load(options) {
    const set = await piiSetOf(options);
    const items = columnRecords(set);
    const unit = set.tables.length > 1 ? "table" : "column";
    return { ...set, sha256: sha256(hashedParts(set)), size: items.size, unit, items: [items] };
  },

  requests: ({ tables }) => tables.map(({ table }) => table),
  failedAnswer: invalidPlan,

  score({ tables, items }, plans, { name }) {
    const verdicts = tables.flatMap((labelled, table) =>
      judgeTable(labelled, plans[table].plan ?? EMPTY_PLAN).map((verdict) => ({
        ...verdict,
        table,
      })),
    );
    const numbers = countVerdicts(verdicts);
    return {
      records: [{ ...items[0], numbers, ...describeVerdicts(verdicts) }],
      counts: Tally.from(numbers).totals(),
      notes: [...invalidCountNotes(name, plans), ...absentCountNotes(name, tables, plans)],
      disqualified: disqualification(plans),
      verdicts,
    };
  },

  details(_, scored) {
    const { name, verdicts, records } = scored[scored.length - 1];
    return {
      breakdowns: { type: byType(name, verdicts, records[0]) },
      tables: () => [columnItems(verdicts)],
    };
  },
});
