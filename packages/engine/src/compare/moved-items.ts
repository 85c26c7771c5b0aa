import {
  csvChunks,
  frequencies,
  type ItemTable,
  indicesWhere,
  MOVED_LAYOUT,
  MOVED_TABLE,
  type MovedNames,
  type Scalar,
  sharedAmongKinds,
} from "@evalkit/core";
import type { MetricSet } from "../metric.ts";
import type { Listed, Records } from "../records.ts";
import type { RecordsByRepeat } from "../system-samples.ts";
import {
  joinListings,
  type Listing,
  listedIn,
  listItems,
  type Scorer,
  UNLISTED,
} from "./listing.ts";

/** In the order that they are shown. */
const MOVES = ["newly_broken", "worse", "better", "newly_fixed"];
const [BROKEN, WORSE, BETTER, FIXED] = MOVES.keys();

/** Where there is no truth, a move has no direction. */
const UNDIRECTED = ["changed"];

/** Of each kind, in a result. The table has them all. */
const MOST_NAMES = 100_000;

export interface MovedItems {
  names: MovedNames;
  table: ItemTable;
}

/** How items without a score of their own are scored, and what one that is not listed answered. */
interface Scoring extends Pick<MetricSet<unknown>, "unlisted" | "hasPlainOutputs"> {
  scorer: Scorer;
  lowerIsBetter: boolean;
}

type Source = ReturnType<Listing["source"]>;
type View = ReturnType<typeof viewOf>;

const hasOnlyOutputs = (records: Records): boolean =>
  listedIn(records).output !== undefined && !listedIn(records).score;

/** One run's view of the items that either run lists. */
function viewOf(listing: Listing, places: Int32Array) {
  const read =
    <T>(own: (item: number) => T, otherwise: T) =>
    (at: number): T =>
      places[at] === UNLISTED ? otherwise : own(places[at]);
  return {
    name: read<string | undefined>(listing.name, undefined),
    score: read(listing.score, 1),
    outputs: read(listing.outputs, ""),
    source: read<Source | undefined>(listing.source, undefined),
  };
}

/** What an item was, what it is now, and its truth. A baseline has a word for an answer, not its text. */
function describe(views: View[], at: number, { unlisted, hasPlainOutputs }: Scoring): Scalar[] {
  const sides = views.map((view) => view.source(at));
  const truths = sides.map((source) => source?.listed.expected?.(source.row));
  const truth = truths.findLast((text) => text !== undefined);
  const answers = sides.map((source, side) => {
    if (!source) return unlisted ?? truth ?? "(right)";
    const { listed, row } = source;
    const answer = hasPlainOutputs ? listed.output : listed.answer;
    const scored = () => `scored ${Number(views[side].score(at).toPrecision(6))}`;
    return answer?.(row) ?? `(${listed.outcome?.(row) || scored()})`;
  });
  return [...answers, truth ?? ""];
}

function firstNames(
  kinds: string[],
  moved: number[],
  kindOf: (at: number) => string,
  nameOf: (at: number) => string,
): MovedNames {
  const items = Object.fromEntries(kinds.map((kind): [string, string[]] => [kind, []]));
  const leftOut: Record<string, number> = {};
  for (const at of moved) {
    const kind = kindOf(at);
    if (items[kind].length < MOST_NAMES) items[kind].push(nameOf(at));
    else leftOut[kind] = (leftOut[kind] ?? 0) + 1;
  }
  return { items, ...(Object.keys(leftOut).length > 0 && { items_left_out: leftOut }) };
}

export function findMovedItems(
  before: RecordsByRepeat,
  after: RecordsByRepeat,
  scoring: Scoring,
): MovedItems {
  const { scorer, lowerIsBetter } = scoring;
  const [earlier, later] = [before, after].map((records) => listItems(records, scorer));
  const places = joinListings(earlier, later);
  const [was, is] = [viewOf(earlier, places[0]), viewOf(later, places[1])];
  const isByOutput = after[0].some(hasOnlyOutputs);
  const gains = new Float64Array(places[0].length).map((_, at) =>
    isByOutput
      ? Number(was.outputs(at) !== is.outputs(at))
      : (is.score(at) - was.score(at)) * (lowerIsBetter ? -1 : 1),
  );

  // Scores that do not all lie from 0 to 1 have no known best, so they only get worse or better.
  const areRates = earlier.hasRates && later.hasRates;
  const perfect = areRates ? Number(!lowerIsBetter) : undefined;
  // Broken and fixed cross the line of being wholly right; worse and better stay below it.
  const moves = new Uint8Array(gains.length).map((_, at) => {
    if (isByOutput) return 0;
    if (gains[at] < 0) return was.score(at) === perfect ? BROKEN : WORSE;
    return is.score(at) === perfect ? FIXED : BETTER;
  });
  const kinds = isByOutput ? UNDIRECTED : MOVES;
  const kindOf = (at: number) => kinds[moves[at]];
  const nameOf = (at: number) => (was.name(at) ?? is.name(at)) as string;

  const has = (side: RecordsByRepeat, field: keyof Listed) =>
    side[0].some((one) => listedIn(one)[field]);
  const hasOutcomes = has(after, "outcome");
  // An item that lacks a score in either run has not moved.
  const moved = Array.from(indicesWhere(gains.length, (at) => Math.abs(gains[at]) > 0));
  // Reports show only the first few, so within a kind the largest move leads. Losses go by where
  // they ended, if that has a name: a review that became a wrong answer outranks a new review.
  moved.sort(
    (a, b) =>
      (hasOutcomes && gains[a] < 0 && gains[b] < 0 ? is.score(a) - is.score(b) : 0) ||
      moves[a] - moves[b] ||
      Math.abs(gains[b]) - Math.abs(gains[a]),
  );

  // Two scores say more than an answer beside a score, where neither is right or wrong.
  const isAskedOnce = before.length === 1 && after.length === 1;
  const hasAnswers = isAskedOnce && has(after, "answer") && (areRates || has(before, "answer"));
  const texts = isByOutput ? ["was", "now"] : hasAnswers ? ["was", "now", "truth"] : [];
  const columns = ["item", "move", "before", "after", ...texts];
  const rowOf = (at: number): Scalar[] => [
    ...[nameOf(at), kindOf(at)],
    ...(isByOutput ? [null, null] : [was.score(at), is.score(at)]),
    ...describe([was, is], at, scoring).slice(0, texts.length),
  ];
  function* rows(): Generator<Scalar[]> {
    for (const at of moved) yield rowOf(at);
  }
  return {
    names: firstNames(kinds, moved, kindOf, nameOf),
    table: {
      name: MOVED_TABLE,
      title: "Items that moved",
      columns,
      size: moved.length,
      layout: isByOutput
        ? { ...MOVED_LAYOUT, first: ["item", ...texts], versions: texts }
        : MOVED_LAYOUT,
      preview: () => sharedAmongKinds(moved, kindOf).map(rowOf),
      kindCounts: () => frequencies(moved.map(kindOf)),
      csv: () => csvChunks(columns, rows(), "report"),
    },
  };
}
