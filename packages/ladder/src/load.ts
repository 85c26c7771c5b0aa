import { type Input, readInput, type SourceOptions } from "@evalkit/core";
import type { Taxonomy } from "@evalkit/mapping/for-mappers";
import { Ladder } from "./ladder.ts";

type LadderFiles = SourceOptions & { rules?: Input | undefined; convention?: Input | undefined };

/** Reads the files that are the same for every site. A reader and its schema load only if needed. */
export async function loadLadder(files: LadderFiles, taxonomy: Taxonomy) {
  const [rules, convention] = await Promise.all(
    (["rules", "convention"] as const).map((name) =>
      files[name] === undefined ? undefined : readInput(files[name], name, files),
    ),
  );
  const knowledge = rules && (await import("./knowledge/read.ts")).readKnowledge(rules, taxonomy);
  return {
    ladder: new Ladder(taxonomy, knowledge),
    convention:
      convention && (await import("./convention/read.ts")).readConvention(convention, taxonomy),
  };
}
