import { gather, joined, positions, renumbered } from "../arrays.ts";
import type { Rows } from "../input/rows.ts";
import { stacked } from "../input/text-column.ts";
import type { AnalysisOptions } from "../options.ts";

/** What is resampled. A pair belongs to one group, or to the two sources at its ends. */
export interface Units {
  count: number;
  /** By pair: its group, or its left and its right source. */
  ends: Int32Array[];
}

function split(codes: Int32Array, parts: number): Int32Array[] {
  const size = codes.length / parts;
  return Array.from({ length: parts }, (_, part) => codes.subarray(part * size, (part + 1) * size));
}

function sourcesOf({ first, second }: Rows): Units {
  const { codes, values } = stacked([first, second]);
  return { count: values.length, ends: split(codes, 2) };
}

/** Union–find. Components are numbered by their smallest id, so row order cannot move a bound. */
function componentsOf({ count, ends: [left, right] }: Units): Units {
  const parents = positions(count);
  function rootOf(source: number): number {
    let root = source;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
  for (let pair = 0; pair < left.length; pair++) {
    const [a, b] = [rootOf(left[pair]), rootOf(right[pair])];
    parents[Math.max(a, b)] = Math.min(a, b);
  }
  const components = new Int32Array(count);
  let found = 0;
  for (let source = 0; source < count; source++) {
    components[source] = parents[source] === source ? found++ : components[rootOf(source)];
  }
  return { count: found, ends: [gather(components, left)] };
}

export function unitsOf(rows: Rows, options: AnalysisOptions): Units & { name: string } {
  if (rows.group) {
    return {
      name: `${options.groupColumn}`,
      count: rows.group.values.length,
      ends: [rows.group.codes],
    };
  }
  if (options.resample === "sources") return { name: "source", ...sourcesOf(rows) };
  return { name: "connected component", ...componentsOf(sourcesOf(rows)) };
}

/** The units of some of the pairs, leaving out those that none of them touches. */
export function unitsWithin({ ends }: Units, pairs: Int32Array): Units {
  const { codes, count } = renumbered(joined(ends.map((end) => gather(end, pairs))));
  return { count, ends: split(codes, ends.length) };
}
