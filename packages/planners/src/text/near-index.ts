import { typoDistance } from "./distance.ts";

export interface Neighbour {
  text: string;
  edits: number;
}

const MAX_RADIUS = 2;
/** Edit distance takes quadratic time, and a longer text is prose and not a label. */
export const LONGEST_COMPARED = 1000;
/** Up to this many entries, comparing with each is quicker than an index. */
const SCANNED_ENTRIES = 48;
/** A piece shared by more entries says little, and following it would take quadratic time. */
const MAX_BLOCK = 48;

/** The edits that can pass for a typo: none in a short code, two in a long name. */
function typoRadius(length: number): number {
  return length < 4 ? 0 : length < 9 ? 1 : MAX_RADIUS;
}

/**
 * Finds the entries within a few edits of a text, in time that does not grow with their number.
 * An entry is filed under radius + 1 pieces, of which that many edits must leave one whole
 * (Li et al., Pass-Join). A character is left out between pieces, so that a swap spoils only one.
 */
export class NearIndex {
  readonly #entries: readonly string[];
  readonly #radiusOf: (length: number) => number;
  /** By entry length, then by piece number. */
  readonly #blocks = new Map<number, Map<string, string[]>[]>();

  /** `radiusOf` gives the edits allowed for an entry of a given length, 2 at most. */
  constructor(entries: readonly string[], radiusOf = typoRadius) {
    this.#entries = entries.filter((entry) => entry.length <= LONGEST_COMPARED);
    this.#radiusOf = radiusOf;
    if (this.#entries.length > SCANNED_ENTRIES)
      for (const entry of this.#entries) this.#file(entry);
  }

  /** The other entries in reach, nearest first. */
  near(text: string): Neighbour[] {
    const found: Neighbour[] = [];
    for (const entry of this.#blocks.size > 0 ? this.#candidates(text) : this.#entries) {
      const radius = this.#radiusOf(entry.length);
      if (entry === text || Math.abs(entry.length - text.length) > radius) continue;
      const edits = typoDistance(text, entry);
      if (edits <= radius) found.push({ text: entry, edits });
    }
    return found.sort((a, b) => a.edits - b.edits);
  }

  #file(entry: string): void {
    let pieces = this.#blocks.get(entry.length);
    if (!pieces) {
      pieces = Array.from({ length: this.#radiusOf(entry.length) + 1 }, () => new Map());
      this.#blocks.set(entry.length, pieces);
    }
    for (const [piece, blocks] of pieces.entries()) {
      const key = entry.slice(...pieceBounds(entry.length, piece, pieces.length));
      const block = blocks.get(key);
      if (block) block.push(entry);
      else blocks.set(key, [entry]);
    }
  }

  #candidates(text: string): Set<string> {
    const candidates = new Set<string>();
    for (let growth = -MAX_RADIUS; growth <= MAX_RADIUS; growth++) {
      const length = text.length - growth;
      const pieces = this.#blocks.get(length) ?? [];
      const radius = pieces.length - 1;
      for (let piece = 0; piece <= radius; piece++) {
        const [start, end] = pieceBounds(length, piece, pieces.length);
        // Some whole piece has at most `piece` edits before it and `radius - piece` after it.
        const lastShift = Math.min(piece, growth + radius - piece);
        for (let shift = Math.max(-piece, growth - radius + piece); shift <= lastShift; shift++) {
          const block = pieces[piece].get(text.slice(start + shift, end + shift));
          if (block && block.length <= MAX_BLOCK) for (const entry of block) candidates.add(entry);
        }
      }
    }
    return candidates;
  }
}

function pieceBounds(length: number, piece: number, pieces: number): [number, number] {
  const stride = (length + 1) / pieces;
  return [Math.floor(piece * stride), Math.floor((piece + 1) * stride) - 1];
}
