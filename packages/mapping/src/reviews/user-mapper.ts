import { InputError } from "@evalkit/core";
import { checkAnswers, UNANSWERED, withoutRoots } from "../answers.ts";
import type { Answer, Entity, Example, Mapper } from "../entity.ts";
import { equipmentByName } from "../entity.ts";
import { openReviews } from "../output/review-queue.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import type { AnsweredSite, GivenAnswers, LearnerMaker } from "./learner.ts";

/** A copy. Naming each key keeps the truth out of a request, whatever else an entity carries. */
function requested(entity: Entity): Entity {
  const { id, kind, label, description, unit, object_type, equipment, tags, columns } = entity;
  const extra = { ...(tags && { tags }), ...(columns && { columns: { ...columns } }) };
  return { id, kind, label, description, unit, object_type, equipment, ...extra };
}

/** Ids mean nothing outside their site, so equipment goes by its label, and only own ids are kept. */
function listExamples({ entities, answers }: AnsweredSite, isOwn: boolean, taxonomy: Taxonomy) {
  const named = equipmentByName(entities);
  return [...answers].map(([index, names]): Example => {
    const { id, ...entity } = requested(entities[index]);
    return {
      ...(isOwn && !entities[index].isImplied && { id }),
      ...entity,
      equipment: named.get(entity.equipment)?.label ?? entity.equipment,
      classes: names.map(taxonomy.currentName),
    };
  });
}

/** A user's mapper. It is asked about what it leaves for review, and then maps the site again. */
export function userMapper(name: string, map: Mapper, taxonomy: Taxonomy): LearnerMaker {
  return (entities, { answered, elsewhere }) => {
    const listed = entities.filter(({ isImplied }) => !isImplied);
    let unaided: Promise<Answer[]> | undefined;

    async function ask(own: GivenAnswers): Promise<Answer[]> {
      const mappings = await map(listed.map(requested), [
        ...elsewhere.flatMap((other) => listExamples(other, false, taxonomy)),
        ...listExamples({ entities, answers: own }, true, taxonomy),
      ]);
      if (!Array.isArray(mappings)) {
        throw new InputError(`${name} did not return a list of mappings`);
      }
      // To read an example back is no mapping, not even as a candidate.
      return checkAnswers(listed, mappings, name).map((answer, index) =>
        own.has(index) ? UNANSWERED : withoutRoots(answer, taxonomy),
      );
    }
    const beforeReviews = () => (unaided ??= ask(answered));

    return {
      async queue(budget, canAsk) {
        const isWanted = (index: number) => canAsk(index) && !answered.has(index);
        return openReviews(listed, await beforeReviews(), isWanted).slice(0, budget);
      },
      async map(reviewed = new Map()) {
        const before = await beforeReviews();
        const after = reviewed.size === 0 ? before : await ask(new Map([...answered, ...reviewed]));
        const answers = after.map((answer, index) =>
          reviewed.has(index) ? before[index] : answer,
        );
        const checkpoints = [{ reviewed: 0, answers: () => before }];
        if (reviewed.size > 0)
          checkpoints.push({ reviewed: reviewed.size, answers: () => answers });
        return { answers, checkpoints };
      },
    };
  };
}
