// Puts together what several datasets, buildings or repeats each have.
import { type Counts, groupBy, withinDataset } from "@evalkit/core";

/** A note that all the parts have is said once, and any other under its part's name. */
export function mergeNotes(
  parts: readonly { notes?: readonly string[] | undefined }[],
  nameAt: (part: number) => string,
): string[] {
  const isShared = (note: string) => parts.every(({ notes }) => notes?.includes(note));
  const all = parts.flatMap(({ notes = [] }, at) =>
    notes.map((note) => (isShared(note) ? note : withinDataset(nameAt(at), note))),
  );
  return [...new Set(all)];
}

/** A part that lacks a count had none of it. */
export function sumCounts(parts: readonly Counts[]): Counts {
  const names = new Set(parts.flatMap(Object.keys));
  const total = (name: string) => parts.reduce((sum, counts) => sum + (counts[name] ?? 0), 0);
  return Object.fromEntries([...names].map((name) => [name, total(name)]));
}

/** The rows of the sections that share a heading, one section after another. */
export function mergeSections<Row>(
  sections: readonly (readonly [heading: string, rows: readonly Row[]])[],
): Record<string, Row[]> {
  const merged = [...groupBy(sections, ([heading]) => heading)].map(([heading, alike]) => [
    heading,
    alike.flatMap(([, rows]) => rows),
  ]);
  return Object.fromEntries(merged);
}
