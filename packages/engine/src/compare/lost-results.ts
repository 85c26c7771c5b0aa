// The answers, scores and repeats that an earlier run had, and a later one lacks.
import { indicesWhere } from "@evalkit/core";
import { max, mean } from "d3-array";
import { type Records, SCORED_REPEATS, UNANSWERED } from "../records.ts";
import type { RecordsByRepeat } from "../system-samples.ts";
import type { Aligned } from "./align.ts";
import { nameItems } from "./shared-items.ts";

/** An earlier release saved scores alone, and there an item that scored anything was answered. */
export function findUnanswered({ before, after }: Aligned): string[] {
  const blanksIn = (repeats: RecordsByRepeat) =>
    repeats[0].flatMap((records) => {
      const flags = records.numbers[UNANSWERED] ?? [];
      return nameItems(
        records,
        [...flags.keys()].filter((row) => flags[row] === 1),
      );
    });
  const now = blanksIn(after);
  if (now.length === 0) return [];
  const zeros = before[0].flatMap(({ dataset, parts, groups }) =>
    parts
      ? nameItems({ ...parts, dataset, groups }, Array(parts.size).keys()).filter(
          (_, at) => parts.score?.(at) === 0,
        )
      : [],
  );
  const excused = new Set([...blanksIn(before), ...zeros]);
  return now.filter((name) => !excused.has(name));
}

/** Fewer repeats for all items are a choice. Fewer for only some are results that went missing. */
function lostRepeats(before: Records, after: Records, added?: Records): (row: number) => boolean {
  const tests = Object.entries(before.numbers).flatMap(([name, was]) => {
    const is = after.numbers[name];
    if (!name.startsWith(SCORED_REPEATS) || !is) return [];
    const [mostBefore = 1, mostShared = 1] = [max(was), max(is)];
    const mostAfter = Math.max(mostShared, max(added?.numbers[name] ?? []) ?? 0);
    return (row: number) => is[row] < was[row] && is[row] * mostBefore < was[row] * mostAfter;
  });
  return (row) => tests.some((hasLost) => hasLost(row));
}

/** A mean leaves out a score that was lost, and so may even rise. */
export function findUnscored({ before, after, added }: Aligned, metrics: readonly string[]) {
  const hasLostRepeats = after[0].map((records, at) => {
    const newItems = added?.records[0].find(({ dataset }) => dataset === records.dataset);
    return lostRepeats(before[0][at], records, newItems);
  });
  return metrics.map((metric) => {
    const datasets = after[0].map((records, at) => {
      const [was, is] = [before[0][at].numbers[metric], records.numbers[metric]];
      const scored = indicesWhere(records.size, (row) => Number.isFinite(was?.[row]));
      const lost = scored.filter((row) => Number.isNaN(is?.[row]) || hasLostRepeats[at](row));
      return { names: nameItems(records, lost), share: lost.length / scored.length };
    });
    const share = mean(datasets, (one) => one.share) ?? 0;
    return { metric, share, names: datasets.flatMap(({ names }) => names) };
  });
}
