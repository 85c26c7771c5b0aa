import {
  csvChunks,
  groupBy,
  type ItemTable,
  MOVED_LAYOUT,
  MOVED_TABLE,
  type Scalar,
  sharedAmongKinds,
} from "@evalkit/core";
import { definedMean } from "@evalkit/stats";
import type { MetricSet } from "../metric.ts";
import type { Records } from "../records.ts";
import { itemName, type Listed } from "../records.ts";
import type { RecordsByRepeat } from "../system-samples.ts";

const MOVES = ["newly_broken", "worse", "better", "newly_fixed"] as const;

/** Where there is no truth, a move has no direction. */
const CHANGED = "changed";

type Move = (typeof MOVES)[number] | typeof CHANGED;

/** An item's score or output in each repeat that lists it, and where the first of those is. */
interface Entry {
  item: string;
  value: number | string;
  more?: (number | string)[] | undefined;
  listed: Listed;
  row: number;
}

interface Change {
  item: string;
  earlier: Entry | undefined;
  later: Entry | undefined;
  from: number;
  to: number;
  gain: number;
  move: Move;
}

export interface MovedItems {
  names: Record<string, string[]>;
  table: ItemTable;
}

/** How items without a score of their own are scored, and what one that is not listed answered. */
interface Scoring extends Pick<MetricSet<unknown>, "unlisted" | "hasPlainOutputs"> {
  scorer(records: Records): (row: number) => number;
  lowerIsBetter: boolean;
}

const listedIn = (records: Records): Listed => records.parts ?? records;

const hasOnlyOutputs = (records: Records): boolean =>
  listedIn(records).output !== undefined && !listedIn(records).score;

/** Only items that do not score 1, or that have an output, are kept, since most do not. */
function listItems(repeats: RecordsByRepeat, scorer: Scoring["scorer"]): Entry[] {
  const entries: Entry[] = [];
  for (const records of repeats.flat()) {
    const listed = listedIn(records);
    const read = listed.score ?? listed.output ?? scorer(records);
    for (let row = 0; row < listed.size; row++) {
      const value = read(row);
      if (value === 1 || value === "") continue;
      entries.push({ item: itemName(records.dataset, listed.id(row)), value, listed, row });
    }
  }
  if (repeats.length === 1) return entries;
  return [...groupBy(entries, ({ item }) => item).values()].map(([first, ...others]) => ({
    ...first,
    more: others.map(({ value }) => value),
  }));
}

/** Sorted, so that the same scores in another order are no move. */
function meanScore(entry: Entry | undefined, length: number): number {
  if (!entry || length === 1) return Number(entry?.value ?? 1);
  const own = [entry.value, ...(entry.more ?? [])];
  const scores = Array.from({ length }, (_, repeat) => Number(own[repeat] ?? 1));
  return definedMean(scores.sort((a, b) => a - b));
}

const outputsIn = (entry: Entry | undefined): string =>
  entry ? [...new Set([entry.value, ...(entry.more ?? [])])].sort().join() : "";

/** Visits each item with its entry on both sides. One side may list millions, and needs no index. */
function pairEntries(
  earlier: Entry[],
  later: Entry[],
  visit: (was?: Entry, is?: Entry) => void,
): void {
  const [few, many] = earlier.length <= later.length ? [earlier, later] : [later, earlier];
  const index = new Map(few.map((entry) => [entry.item, entry]));
  const partners = new Map<Entry, Entry>();
  for (const entry of many) {
    const partner = index.get(entry.item);
    if (partner) partners.set(entry, partner).set(partner, entry);
  }
  for (const entry of earlier) visit(entry, partners.get(entry));
  for (const entry of later) if (!partners.has(entry)) visit(undefined, entry);
}

/** Broken and fixed cross the line of being wholly right; worse and better stay below it. */
function moveOf(before: number, after: number, gain: number, perfect: number | undefined): Move {
  if (gain < 0) return before === perfect ? "newly_broken" : "worse";
  return after === perfect ? "newly_fixed" : "better";
}

const RANKS = Object.fromEntries([...MOVES, CHANGED].map((move, rank) => [move, rank]));

/** Within a kind the largest move comes first, since reports show only the first few. */
const byMove = (a: Change, b: Change) =>
  (a.move === b.move ? 0 : RANKS[a.move] - RANKS[b.move]) || Math.abs(b.gain) - Math.abs(a.gain);

