import { counted, InputError, OutageError, type Settings } from "@evalkit/core";
import { checkAnswers, type Entity, type Mapping } from "@evalkit/mapping";
import type { Model, Reply, System } from "@evalkit/runner";
import type { SystemFlags } from "../flags/systems.ts";
import { lendSystem } from "./lend.ts";

/** An outside mapper, or a model for the ladder. Either may be called many times at once. */
export type MapperSystem = { name: string; config: Settings } & (
  | { map(entities: readonly Entity[]): Promise<Mapping[]>; model?: undefined }
  | { model: Model; map?: undefined }
);

/** Naming each key keeps the truth out of a request, whatever else an entity carries. */
function requested({ id, kind, label, description, unit, object_type, equipment }: Entity): Entity {
  return { id, kind, label, description, unit, object_type, equipment };
}

function check(answer: unknown, request: object, name: string): void {
  const breach = `${name} broke the protocol`;
  if (!Array.isArray(answer)) throw new OutageError(`${breach}: its mappings are not a list`);
  try {
    checkAnswers((request as { entities: Entity[] }).entities, answer, name);
  } catch (error) {
    throw error instanceof InputError ? new OutageError(`${breach}: ${error.message}`) : error;
  }
}

function mapperOf({ name, config, role, ask }: System): MapperSystem {
  if (role === "mapper") {
    const map = (entities: readonly Entity[]) => {
      const item = `the site (${counted(entities.length, "entity", "entities")})`;
      return ask({ entities: entities.map(requested) }, item) as Promise<Mapping[]>;
    };
    return { name, config, map };
  }
  let questions = 0;
  const model: Model = async ({ system, user }) => {
    const reply = (await ask({ system, user }, `question ${++questions}`)) as Reply;
    // Half a class name may be another class's whole name.
    return reply.cut_off ? "" : reply.text;
  };
  return { name, config, model };
}

/** Lends `use` the mapper or model that the flags name, if any, and closes it whatever happens. */
export function withMapper<T>(
  flags: SystemFlags,
  use: (system: MapperSystem | undefined) => Promise<T>,
): Promise<T> {
  return lendSystem(flags, { role: "mapper", check }, (system) => use(system && mapperOf(system)));
}
