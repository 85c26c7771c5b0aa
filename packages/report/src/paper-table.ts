// Systems by metrics as a paper prints them: the best in bold, and established differences marked.
import {
  type Comparison,
  counted,
  datasetHeading,
  datasetResults,
  isAveraged,
  isEstablished,
  isImprovement,
  lastSystem,
  type Result,
  type SystemResult,
} from "@evalkit/core";
import type { Grid } from "./grid.ts";
import { hasValue, namesIn } from "./outline.ts";
import { SHORT_BREAKDOWN } from "./weakness.ts";
import { decimalsOf, isAdjusted, rateText } from "./wording.ts";

/** One way to show which differences are established. */
interface Marking {
  labelOf(system: string): string;
  /** `established` are all such differences on one metric. */
  markOf(system: string, established: Comparison[]): string;
  meaning: string;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

function againstReference(reference: string): Marking {
  return {
    labelOf: (system) => system,
    markOf(system, established) {
      const own = established.find((comparison) => comparison.system === system);
      if (!own) return "";
      return Number(own.delta) > 0 ? "↑" : "↓";
    },
    meaning: `↑ and ↓ mark a value that is significantly higher or lower than that of ${reference}`,
  };
}

function amongAll(result: Result): Marking {
  const names = result.systems.map(({ name }) => name);
  const hasLetters = names.length <= LETTERS.length;
  const keyOf = (name: string) =>
    hasLetters ? LETTERS[names.indexOf(name)] : names.indexOf(name) + 1;
  const beats = (
    winner: string,
    loser: string,
    { system, reference, metric, delta }: Comparison,
  ) =>
    isImprovement(result, metric, Number(delta))
      ? system === winner && reference === loser
      : system === loser && reference === winner;
  return {
    labelOf: (system) => `(${keyOf(system)}) ${system}`,
    markOf: (system, established) =>
      names
        .filter((other) => established.some((comparison) => beats(system, other, comparison)))
        .map(keyOf)
        .join(hasLetters ? "" : ","),
    meaning: "Superscripts name the systems that a value is significantly better than",
  };
}

/** Whether systems were compared with each other, and not only with one reference. */
export function hasSeveralReferences({ comparisons }: Result): boolean {
  return comparisons.some(({ reference }) => reference !== comparisons[0].reference);
}

/** A control only frames the scale, so it is never the best. */
const isControl = ({ role }: SystemResult): boolean => role === "control";

const hasContest = (systems: SystemResult[]): boolean =>
  systems.filter((system) => !isControl(system)).length > 1;

function legendOf(
  { systems, comparisons, resampling }: Result,
  marking: Marking,
  hasBest: boolean,
): string {
  const isCompared = ({ name }: SystemResult) =>
    comparisons.some(({ system, reference }) => name === system || name === reference);
  const aside = systems.some(isControl) ? ", controls aside," : "";
  const sentences = hasBest ? [`The best value${aside} is in bold.`] : [];
  if (comparisons.length > 0) {
    const level = Number((1 - resampling.confidence).toPrecision(10));
    const adjusted = comparisons.some(isAdjusted) ? "Holm-adjusted " : "";
    sentences.push(`${marking.meaning} (paired test, ${adjusted}p < ${level}).`);
    if (!systems.every(isCompared))
      sentences.push(`The rows above ${systems.find(isCompared)?.name} are not tested.`);
  }
  return sentences.join(" ");
}

/** Values that are printed alike are best alike. */
function columnOf(result: Result, metric: string, marking: Marking) {
  const { systems, comparisons, guide, resampling } = result;
  const textOf = ({ metrics }: SystemResult) =>
    rateText(metrics[metric]?.value ?? null, decimalsOf(result));
  const contenders =
    hasContest(systems) && !guide.neutral?.includes(metric)
      ? systems.filter((system) => !isControl(system))
      : [];
  const printed = contenders.map(textOf).map(Number).filter(Number.isFinite);
  const best = guide.lower_is_better.includes(metric) ? Math.min(...printed) : Math.max(...printed);
  const established = comparisons.filter(
    (comparison) =>
      comparison.metric === metric && isEstablished(comparison, resampling.confidence),
  );
  return systems.map((system) => ({
    text: textOf(system),
    isBest: contenders.includes(system) && Number(textOf(system)) === best,
    mark: marking.markOf(system.name, established),
  }));
}

function tableOf(result: Result, title: string, wanted: string[]): Grid {
  const metrics = wanted.filter((metric) => hasValue(result.systems, metric));
  const marking = hasSeveralReferences(result)
    ? amongAll(result)
    : againstReference(result.comparisons[0]?.reference);
  const columns = metrics.map((metric) => columnOf(result, metric, marking));
  return {
    caption: title,
    legend: legendOf(
      result,
      marking,
      columns.flat().some(({ isBest }) => isBest),
    ),
    header: ["System", ...metrics.map((metric) => result.guide.headings?.[metric] ?? metric)],
    rows: result.systems.map(({ name }, at) => [
      marking.labelOf(name),
      ...columns.map((column) => column[at].text),
    ]),
    emphasis: result.systems.map((_, at) => [undefined, ...columns.map((column) => column[at])]),
  };
}

/** Whether a summary shows the systems on every dataset, and not only the last one's weakest. */
export function showsEachDataset(result: Result): boolean {
  const { datasets = [], systems, comparisons } = result;
  const isFew = datasets.length <= SHORT_BREAKDOWN && comparisons.length > 0;
  const hasMethods =
    systems.filter(({ guarded }) => guarded).length > 1 ||
    (isFew && lastSystem(result).role === "candidate");
  return isAveraged(result) || (datasets.length > 0 && hasMethods);
}

/** Where the whole has a table of the same metrics, the parts of a pool show only those that decide. */
export function datasetMetrics(result: Result): string[] {
  const { guide, breakdowns = {} } = result;
  const rows = breakdowns[datasetHeading(result)] ?? [];
  const names = namesIn(rows, "metrics").filter((name) => hasValue(rows, name));
  if (isAveraged(result) || !names.includes(guide.headline)) return names;
  return names.filter((name) => name === guide.headline || guide.guarded.includes(name));
}

/** A table for each dataset, and then one for them all. */
export function paperTables(result: Result): Grid[] {
  const metrics = datasetMetrics(result);
  const tables = datasetResults(result).map((own) => tableOf(own, own.dataset.name, metrics));
  const isAverage = isAveraged(result);
  const title = isAverage
    ? `Macro average of ${counted(tables.length, "dataset")}`
    : result.dataset.name;
  const whole = tableOf(result, title, namesIn(result.systems, "metrics"));
  const isNeedless = isAverage && (tables.length === 1 || whole.header.length === 1);
  return isNeedless ? tables : [...tables, whole];
}
