/** A message, and the memory that moves with it instead of being cloned. */
export type Parcel = [message: unknown, moved: ArrayBuffer[]];

/**
 * Packs plain data for another thread. With `keep`, the sender may go on using its typed arrays:
 * just their own bytes are copied, where cloning a view would send the whole file behind it.
 */
export function parcelOf(message: unknown, { keep }: { keep: boolean }): Parcel {
  const moved = new Set<ArrayBuffer>();
  function pack(value: unknown): unknown {
    if (ArrayBuffer.isView(value)) {
      const sent = keep ? (value as Uint8Array).slice() : value;
      moved.add(sent.buffer as ArrayBuffer);
      return sent;
    }
    if (Array.isArray(value)) return value.map(pack);
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, pack(child)]));
  }
  return [pack(message), [...moved]];
}
