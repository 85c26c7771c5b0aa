// A user's evaluation says how to score one item. This makes of it one like the built-in ones.

import { basename, dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  cellOf,
  fileStem,
  InputError,
  isRecord,
  lazyItemTable,
  quoted,
  readSource,
  readTable,
  rowObjects,
  type SourceOptions,
} from "@evalkit/core";
import { validated } from "@evalkit/core/documents";
import type { Sums } from "@evalkit/stats";
import * as z from "zod";
import { defineEvaluation, type Scores } from "../evaluation.ts";
import { scoreItems } from "../measure.ts";
import type { Metric, MetricDefinition } from "../metric.ts";
import { scoringOptions } from "../options/shared.ts";
import { fingerprint, itemName, type Records, toNumbers } from "../records.ts";
import { describeItems, nameItem, type OwnData, type OwnItem } from "./items.ts";
import { aFunction, checkOwnMetric } from "./metric.ts";
import { blameModule, importOwnModule } from "./module.ts";

export { nameItem, type OwnData };

const declarationSchema = z.strictObject({
  load: aFunction,
  score: aFunction,
  metrics: z.array(z.unknown(), "expected a list").min(1, "expected at least one"),
});

/** Spacing and lines of comment change nothing. */
const functionText = (code: unknown): string =>
  String(code)
    .replace(/^\s*\/\/.*/gm, "")
    .replace(/\s+/g, "");

/** A number that is missing would count as 0, so only real ones are taken. */
function checkNumbers(given: unknown): Record<string, number> {
  if (!isRecord(given)) throw new Error("it must give an object of numbers, such as { right: 1 }");
  if ("items" in given) throw new Error("the name items is taken, as it counts the items");
  const entries = Object.entries(given).map(([name, value]) => {
    if (typeof value === "boolean" || Number.isFinite(value)) return [name, Number(value)];
    throw new Error(
      `its ${quoted(name)} is ${typeof value === "string" ? quoted(value) : value}, not a finite number or a boolean`,
    );
  });
  return { items: 1, ...Object.fromEntries(entries) };
}

const refusing = (name: string) => ({
  get(): never {
    throw new Error(`it cannot read ${name}; put what it needs in the item's truth`);
  },
});

/** A baseline does not hold an item's group or slices, so a score may not rest on them. */
const HIDDEN = { group: refusing("group"), slices: refusing("slices") };

function toGrade({ id, input, truth, dataset }: OwnItem): object {
  return Object.defineProperties(structuredClone({ id, input, truth, dataset }), HIDDEN);
}

function itemsTable(
  list: OwnItem[],
  systems: readonly (Scores & { name: string })[],
  metrics: readonly Metric<Sums<string>>[],
) {
  const { metric } = scoreItems(systems[0].records[0].numbers, metrics);
  const rowsOf = (system: string, records: Records, start: number) => {
    const { score } = scoreItems(records.numbers, [metric]);
    return list.slice(start, start + records.size).map(({ id, input, truth }, row) => {
      const value = score(row);
      return [
        itemName(records.dataset, id),
        system,
        Number.isNaN(value) ? null : value,
        records.answer?.(row) ?? "",
        cellOf(truth),
        cellOf(input),
      ];
    });
  };
  const sign = metric.lowerIsBetter ? -1 : 1;
  const table = {
    name: "per_item",
    title: "Items, the worst first",
    columns: ["item", "system", metric.name, "answer", "truth", "input"],
    size: list.length * systems.length,
    layout: { first: ["item", "answer", "truth"], versions: ["answer", "truth"], isRowByRow: true },
  };
  return lazyItemTable(table, () =>
    systems
      .toReversed()
      .flatMap(({ name, records }) => {
        let end = 0;
        return records.flatMap((one) => {
          end += one.size;
          return rowsOf(name, one, end - one.size);
        });
      })
      .sort((a, b) => sign * (Number(a[2]) - Number(b[2]))),
  );
}

/** The evaluation in a module, or one that a program has `declared`. Its files lie beside `path`. */
export async function ownEvaluation(path: string, declared?: unknown) {
  const own = validated(
    declarationSchema,
    declared ?? (await importOwnModule(path)),
    path,
    "Its default export must be defineEvaluation({ load, score, metrics }).",
  );
  const definitions = own.metrics.map((metric) => checkOwnMetric(metric, path)) as MetricDefinition<
    Sums<string>
  >[];
  const names = definitions.map(({ name }) => name);
  const twice = names.find((name, at) => names.indexOf(name) < at || name === "items");
  if (twice)
    throw new InputError(`${path}: the name ${twice} is taken`, "Give that metric another.");

  const functions = [own.score, ...own.metrics.map((metric) => Object(metric).value)];

  async function calling<T>(doing: string, call: () => T): Promise<Awaited<T>> {
    try {
      return await call();
    } catch (error) {
      throw blameModule(path, doing, error);
    }
  }

  async function readRows(file: string | URL, options: SourceOptions) {
    const named = file instanceof URL ? fileURLToPath(file) : file;
    const located = isAbsolute(named) ? named : join(dirname(path), named);
    return rowObjects(readTable(await readSource(located, options)));
  }

  return defineEvaluation({
    command: basename(path),
    options: scoringOptions(),
    metrics: () => ({ definitions, headline: names[0], counts: ["items"], unlisted: "(scored 1)" }),
    async load(options): Promise<OwnData> {
      const tools = { readTable: (file: string | URL) => readRows(file, options) };
      const loaded = await calling("load", () => own.load(tools as never));
      const code = declared
        ? []
        : await calling("reading it", async () =>
            (await import("./scoring-code.ts")).readScoringCode(path, String(own.load)),
          );
      const settings = { scoring_code: fingerprint([functions.map(functionText), code]) };
      return { ...describeItems(loaded, path, fileStem(path)), settings };
    },
    requests: ({ list }): unknown[] => list.map(({ input }) => input),
    async score({ list, items }, answers: unknown[]) {
      const rows: Record<string, number>[] = [];
      for (const [at, item] of list.entries()) {
        // The grader gets copies, since it may sort or empty a list that is needed again.
        const scored = async () =>
          checkNumbers(
            await own.score(structuredClone(answers[at]) as never, toGrade(item) as never),
          );
        rows.push(await calling(`score, on the item ${quoted(nameItem(item))},`, scored));
      }
      const columns = [...new Set(rows.flatMap(Object.keys))];
      let end = 0;
      const records = items.map((own): Records => {
        const start = end;
        end += own.size;
        return {
          ...own,
          numbers: toNumbers(rows.slice(start, end), columns),
          answerHash: (row) => fingerprint(answers[start + row]),
          answer: (row) => cellOf(answers[start + row]),
          expected: (row) => cellOf(list[start + row].truth),
          counts: { items: own.size },
        };
      });
      return { records, counts: { items: list.length } };
    },
    details: ({ list }, systems, { metrics }) => ({
      tables: () => [itemsTable(list, systems, metrics)],
    }),
  });
}
