import { columnKey, gather, InputError, indices, sharedValues, textAt } from "@evalkit/core";
import type { Groups } from "@evalkit/engine";
import { columnFor } from "./input/column-names.ts";
import type { Rows } from "./input/rows.ts";
import type { AnalysisOptions } from "./options.ts";
import { MOST_BUCKETS, scrambled } from "./scramble.ts";

const COMPONENT = "connected component";

// As record linkage names them: `ltable_id`, `l_id`, `tableA.id`, `table1_id`.
const LEFT_TABLE = /^(?:l|ltable|lefttable|table[a1])id$|^idtable[a1]$/;

/** Whether each side numbers its own records: its column says so, or an id does not match itself. */
function hasTwoTables({ table, first, second, truth }: Rows, options: AnalysisOptions): boolean {
  if (options.unorderedPairs) return false;
  if (LEFT_TABLE.test(columnKey(options.leftColumn ?? columnFor(table, "left")))) return true;
  return truth.some((label, row) => label === 0 && textAt(first, row) === textAt(second, row));
}

function numberSources(rows: Rows, options: AnalysisOptions): Groups {
  const { first, second } = rows;
  if (hasTwoTables(rows, options)) {
    const lefts = first.values.length;
    const ends = [first.codes, second.codes.map((code) => lefts + code)];
    return { count: lefts + second.values.length, ends };
  }
  const { values, places } = sharedValues([first, second]);
  const ends = [gather(places[0], first.codes), gather(places[1], second.codes)];
  return { count: values.length, ends };
}

/**
 * Merges the sources of every pair, or of those whose label is 1, by union–find. What results is
 * numbered by its smallest id, so row order cannot move a bound.
 */
function mergeSources({ count, ends }: Groups, labels?: Float64Array): Groups {
  const [left, right] = ends;
  const parents = indices(count);
  function rootOf(source: number): number {
    let root = source;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
  for (let pair = 0; pair < left.length; pair++) {
    if (labels?.[pair] === 0) continue;
    const [a, b] = [rootOf(left[pair]), rootOf(right[pair])];
    parents[Math.max(a, b)] = Math.min(a, b);
  }
  const components = new Int32Array(count);
  let found = 0;
  for (let source = 0; source < count; source++) {
    components[source] = parents[source] === source ? found++ : components[rootOf(source)];
  }
  return { count: found, ends: (labels ? ends : [left]).map((end) => gather(components, end)) };
}

/** Whether no unit holds more than half of the pairs by itself. */
function isSpread({ count, ends: [left, right = left] }: Groups): boolean {
  const sizes = new Int32Array(count);
  for (let pair = 0; pair < left.length; pair++)
    if (left[pair] === right[pair]) sizes[left[pair]]++;
  return sizes.every((size) => 2 * size <= left.length);
}

/** Copies of one original are alike, so sources are drawn in the widest clusters that divide the pairs. */
function clusterSources(sources: Groups, labels: Float64Array): Groups & { name: string } {
  const components = mergeSources(sources);
  if (isSpread(components)) return { name: COMPONENT, ...components };
  const families = mergeSources(sources, labels);
  if (families.count < sources.count && isSpread(families))
    return { name: "source cluster", ...families };
  return { name: "source", ...sources };
}

export function pairUnits(rows: Rows, options: AnalysisOptions): Groups & { name: string } {
  const { group } = rows;
  if (group && options.resample === "sources") {
    throw new InputError("--resample sources draws ids, so it cannot use --group-column", {
      options: ["resample", "groupColumn"],
    });
  }
  if (rows.idColumns < 2 && options.resample === "sources") {
    throw new InputError(
      `--resample sources draws ids, and ${rows.table.name} has no two for a row`,
      { options: ["resample"] },
    );
  }
  if (group)
    return { name: `${options.groupColumn}`, count: group.values.length, ends: [group.codes] };
  if (rows.idColumns < 2) {
    const { codes, values } = rows.first;
    return {
      name: values.length === rows.size ? "row" : "id",
      count: values.length,
      ends: [codes],
    };
  }
  const sources = numberSources(rows, options);
  if (options.resample === "sources") return clusterSources(sources, rows.truth);
  return { name: COMPONENT, ...mergeSources(sources) };
}

/**
 * Independent groups stay independent when merged, and this many buckets give as good an interval
 * as a million groups, far faster. Sources stay as they are, since a pair has two.
 */
export function inBuckets(units: Groups): Groups {
  if (units.count <= MOST_BUCKETS || units.ends.length > 1) return units;
  const buckets = units.ends[0].map((group) => scrambled(group) & (MOST_BUCKETS - 1));
  return { count: MOST_BUCKETS, ends: [buckets] };
}

/** What a reader should know of rows that do not say which two things they compare. */
export function missingIdNotes({ idColumns, group }: Rows, systems: number): string[] {
  const notes = [];
  if (idColumns < 2 && !group) {
    notes.push(
      "There are no left and right ids, so rows are resampled as if independent. If rows share a subject, the intervals are too narrow: name it with --group-column.",
    );
  }
  if (idColumns === 0 && systems > 1) notes.push("Systems' rows are matched by their position.");
  return notes;
}
