// Stretches of bytes, taken four at a time. The last word of one may overlap the word before it.

const MULTIPLIER = 0x9e3779b1 | 0;

export const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);

const mixed = (hash: number, word: number) => Math.imul(hash ^ (hash >>> 15) ^ word, MULTIPLIER);

/** Its high bits are the best mixed. */
export function hashBytes(words: DataView, start: number, length: number): number {
  const end = start + length;
  let hash = length;
  if (length < 4) {
    for (let at = start; at < end; at++) hash = mixed(hash, words.getUint8(at));
    return hash;
  }
  for (let at = start; at < end - 4; at += 4) hash = mixed(hash, words.getInt32(at, true));
  return mixed(mixed(hash, words.getInt32(end - 4, true)), 0);
}

export function isSameBytes(
  a: DataView,
  inA: number,
  b: DataView,
  inB: number,
  length: number,
): boolean {
  if (length < 4) {
    for (let at = 0; at < length; at++)
      if (a.getUint8(inA + at) !== b.getUint8(inB + at)) return false;
    return true;
  }
  // From the end, where ids differ.
  for (let at = length - 4; at > 0; at -= 4) {
    if (a.getInt32(inA + at, true) !== b.getInt32(inB + at, true)) return false;
  }
  return a.getInt32(inA, true) === b.getInt32(inB, true);
}

/** Gives the offset after the copy. For a short stretch, a call of `Buffer.copy` takes far longer. */
export function copyBytes(
  from: DataView,
  start: number,
  length: number,
  to: DataView,
  offset: number,
): number {
  const last = length - 4;
  if (last < 0) {
    for (let at = 0; at < length; at++) to.setUint8(offset + at, from.getUint8(start + at));
  } else {
    for (let at = 0; at < last; at += 4)
      to.setInt32(offset + at, from.getInt32(start + at, true), true);
    to.setInt32(offset + last, from.getInt32(start + last, true), true);
  }
  return offset + length;
}

/** Gives the offset after the text. For short ASCII, a loop is quicker than `Buffer.write`. */
export function writeText(to: Buffer, offset: number, text: string): number {
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit >= 0x80) return offset + to.write(text, offset);
    to[offset + at] = unit;
  }
  return offset + text.length;
}
