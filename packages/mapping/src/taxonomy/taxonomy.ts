import { memoized } from "@evalkit/core";
import type { Kind } from "../entity.ts";

/** The facts of one version of Brick. */
export interface TaxonomyFacts {
  version: string;
  /** Every class, with its direct parents. */
  parents: Record<string, string[]>;
  aliases: Record<string, string>;
  replacements: Record<string, string>;
  /** Deprecated classes that name no replacement. */
  retired: string[];
}

const PREFIX = /^(?:brick:|<?https?:\/\/brickschema\.org\/schema\/(?:[\d.]+\/)?Brick#)(.*?)>?$/;
const ROOTS: Record<Kind, string> = { point: "Point", equipment: "Equipment" };

/** A class name without `brick:` or Brick's IRI. */
export function bareName(name: string): string {
  return name.trim().replace(PREFIX, "$1");
}

/** Brick's classes, where all the names of one thing lead to its current name. */
export class Taxonomy {
  readonly facts: TaxonomyFacts;
  readonly #current = new Map<string, string>();
  readonly #parents = new Map<string, string[]>();

  constructor(facts: TaxonomyFacts) {
    this.facts = facts;
    const successors = new Map(Object.entries({ ...facts.aliases, ...facts.replacements }));
    for (const name of Object.keys(facts.parents)) {
      // A set is also visited in what is added to it, and ends a cycle of links.
      const chain = new Set([name]);
      for (const link of chain) chain.add(successors.get(link) ?? link);
      this.#current.set(name, [...chain][chain.size - 1]);
    }
    for (const [name, parents] of Object.entries(facts.parents)) {
      // A replaced class's links are not kept up: some put a setpoint under a sensor.
      if (Object.hasOwn(facts.replacements, name)) continue;
      const current = this.#current.get(name) as string;
      const resolved = parents.flatMap((parent) => this.#current.get(parent) ?? []);
      this.#parents.set(current, [...(this.#parents.get(current) ?? []), ...resolved]);
    }
  }

  /** The current name of a class, however it is written; undefined if Brick lacks it. */
  resolve(name: string): string | undefined {
    return this.#current.get(name) ?? this.#current.get(bareName(name));
  }

  /** A class, given by its current name, and all that is above it. */
  readonly lineage = memoized((name: string): ReadonlySet<string> => {
    const lineage = new Set([name]);
    for (const member of lineage) {
      for (const parent of this.#parents.get(member) ?? []) lineage.add(parent);
    }
    return lineage;
  });

  kindOf(name: string): Kind | undefined {
    const lineage = this.lineage(name);
    if (lineage.has(ROOTS.point)) return "point";
    return lineage.has(ROOTS.equipment) ? "equipment" : undefined;
  }

  /** Every name, old or current, of the classes that an entity of this kind can have. */
  namesOf(kind: Kind): string[] {
    const retired = new Set(this.facts.retired);
    return [...this.#current]
      .filter(([, current]) => this.kindOf(current) === kind && !retired.has(current))
      .map(([name]) => name);
  }
}