/** Losses by where they ended: a review that became a wrong answer outranks a new review. */
const byOutcome = (a: Change, b: Change) =>
  (a.gain < 0 && b.gain < 0 ? a.to - b.to : 0) || byMove(a, b);

/** What an item was, what it is now, and its truth. A baseline has a word for an answer, not its text. */
function describe(sides: (Entry | undefined)[], { unlisted, hasPlainOutputs }: Scoring): Scalar[] {
  const truths = sides.map((entry) => entry?.listed.expected?.(entry.row));
  const truth = truths.findLast((text) => text !== undefined);
  const answers = sides.map((entry) => {
    if (!entry) return unlisted ?? truth ?? "(right)";
    const { listed, row } = entry;
    const answer = hasPlainOutputs ? listed.output : listed.answer;
    return answer?.(row) ?? `(${listed.outcome?.(row) || "not saved"})`;
  });
  return [...answers, truth ?? ""];
}

export function findMovedItems(
  before: RecordsByRepeat,
  after: RecordsByRepeat,
  scoring: Scoring,
): MovedItems {
  const { scorer, lowerIsBetter } = scoring;
  const [earlier, later] = [before, after].map((records) => listItems(records, scorer));
  // Scores that do not all lie from 0 to 1 have no known best, so they only get worse or better.
  const isRate = (score: number | string) => !(Number(score) < 0 || Number(score) > 1);
  const areRates = [earlier, later].every((entries) =>
    entries.every(({ value, more }) => isRate(value) && (more?.every(isRate) ?? true)),
  );
  const perfect = areRates ? Number(!lowerIsBetter) : undefined;
  const isByOutput = after[0].some(hasOnlyOutputs);
  const moved: Change[] = [];
  pairEntries(earlier, later, (was, is) => {
    const from = isByOutput ? Number.NaN : meanScore(was, before.length);
    const to = isByOutput ? Number.NaN : meanScore(is, after.length);
    const gain = isByOutput
      ? Number(outputsIn(was) !== outputsIn(is))
      : lowerIsBetter
        ? from - to
        : to - from;
    // An item that lacks a score in either run has not moved.
    if (!gain) return;
    const move = isByOutput ? CHANGED : moveOf(from, to, gain, perfect);
    moved.push({
      item: ((was ?? is) as Entry).item,
      earlier: was,
      later: is,
      from,
      to,
      gain,
      move,
    });
  });

  const has = (side: RecordsByRepeat, field: keyof Listed) =>
    side[0].some((one) => listedIn(one)[field]);
  // Scores say more than "(not saved)" beside an answer that is neither right nor wrong.
  const hasAnswers =
    isByOutput ||
    (after.length === 1 && has(after, "answer") && (areRates || has(before, "answer")));
  moved.sort(has(after, "outcome") ? byOutcome : byMove);
  const texts = isByOutput ? ["was", "now"] : hasAnswers ? ["was", "now", "truth"] : [];
  const columns = ["item", "move", "before", "after", ...texts];
  const rowOf = (change: Change): Scalar[] => [
    ...[change.item, change.move],
    ...(isByOutput ? [null, null] : [change.from, change.to]),
    ...describe([change.earlier, change.later], scoring).slice(0, texts.length),
  ];
  function* rows(): Generator<Scalar[]> {
    for (const change of moved) yield rowOf(change);
  }
  const kinds = groupBy(moved, ({ move }) => move);
  const namesOf = (move: Move) => kinds.get(move)?.map(({ item }) => item) ?? [];
  return {
    names: Object.fromEntries(
      (isByOutput ? ([CHANGED] as const) : MOVES).map((move) => [move, namesOf(move)]),
    ),
    table: {
      name: MOVED_TABLE,
      title: "Items that moved",
      columns,
      size: moved.length,
      layout: isByOutput
        ? { ...MOVED_LAYOUT, first: ["item", ...texts], versions: texts }
        : MOVED_LAYOUT,
      preview: () => sharedAmongKinds(moved, ({ move }) => move).map(rowOf),
      kindCounts: () => new Map([...kinds].map(([move, own]) => [move, own.length])),
      csv: () => csvChunks(columns, rows(), "report"),
    },
  };
}
