// Plain loops: the typed arrays' own methods call back for each of what may be millions of rows.

/** Items in order of their keys. Those with key `k` lie from `starts[k]` to `starts[k + 1]`. */
export interface Buckets {
  items: Int32Array;
  starts: Int32Array;
}

export function positions(length: number): Int32Array {
  const all = new Int32Array(length);
  for (let index = 0; index < length; index++) all[index] = index;
  return all;
}

export function gather<T extends Int32Array | Float64Array>(values: T, indices: Int32Array): T {
  const picked = new (values.constructor as new (length: number) => T)(indices.length);
  for (let index = 0; index < indices.length; index++) picked[index] = values[indices[index]];
  return picked;
}

export function joined<T extends Int32Array | Float64Array>(parts: readonly T[]): T {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const whole = new (parts[0].constructor as new (length: number) => T)(length);
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** A stable counting sort of `items`, by default the keys' own positions. */
export function bucketed(keys: Int32Array, keyCount: number, items?: Int32Array): Buckets {
  const starts = new Int32Array(keyCount + 1);
  for (let index = 0; index < keys.length; index++) starts[keys[index] + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const sorted = new Int32Array(keys.length);
  for (let index = 0; index < keys.length; index++) {
    sorted[next[keys[index]]++] = items ? items[index] : index;
  }
  return { items: sorted, starts };
}

export function bucket({ items, starts }: Buckets, key: number): Int32Array {
  return items.subarray(starts[key], starts[key + 1]);
}

/** The distinct values, ascending. It sorts its argument. */
export function distinct<T extends Int32Array | Float64Array>(values: T): T {
  values.sort();
  let kept = 0;
  for (let index = 0; index < values.length; index++) {
    if (kept === 0 || values[index] !== values[kept - 1]) values[kept++] = values[index];
  }
  return values.subarray(0, kept) as T;
}

/** How many of the ascending values are at most `limit`. */
export function countAtMost(ascending: Int32Array | Float64Array, limit: number): number {
  let base = 0;
  // Halving without a branch, which random limits would mispredict every other time.
  for (let size = ascending.length; size > 1; size -= size >> 1) {
    base += (size >> 1) & -Number(ascending[base + (size >> 1)] <= limit);
  }
  return base + Number(ascending[base] <= limit);
}

/** Codes made consecutive from 0, in their old order. */
export function renumbered(codes: Int32Array): { codes: Int32Array; count: number } {
  const present = distinct(codes.slice());
  return { codes: codes.map((code) => countAtMost(present, code) - 1), count: present.length };
}

/** The positions with the `count` highest keys, highest first. Earlier positions win ties. */
export function highest(length: number, count: number, keyAt: (at: number) => number): number[] {
  let kept: { at: number; key: number }[] = [];
  let bar = Number.NEGATIVE_INFINITY;
  const best = () => kept.sort((a, b) => b.key - a.key).slice(0, count);
  for (let at = 0; at < length; at++) {
    const key = keyAt(at);
    if (key > bar && kept.push({ at, key }) === 2 * count) {
      kept = best();
      bar = kept[count - 1].key;
    }
  }
  return best().map(({ at }) => at);
}
