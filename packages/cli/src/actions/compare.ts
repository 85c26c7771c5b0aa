import { resamplingOf } from "@evalkit/stats";
import type { CompareFlags } from "../commands/compare.ts";
import { compareRuns } from "../compare/compare-runs.ts";
import { commandIn, readSavedRun } from "../compare/saved-run.ts";
import { score } from "../score.ts";

export function run(folders: [before: string, after: string], flags: CompareFlags): Promise<void> {
  return score({ command: "compare", flags, holdsItsBaseline: true }, async () => {
    const command = flags.command ?? commandIn(folders);
    const [before, after] = await Promise.all(
      folders.map((folder) => readSavedRun(folder, command, flags)),
    );
    return compareRuns(before, after, resamplingOf(flags), flags.name);
  });
}
