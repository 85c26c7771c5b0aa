import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { evalkit } from "@evalkit/scripts/testing";
import { startServe } from "@evalkit/scripts/testing/server";
import { beforeAll } from "vitest";
import { openTab } from "./serving.ts";

export const SLOW = { timeout: 20_000 };

/** 1,000 pairs, of which the even ones are positive. All are right but the first `missed` positives. */
function scores(missed) {
  const rows = Array.from({ length: 1000 }, (_, n) => {
    const isPositive = n % 2 === 0;
    return `=a${n},<b>${n},${Number(isPositive)},${isPositive && n >= 2 * missed ? 0.9 : 0.1}\n`;
  });
  return `left_id,right_id,label,similarity_score\n${rows.join("")}`;
}

async function saveRuns(home) {
  const at = (path) => join(home, path);
  const run = (words) => evalkit(words.split(" "), { cwd: home });
  writeFileSync(at("old.csv"), scores(250));
  writeFileSync(at("new.csv"), scores(125));
  await run("analyze-results old.csv --output-dir runs/old --require f1>=0.8");
  writeFileSync(at("perfect.csv"), scores(0));
  await run("analyze-results perfect.csv --output-dir runs/perfect");
  await run("analyze-results new.csv --output-dir runs/week/new");
  const config = (file) =>
    `evaluations:\n  example: { command: pii }\n  lost: { command: analyze-results, scores: lost.csv }\n  pairs: { command: analyze-results, scores: ${file} }`;
  writeFileSync(at("evalkit.config.yaml"), config("new.csv"));
  await run("run --update-baselines");
  writeFileSync(at("evalkit.config.yaml"), config("old.csv"));
  await run("run --check --output-dir runs/nightly");

  for (const copy of ["private", "runs/linked-file", "runs/stale"]) {
    cpSync(at("runs/week/new"), at(copy), { recursive: true });
  }
  writeFileSync(at("runs/stale/result_analysis.failed"), "the run did not finish\n");
  symlinkSync(at("private"), at("runs/linked-folder"));
  rmSync(at("runs/linked-file/result_analysis_records.csv"));
  symlinkSync(
    at("private/result_analysis_records.csv"),
    at("runs/linked-file/result_analysis_records.csv"),
  );
}

/** A server on a folder of runs, for the test file. Its fields are set once the tests start. */
export function savedRunsServer() {
  const server = { url: "", home: "" };
  beforeAll(async () => {
    server.home = mkdtempSync(join(tmpdir(), "evalkit-saved-"));
    await saveRuns(server.home);
    const { url, stop } = await startServe(server.home, "runs");
    server.url = url;
    return () => {
      stop();
      rmSync(server.home, { recursive: true });
    };
  });
  return server;
}

/** Opens a run by its name. `table` is the first saved table that is open. */
export async function openRun(server, name) {
  const tab = await openTab(server, "Saved Runs");
  await tab.panel.getByRole("link", { name, exact: true }).click();
  await tab.outcome();
  const table = tab.panel.locator("[data-source][open]").first();
  const shows = (extent) => table.getByText(extent, { exact: true }).waitFor();
  const cells = (column) => table.locator(`td:nth-child(${column})`).allTextContents();
  return { ...tab, table, shows, cells };
}
