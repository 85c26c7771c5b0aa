import { counted, firstFew, quoted } from "@evalkit/core";
import type { RankingRules, Run } from "./run.ts";

const SHOWN_DECIMALS = 4;

/** What a reader of this run's figures should know. */
export function runNotes(
  { name, queries, unjudgedQueries }: Run,
  { ties }: RankingRules,
): string[] {
  const notes: string[] = [];
  if (unjudgedQueries.length > 0) {
    notes.push(
      `${name}: skipped ${counted(unjudgedQueries.length, "query", "queries")} without judgments (${firstFew(unjudgedQueries.map(quoted))}).`,
    );
  }
  const unanswered = queries.filter(({ retrieved }) => retrieved === 0).length;
  if (unanswered > 0) {
    notes.push(
      `${name}: scored 0 for ${counted(unanswered, "judged query", "judged queries")} without results.`,
    );
  }
  const [worst, best] = [0, 1].map((end) =>
    (queries.reduce((sum, { tieRange }) => sum + tieRange[end], 0) / queries.length).toFixed(
      SHOWN_DECIMALS,
    ),
  );
  if (worst !== best) {
    notes.push(
      `${name}: equal scores rank by document id, ${ties} (--ties). Other orders give a MAP from ${worst} to ${best}.`,
    );
  }
  return notes;
}
