// What the logs of evaluation harnesses have in common.
import {
  cellOf,
  counted,
  isRecord,
  type OpenTable,
  OutageError,
  quoted,
  sha256,
  withCommas,
} from "@evalkit/core";
import { validated } from "@evalkit/core/documents";
import * as z from "zod";
import { ITEM_COUNTS } from "../metrics.ts";
import type { Observation, ScoreReader } from "../observation.ts";

export interface LoggedResult extends Omit<Observation, "scores"> {
  /** By metric. One that is left out does not apply to this item. */
  scores: Map<string, number>;
  /** What may be sliced or grouped by. */
  fields: Record<string, unknown>;
}

export interface HarnessLog {
  /** For messages: "promptfoo's output". */
  description: string;
  /** The first is the headline. */
  metrics: string[];
  results: LoggedResult[];
  notes: string[];
}

export interface LogFormat {
  /** One that every such log has, so that other large files need not be parsed. */
  key: string;
  /** Undefined if the document is something else. */
  read(document: unknown, name: string): HarnessLog | undefined;
}

/** A row for each result, with its fields as the columns. */
export interface LogTable extends OpenTable, Pick<HarnessLog, "description" | "notes"> {
  reader: ScoreReader;
}

export const isLog = (table: OpenTable): table is LogTable => "reader" in table;

export const fields = z.record(z.string(), z.unknown());

/** Checks one part of a log. `place` names it, and `harness` the program that writes it. */
export function parseLogged<T>(
  schema: z.ZodType<T>,
  value: unknown,
  place: string,
  harness: string,
): T {
  return validated(schema, value, place, `Give the file that ${harness} wrote, unedited.`);
}

export function distinctKeys(records: object[]): string[] {
  return [...new Set(records.flatMap(Object.keys))];
}

/** The same for equal values, whatever the order of their keys. */
export function hashValue(value: unknown): string {
  const sortKeys = (_: string, part: unknown) =>
    isRecord(part)
      ? Object.fromEntries(
          Object.keys(part)
            .sort()
            .map((key) => [key, part[key]]),
        )
      : part;
  return sha256([JSON.stringify(value ?? null, sortKeys)]);
}

const LONGEST_NAME = 60;

export function shortenName(text: string): string {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  const isLong = characters.length > LONGEST_NAME;
  return characters.slice(0, LONGEST_NAME).join("") + (isLong ? "…" : "");
}

/** A harness scores what it could not run or grade as 0, or leaves it out. Either misjudges the system. */
export function refuseOutages(
  name: string,
  items: string[],
  faults: (string | undefined)[],
  hint: string,
): void {
  const failed = [...faults.keys()].filter((index) => faults[index] !== undefined);
  if (failed.length === 0) return;
  const [first] = failed;
  throw new OutageError(
    `${name}: ${withCommas(failed.length)} of ${counted(faults.length, "result")} could not be graded; on ${quoted(items[first])}, ${faults[first]}`,
    `An outage is not a score. ${hint}`,
  );
}

export function logTable(name: string, { metrics, results, ...log }: HarnessLog): LogTable {
  const columns = distinctKeys(results.map(({ fields }) => fields));
  return {
    ...log,
    name,
    columns,
    rowUnit: "record",
    scan(visit) {
      for (const [index, { fields }] of results.entries()) {
        visit(
          columns.map((column) => cellOf(fields[column])),
          index + 1,
        );
      }
    },
    reader: {
      metrics: metrics.map((metric) => (ITEM_COUNTS.includes(metric) ? `named_${metric}` : metric)),
      read(_, line) {
        const result = results[line - 1];
        return [
          { ...result, scores: metrics.map((metric) => result.scores.get(metric) ?? Number.NaN) },
        ];
      },
    },
  };
}
