import {
  firstFew,
  InputError,
  quoted,
  type ResultWithTables,
  resultWithTables,
} from "@evalkit/core";
import type { Mapper, Mapping } from "@evalkit/mapping";
import type { Ground } from "../mapping/ground.ts";
import type { LadderOptions, MappingOptions, Rows } from "../mapping/options.ts";

/** A function that maps entities, its answers as records or a file, or the ladder's options. */
export type MappingSystem = Mapper | readonly Mapping[] | string | LadderOptions;

async function runOf(system: MappingSystem, ground: Ground) {
  const runs = await import("../mapping/runs.ts");
  if (typeof system === "function") return runs.mapperRun("mapper", system, ground);
  if (typeof system === "string" || Array.isArray(system))
    return runs.predictionsRun(system, ground);
  const unknown = Object.keys(system).filter((key) => !Object.hasOwn(runs.CONFIG_KEYS, key));
  if (system instanceof Promise) throw new InputError("the mapper is a promise", "Await it.");
  if (unknown.length > 0) {
    throw new InputError(
      `the ladder has no option ${firstFew(unknown.map(quoted))}`,
      "The call is scoreMapping(mapper, site, options).",
    );
  }
  const { setUpLadder } = await import("../mapping/ladder-setup.ts");
  const request = system as LadderOptions;
  return runs.ladderRun(request, await setUpLadder(request, ground), ground);
}

/** Scores a Brick mapper as `evalkit mapping` does: by default the ladder, on the mock hospital. */
export async function scoreMapping(
  system: MappingSystem = {},
  site?: Rows,
  options: MappingOptions = {},
): Promise<ResultWithTables> {
  const { groundOf } = await import("../mapping/ground.ts");
  const { scoreAgainstLadder } = await import("../mapping/runs.ts");
  const ground = await groundOf(site, options);
  return resultWithTables(await scoreAgainstLadder(await runOf(system, ground), ground, options));
}
