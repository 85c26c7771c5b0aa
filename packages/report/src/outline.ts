// What the text and the page both pick out of a result.
import {
  type Comparison,
  counted,
  groupBy,
  isAveraged,
  lastSystem,
  type Result,
  type SystemResult,
  withCommas,
} from "@evalkit/core";
import { confidenceText, listText } from "./wording.ts";

const MOST_UNDEFINED_ROWS = 4;
const MACRO_AVERAGE =
  "Groups are resampled within each dataset. Each dataset weighs the same in the metrics, and the counts are totals.";
const REPEATS_NOTE =
  "Metrics and counts are means over repeats, but for calls, tokens and cost, which are totals. Intervals and tests cover the noise between repeats.";

type Figures = Pick<SystemResult, "metrics" | "counts">;

/** The names of the metrics or counts that any of these has, in order of first appearance. */
export function namesIn(rows: readonly Figures[], part: keyof Figures): string[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row[part])))];
}

/** A few rows of N/A are shown. More would bury the figures, so they are left to the notes. */
export function shownMetrics({ systems }: Result): string[] {
  const names = namesIn(systems, "metrics");
  const defined = names.filter((name) => hasValue(systems, name));
  return names.length - defined.length > MOST_UNDEFINED_ROWS ? defined : names;
}

/** Whether a report leads with this metric. The others are a click or `--verbose` away. */
export function isShown({ guide }: Result, metric: string): boolean {
  return guide.shown?.includes(metric) ?? true;
}

/** Gates judge these, so they are the last to be left off a screen. */
export function isDeciding(result: Result, metric: string): boolean {
  const { headline, guarded, shown } = result.guide;
  return shown ? isShown(result, metric) : metric === headline || guarded.includes(metric);
}

export function hasValue(rows: readonly Figures[], metric: string): boolean {
  return rows.some(({ metrics }) => typeof metrics[metric]?.value === "number");
}

export function countText({ counts }: Figures, name: string): string {
  if (!Object.hasOwn(counts, name)) return "";
  const count = counts[name];
  if (name === "cost") return `$${count < 1 ? Number(count.toPrecision(3)) : count.toFixed(2)}`;
  // A mean over repeats need not be whole.
  return withCommas(Number(count.toFixed(2)));
}

export function titleOf({ command, dataset, settings, guide: { cut = "" } }: Result): string {
  const setting = typeof settings[cut] === "number" ? `, ${cut} = ${settings[cut]}` : "";
  return `${command}: ${dataset.name}, n = ${withCommas(dataset.size)}${setting}`;
}

export function pairName({ system, reference }: Comparison): string {
  return `${system} against ${reference}`;
}

/** The comparisons of each system with its reference, in order, but for metrics that are N/A. */
export function comparedPairs({ comparisons }: Result): Comparison[][] {
  const pairs = groupBy(
    comparisons.filter(({ delta }) => delta !== null),
    ({ system, reference }) => JSON.stringify([system, reference]),
  );
  return [...pairs.values()];
}

/** In brief, only of the figures that the user came for. */
function undefinedNotes(result: Result, isBrief: boolean): string[] {
  const { systems } = result;
  const gaps = systems.flatMap(({ name: system, metrics, built_in }) => {
    if (isBrief && built_in && system !== lastSystem(result).name) return [];
    const explained = Object.entries(metrics).filter(
      ([name, { reason }]) => reason && (!isBrief || isShown(result, name)),
    );
    const kinds = groupBy(explained, ([, { value, reason }]) => `${value === null} ${reason}`);
    return [...kinds.values()].map((entries) => {
      const [, { value, reason }] = entries[0];
      const names = entries.map(([name]) => name).join(", ");
      return { system, note: `${value === null ? "N/A" : "N/A bounds"} for ${names}: ${reason}.` };
    });
  });
  return [...groupBy(gaps, ({ note }) => note)].map(([note, alike]) =>
    systems.length > 1 ? `${listText(alike.map(({ system }) => system))}: ${note}` : note,
  );
}

function intervalNotes(result: Result): string[] {
  const { unit, groups, rounds, seed, interval } = result.resampling;
  const bounded = [
    ...result.systems.flatMap(({ metrics }) => Object.values(metrics)),
    ...result.comparisons,
  ].filter(({ lower }) => lower !== null);
  const isSampled = bounded.some(({ sample }) => sample);
  const level = confidenceText(result);
  const apart = result.comparisons.some(({ sample }) => sample?.judge)
    ? " A change is corrected on its own, so it may not be the difference of the two figures."
    : "";
  const ofSample = `${level} intervals on what people checked allow for the size of their sample (seed ${seed}).${apart}`;
  const ofResamples = `${level} ${interval} bootstrap intervals, resampling by ${unit} (${counted(groups, "group")}, ${counted(rounds, "round")}, seed ${seed}). They are conditional on this data and grouping.`;
  if (!isSampled) return result.spot_check && bounded.length === 0 ? [] : [ofResamples];
  return bounded.every(({ sample }) => sample)
    ? [ofSample]
    : [ofSample, `The other figures have ${ofResamples}`];
}

/** The command's own notes, why anything is N/A, and how the intervals were drawn. */
export function notesOf(result: Result, isBrief = false): string[] {
  return [
    ...result.notes,
    ...undefinedNotes(result, isBrief),
    ...intervalNotes(result),
    ...(result.systems.some(({ repeats }) => repeats) ? [REPEATS_NOTE] : []),
    ...(isAveraged(result) ? [MACRO_AVERAGE] : []),
  ];
}
