import { startProgress } from "@evalkit/core";
import { type Candidate, TextPool } from "./text-pool.ts";

interface Match {
  left: number;
  right: number;
  score: number;
}

export interface Matching {
  /** Best first. */
  matches: Match[];
  /** How many candidates each text was compared with, if that was not all of them. */
  shortlist?: number;
}

// Character pairs to spend on edit distances: all pairs of two 40 kB files, or about a second.
const BUDGET = 40_000 ** 2;
const SHORTEST_SHORTLIST = 8;
const NOBODY = Number.POSITIVE_INFINITY;

/**
 * Pairs texts one to one by edit similarity, best first; among equals, the text that appears first.
 * Two texts that are each other's nearest would be paired by that order too, so following a chain
 * of nearest neighbours gives the same pairs without scoring and sorting all of them.
 */
export function matchTexts(
  leftTexts: readonly string[],
  rightTexts: readonly string[],
  floor: number,
): Matching {
  const pools = [new TextPool(leftTexts), new TextPool(rightTexts)];
  const [lefts, rights] = pools;
  const matches: Match[] = [];
  function pair(left: number, right: number, score: number): void {
    while (lefts.hasFree(left) && rights.hasFree(right)) {
      matches.push({ left: lefts.take(left), right: rights.take(right), score });
    }
  }

  const rightIndexes = new Map(rights.texts.map((text, index) => [text, index]));
  for (const [left, text] of lefts.texts.entries()) {
    const right = rightIndexes.get(text);
    if (right !== undefined) pair(left, right, 1);
  }

  const affordable = BUDGET / (lefts.freeLength() * rights.freeLength());
  const sizes = pools.map(({ texts }) => texts.length);
  const breadth =
    affordable >= 1
      ? Math.max(...sizes)
      : Math.max(SHORTEST_SHORTLIST, Math.floor((affordable * Math.min(...sizes)) / 4));

  const progress = startProgress("matching", lefts.texts.length);
  for (const start of lefts.texts.keys()) {
    // Left texts are at even places, and each link holds its score with the link before it.
    const chain: Candidate[] = [];
    while (lefts.hasFree(start)) {
      if (chain.length === 0) chain.push({ index: start, score: floor });
      const side = (chain.length - 1) % 2;
      const last = chain[chain.length - 1];
      const previous = { index: chain.at(-2)?.index ?? NOBODY, score: last.score };
      const query = pools[side].texts[last.index];
      // A link ends once its text, or its partner's, is used up.
      if (
        !pools[side].hasFree(last.index) ||
        (chain.length > 1 && !pools[1 - side].hasFree(previous.index))
      ) {
        chain.pop();
        continue;
      }
      const nearest = pools[1 - side].nearest(query, previous, breadth);
      if (nearest.index === NOBODY) break;
      if (nearest !== previous) chain.push(nearest);
      else if (side === 0) pair(last.index, previous.index, last.score);
      else pair(previous.index, last.index, last.score);
    }
    progress.advance();
  }
  progress.done();
  matches.sort((a, b) => b.score - a.score || a.left - b.left);
  return breadth < Math.max(...sizes) ? { matches, shortlist: breadth } : { matches };
}
