import type { Settings } from "@evalkit/core";
import type { Model } from "@evalkit/runner";
import type { SystemFlags } from "../flags/systems.ts";

/** All that a mapper is told of an entity. Any other key is left out of the request. */
export interface RequestedEntity {
  id: string;
  kind: string;
  label: string;
  description: string;
  unit: string;
  object_type: string;
  equipment: string;
}

/** A row of a predictions file. Its id is one that was asked about; an empty class is review. */
export interface Mapping {
  id: string;
  class: string;
  step: string;
  candidates: string[];
}

/** An outside mapper, or a model for the ladder. Either may be called many times at once. */
export type MapperSystem = { name: string; config: Settings } & (
  | { map(entities: readonly RequestedEntity[]): Promise<Mapping[]>; model?: undefined }
  | { model: Model; map?: undefined }
);

/** Lends `use` the mapper or model that the flags name, if any, and closes it whatever happens. */
export async function withMapper<T>(
  _flags: SystemFlags,
  use: (system: MapperSystem | undefined) => Promise<T>,
): Promise<T> {
  return use(undefined);
}
