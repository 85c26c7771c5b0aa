import {
  type ItemTable,
  PREVIEW_ROWS,
  type Scalar,
  sharedAmongKinds,
  stringAt,
} from "@evalkit/core";
import { type Column, rowAt, type Section, sizeOf } from "./section.ts";

/** Keeps the indices with the `limit` highest keys among those offered. Earlier ones win ties. */
class Highest {
  offered = 0;
  readonly #limit: number;
  #candidates: { index: number; key: number }[] = [];
  #keyToBeat = Number.NEGATIVE_INFINITY;

  constructor(limit: number) {
    this.#limit = limit;
  }

  offer(index: number, key: number): void {
    this.offered++;
    if (!(key > this.#keyToBeat)) return;
    if (this.#candidates.push({ index, key }) < 2 * this.#limit) return;
    this.#candidates = this.best();
    this.#keyToBeat = this.#candidates[this.#limit - 1].key;
  }

  /** Highest first. */
  best(): { index: number; key: number }[] {
    return this.#candidates.sort((a, b) => b.key - a.key).slice(0, this.#limit);
  }
}

/** Stands in where a table has no column of kinds. */
const ONE_KIND: Column = { name: "", values: [""], at: () => 0 };

function cellAt({ at, values, texts }: Column, row: number): Scalar {
  if (texts && row < texts.starts.length) return stringAt(texts, row);
  return values?.[at(row)] ?? (Number.isNaN(at(row)) ? null : at(row));
}

/** The worst rows of each kind, by the kind's position among the column's values. */
function worstByKind({ rows, badness }: Section, { at, values = [] }: Column): Highest[] {
  const worst = values.map(() => new Highest(PREVIEW_ROWS));
  for (let index = 0, size = sizeOf(rows); index < size; index++) {
    const row = rowAt(rows, index);
    worst[at(row)].offer(index, badness(row));
  }
  return worst;
}

export function previewOf(
  section: Section,
  kind: string | undefined,
): Pick<ItemTable, "preview" | "kindCounts"> {
  const { rows, columns } = section;
  const kindColumn = columns.find(({ name }) => name === kind) ?? ONE_KIND;
  let kinds: Highest[] | undefined;

  function preview(): Scalar[][] {
    kinds ??= worstByKind(section, kindColumn);
    const worst = kinds
      .flatMap((kind) => kind.best())
      .sort((a, b) => b.key - a.key || a.index - b.index)
      .map(({ index }) => rowAt(rows, index));
    return sharedAmongKinds(worst, kindColumn.at).map((row) =>
      columns.map((column) => cellAt(column, row)),
    );
  }

  function kindCounts(): Map<string, number> {
    kinds ??= worstByKind(section, kindColumn);
    const counts = kinds.map(
      ({ offered }, code) => [String(kindColumn.values?.[code]), offered] as const,
    );
    return new Map(counts.filter(([, count]) => count > 0));
  }
  return kindColumn === ONE_KIND ? { preview } : { preview, kindCounts };
}
