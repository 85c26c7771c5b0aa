import { analyzeTables } from "../analyze-tables.ts";
import type { AnalyzeResultsFlags } from "../commands/analyze-results.ts";
import { score } from "../score.ts";

export function run(paths: string[], flags: AnalyzeResultsFlags): Promise<void> {
  return score({ command: "analyze-results", flags }, () => analyzeTables(paths, flags));
}
