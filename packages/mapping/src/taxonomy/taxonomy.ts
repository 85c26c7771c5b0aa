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

const BRICK_IRI = /^<?https?:\/\/brickschema\.org\/schema\/(?:[\d.]+\/)?Brick#(.*?)>?$/;
const PREFIX = /^(?:[a-z][\w.-]*)?:(?=[^/:]*$)/i;
const ROLES = ["Sensor", "Setpoint", "Command", "Status", "Alarm"];

export const ROOTS: Record<Kind, string> = { point: "Point", equipment: "Equipment" };

/** The name in an IRI of any version of Brick; undefined for another namespace. */
export function brickName(iri: string): string | undefined {
  return BRICK_IRI.exec(iri)?.[1];
}

/** A class name without Brick's IRI or a prefix, such as `brick:` or rdflib's `ns1:`. */
export function bareName(name: string): string {
  return brickName(name.trim()) ?? name.trim().replace(PREFIX, "");
}

/** `start`, and all that can be reached from it. */
export function reachable(start: string, next: (name: string) => Iterable<string>): Set<string> {
  // The loop also visits the names that it adds, each once, so a cycle of links ends.
  const found = new Set([start]);
  for (const name of found) for (const other of next(name)) found.add(other);
  return found;
}

/** Brick's classes, where all the names of one thing lead to its current name. */
export class Taxonomy {
  readonly facts: TaxonomyFacts;
  readonly #current = new Map<string, string>();
  /** The parents that each class declares, by any of its names. */
  readonly #declared = new Map<string, string[]>();
  /** The same, without those that only a replaced name declares. */
  readonly #maintained = new Map<string, string[]>();

  constructor(facts: TaxonomyFacts) {
    this.facts = facts;
    const successors = new Map(Object.entries({ ...facts.aliases, ...facts.replacements }));
    for (const name of Object.keys(facts.parents)) {
      const chain = [...reachable(name, (link) => [successors.get(link) ?? link])];
      this.#current.set(name, chain[chain.length - 1]);
    }
    for (const [name, parents] of Object.entries(facts.parents)) {
      const current = this.#current.get(name) as string;
      const resolved = parents.flatMap((parent) => this.#current.get(parent) ?? []);
      const addTo = (links: Map<string, string[]>) =>
        links.set(current, [...(links.get(current) ?? []), ...resolved]);
      addTo(this.#declared);
      if (!Object.hasOwn(facts.replacements, name)) addTo(this.#maintained);
    }
  }

  /** The current name of a class, however it is written; undefined if Brick lacks it. */
  resolve(name: string): string | undefined {
    return this.#current.get(name) ?? this.#current.get(bareName(name));
  }

  /** The same, but a name that Brick lacks stays as it is. */
  readonly currentName = (name: string): string => this.resolve(name) ?? name;

  readonly #rolesOf = memoized((name: string): string[] => {
    const above = reachable(name, (member) => this.#maintained.get(member) ?? []);
    return ROLES.filter((role) => above.has(role));
  });

  /** A replaced class's links are not kept up: some put a setpoint under a sensor. */
  #parentsOf(name: string): string[] {
    const roles = this.#rolesOf(name);
    return (this.#declared.get(name) ?? []).filter((parent) =>
      this.#rolesOf(parent).every((role) => roles.includes(role)),
    );
  }

  /** A class, given by its current name, and all that is above it. */
  readonly lineage = memoized(
    (name: string): ReadonlySet<string> => reachable(name, (member) => this.#parentsOf(member)),
  );

  /** What a reasoner infers from a class. It follows the faulty links too. */
  readonly #inferred = memoized((name: string) =>
    reachable(name, (member) => this.#declared.get(member) ?? []),
  );

  /** The current names among these that none of the others implies. */
  mostSpecific(names: readonly string[]): string[] {
    const implies = (name: string, other: string) => this.#inferred(name).has(other);
    return [...new Set(names)].filter(
      (name) => !names.some((other) => implies(other, name) && !implies(name, other)),
    );
  }

  /** `Point`, `Equipment` and what is above them, which tell nothing that a site does not. */
  isRoot(name: string): boolean {
    const current = this.currentName(name);
    return this.lineage(ROOTS.point).has(current) || current === ROOTS.equipment;
  }

  /** These classes without any root. */
  specific(names: readonly string[]): string[] {
    return names.filter((name) => !this.isRoot(name));
  }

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
