import { Interner, memoized } from "@evalkit/core";
import { type Answer, type Entity, equipmentByName, namePattern } from "../entity.ts";
import type { Site } from "../site/site.ts";
import { requireClass } from "../taxonomy/require-class.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import { type Verdict, verdictOf } from "../verdict.ts";

/** How one entity fared. */
export interface Outcome {
  entity: Entity;
  group: number;
  /** The current names of the true classes. */
  truth: readonly string[];
  answer: Answer;
  /** The current name of the accepted class, or the name as given if Brick lacks it. */
  accepted: string | null;
  verdict: Verdict;
  /** In a review, where the truth stands among the candidates, from 1; 0 if it is not there. */
  rank: number;
}

/** Judges answers to one site. Entities are grouped by equipment, or else by name pattern. */
export class Judge {
  readonly groups = new Interner();
  readonly #taxonomy: Taxonomy;
  readonly #cases: Pick<Outcome, "entity" | "group" | "truth">[];

  constructor({ name, entities, truths }: Site, taxonomy: Taxonomy) {
    const equipment = equipmentByName(entities);
    const groupName = (entity: Entity): string => {
      if (entity.kind === "equipment") return `equipment ${entity.id}`;
      if (entity.equipment === "") return `pattern ${namePattern(entity.label)}`;
      return `equipment ${equipment.get(entity.equipment)?.id ?? entity.equipment}`;
    };
    const resolved = memoized((truth: readonly string[]) =>
      truth.map((trueClass) => requireClass(taxonomy, trueClass, name)),
    );
    this.#taxonomy = taxonomy;
    this.#cases = entities.map((entity, index) => ({
      entity,
      group: this.groups.code(groupName(entity)),
      truth: resolved(truths[index]),
    }));
  }

  /** What the groups are, in words. */
  get unit(): string {
    const has = (prefix: string) => this.groups.values.some((name) => name.startsWith(prefix));
    if (!has("pattern")) return "equipment";
    return has("equipment") ? "equipment or name pattern" : "name pattern";
  }

  outcomes(answers: readonly Answer[]): Outcome[] {
    const current = (name: string) => this.#taxonomy.resolve(name) ?? name;
    return this.#cases.map(({ entity, group, truth }, index) => {
      const answer = answers[index];
      const accepted = answer.class === null ? null : current(answer.class);
      const verdict = verdictOf(this.#taxonomy, accepted, truth);
      const candidates = verdict === "review" ? answer.candidates : [];
      const rank = candidates.findIndex((name) => truth.includes(current(name))) + 1;
      return { entity, group, truth, answer, accepted, verdict, rank };
    });
  }
}
