// A system's repeats are scored one by one, and put together here.

import type { Counts } from "@evalkit/core";
import type { Scores } from "../evaluation.ts";
import { mergeNotes, sumCounts } from "../merge.ts";

/** How many requests a system was given each time, and how many groups they were scored in. */
export interface RunShape {
  requests: number;
  groups: number;
}

export function spansGroups({ requests, groups }: RunShape): boolean {
  return requests < groups;
}

/** Where one answer moves many groups, resampling them cannot show how the next might differ. */
export function askedOnceNote(model: string): string {
  return `${model} was asked once, so the intervals and tests are about this one answer. To judge the model, pass --repeats 3 or more.`;
}

export function meanCounts(repeats: readonly Counts[]): Counts {
  const totals = Object.entries(sumCounts(repeats));
  return Object.fromEntries(totals.map(([name, total]) => [name, total / repeats.length]));
}

export function notesOver(repeats: readonly { notes?: readonly string[] }[]): string[] {
  return mergeNotes(repeats, (at) => `Repeat ${at + 1}`);
}

export function scoresOver(repeats: readonly Scores[], { requests }: RunShape) {
  const count = repeats.length;
  return {
    ...(count > 1 && { repeats: { count, requests }, requests }),
    records: repeats.map(({ records }) => records),
    counts: meanCounts(repeats.map(({ counts }) => counts)),
    notes: notesOver(repeats),
    disqualified: repeats.every(({ disqualified }) => disqualified)
      ? repeats[0].disqualified
      : undefined,
  };
}
