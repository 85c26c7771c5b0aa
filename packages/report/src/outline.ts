// What the text and the page both pick out of a result.
import {
  type Comparison,
  counted,
  groupBy,
  type Result,
  type SystemResult,
  withCommas,
} from "@evalkit/core";
import { confidenceText } from "./wording.ts";

type Figures = Pick<SystemResult, "metrics" | "counts">;

/** The names of the metrics or counts that any of these has, in order of first appearance. */
export function namesIn(rows: readonly Figures[], part: keyof Figures): string[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row[part])))];
}

export function countText({ counts }: Figures, name: string): string {
  return Object.hasOwn(counts, name) ? withCommas(counts[name]) : "";
}

export function titleOf({ command, dataset }: Result): string {
  return `${command}: ${dataset.name}, n = ${withCommas(dataset.size)}`;
}

export function pairName({ system, reference }: Comparison): string {
  return `${system} against ${reference}`;
}

/** The comparisons of each system with its reference, in the order of the systems. */
export function comparedPairs({ comparisons }: Result): Comparison[][] {
  const pairs = groupBy(comparisons, ({ system, reference }) =>
    JSON.stringify([system, reference]),
  );
  return [...pairs.values()];
}

function undefinedNotes({ systems }: Result): string[] {
  const gaps = systems
    .flatMap(({ metrics }) => Object.entries(metrics))
    .filter(([, { reason }]) => reason);
  const kinds = groupBy(gaps, ([, { value, reason }]) => `${value === null} ${reason}`);
  return [...kinds.values()].map((entries) => {
    const [, { value, reason }] = entries[0];
    const names = [...new Set(entries.map(([name]) => name))].join(", ");
    return `${value === null ? "N/A" : "N/A bounds"} for ${names}: ${reason}.`;
  });
}

/** How the intervals were drawn, why anything is N/A, and the command's own notes. */
export function notesOf(result: Result): string[] {
  const { unit, groups, rounds, seed, interval } = result.resampling;
  return [
    `${confidenceText(result)} ${interval} bootstrap intervals, resampling by ${unit} (${counted(groups, "group")}, ${counted(rounds, "round")}, seed ${seed}). They are conditional on this data and grouping.`,
    ...undefinedNotes(result),
    ...result.notes,
  ];
}
