import facts from "./brick.json";
import { Taxonomy } from "./taxonomy.ts";

/** The Brick that evalkit ships, compiled by scripts/compile-brick.ts. */
export function shippedBrick(): Taxonomy {
  return new Taxonomy(facts);
}
