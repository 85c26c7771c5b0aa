/** How many buckets groups are scrambled into, where there are more. */
export const MOST_BUCKETS = 2 ** 12;

/** MurmurHash3's finalizer, which sends neighbouring numbers far apart. */
export function scrambled(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
