import { counted, log } from "@evalkit/core";
import type { Mapper, Mapping } from "@evalkit/mapping";
import { type Model, type OutsideSystem, type Reply, UnrecordedError } from "@evalkit/runner";
import { onItem } from "./open.ts";

/**
 * A request has `examples` only if there are some. If `mayIgnoreExamples`, a recording that was made
 * before people answered still serves, as saved answers would.
 */
export function mapperOf(
  { name, ask }: OutsideSystem<unknown>,
  index: number,
  repeat: number,
  mayIgnoreExamples: boolean,
): Mapper {
  return async (entities, examples) => {
    const item = `the site (${counted(entities.length, "entity", "entities")})`;
    const answerTo = (request: object) =>
      onItem(item, ask(request, index, repeat)) as Promise<Mapping[]>;
    if (examples.length === 0) return answerTo({ entities });
    return answerTo({ entities, examples }).catch(async (error) => {
      if (!(mayIgnoreExamples && error instanceof UnrecordedError)) throw error;
      const mappings = await answerTo({ entities });
      log.warn(`${name} was recorded without these examples, so it learns nothing from them`);
      return mappings;
    });
  };
}

export function modelOf({ ask }: OutsideSystem<unknown>, index: number, repeat: number): Model {
  let questions = 0;
  return async ({ system, user }) => {
    const item = `question ${++questions}`;
    const reply = (await onItem(item, ask({ system, user }, index, repeat))) as Reply;
    // Half a class name may be another class's whole name.
    return reply.cut_off || reply.refusal ? "" : reply.text;
  };
}
