type Growable = Uint8Array | Int32Array | Uint32Array | Float64Array;

/** A copy with room for `needed` items, and for as many again as it has. */
export function grow<T extends Growable>(array: T, needed = 0): T {
  const Kind = array.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(needed, 2 * array.length));
  larger.set(array);
  return larger;
}
