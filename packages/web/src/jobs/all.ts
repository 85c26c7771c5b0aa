import { InputError, LimitError } from "@evalkit/core";
import { TOO_MANY_BYTES, USE_THE_COMMAND } from "../protocol.ts";
import { tablePage } from "../saved/table-page.ts";
import type { Job } from "../tab.ts";
import { analyzeTab } from "../tabs/analyze.ts";
import { explainTab } from "../tabs/explain.ts";
import { leaderboardTab } from "../tabs/leaderboard.ts";
import { compareRuns, openRun } from "../tabs/saved-runs.ts";

export const UPLOAD_TABS = [analyzeTab, explainTab, leaderboardTab];

/** Restates the readers' byte limit as the page's. */
function refuseOversized(error: unknown): never {
  if (!(error instanceof LimitError)) throw error;
  throw new InputError(`${TOO_MANY_BYTES}, once unzipped`, USE_THE_COMMAND);
}

/** Every job by its path. Without a folder, none reads the disk. */
export function jobsFor(folder: string | undefined): Record<string, Job> {
  const jobs: Record<string, Job> = {};
  for (const { command, run, choices } of UPLOAD_TABS) {
    jobs[command] = (upload) => run(upload).catch(refuseOversized);
    if (choices) jobs[`${command}/choices`] = choices;
  }
  if (folder === undefined) return jobs;
  return {
    ...jobs,
    compare: (upload) => compareRuns(folder, upload),
    "saved-run": (upload) => openRun(folder, upload),
    "saved-table": (upload) => tablePage(folder, upload),
  };
}
