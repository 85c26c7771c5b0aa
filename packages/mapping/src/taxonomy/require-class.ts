import { columnKey, InputError, quoted } from "@evalkit/core";
import { bareName, type Taxonomy } from "./taxonomy.ts";

/** The current name of a class that a user wrote at `place`, which Brick must have. */
export function requireClass(taxonomy: Taxonomy, name: string, place: string): string {
  const current = taxonomy.resolve(name);
  if (current !== undefined) return current;
  const { version, parents } = taxonomy.facts;
  const meant = Object.keys(parents).find(
    (known) => columnKey(known) === columnKey(bareName(name)),
  );
  throw new InputError(
    `${place}: ${quoted(name)} is not a class of Brick ${version}`,
    meant
      ? `Brick spells it ${meant}.`
      : "Check the spelling, or pass the Brick.ttl that has it with --ontology.",
  );
}
