import type { QueuedPoint } from "@evalkit/mapping";
import type { Profile } from "../tagging/tagger.ts";
import type { NeighbourFinder } from "./likeness.ts";

/** Unresolved points that share a profile, by their places in the site. */
export interface Lookalikes {
  profile: Profile;
  members: number[];
}

type Choice = Omit<QueuedPoint, "candidates">;

/**
 * Picks up to `budget` points, each time the one whose answer would settle the most points that
 * are still open (greedy set cover). It ends when none is open.
 */
export function reviewOrder(
  open: readonly Lookalikes[],
  finder: NeighbourFinder,
  budget: number,
): Choice[] {
  const neighboursOf = finder(open.map(({ profile }) => profile));
  const reach = open.map(({ profile }, self) => [
    ...new Set([self, ...neighboursOf(profile).map(({ index }) => index)]),
  ]);
  const unsettled = open.map(({ members }) => members.length);
  const gains = reach.map((others) => others.reduce((sum, other) => sum + unsettled[other], 0));
  const picks: Choice[] = [];
  while (picks.length < budget) {
    const best = gains.reduce((top, gain, index) => (gain > gains[top] ? index : top), 0);
    if (!(gains[best] > 0)) break;
    picks.push({
      entity: open[best].members[0],
      settles: gains[best] - Math.min(1, unsettled[best]),
    });
    for (const settled of reach[best]) {
      // Closeness is mutual, so these are the ones that counted on it.
      for (const other of reach[settled]) gains[other] -= unsettled[settled];
      unsettled[settled] = 0;
    }
  }
  return picks;
}
