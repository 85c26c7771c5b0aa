// Baselines as 0.2.0 wrote them, for data that is now grouped or hashed in another way.
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";
import { ESTABLISHED, failing, promptfooLog, refusing, table } from "./changed-runs.ts";

function released(sha256, size, settings, groups, values) {
  const metrics = Object.entries(values).map(([name, value]) => [
    name,
    { value, lower: null, upper: null },
  ]);
  return JSON.stringify({
    ...{
      schema_version: 1,
      command: "analyze-results",
      dataset: { name: "s", sha256, size },
      settings,
    },
    resampling: {
      unit: "group",
      groups,
      rounds: 500,
      seed: 7,
      confidence: 0.95,
      interval: "corrected",
    },
    guide: { headline: Object.keys(values)[0], guarded: Object.keys(values), lower_is_better: [] },
    systems: [{ name: "s", metrics: Object.fromEntries(metrics), counts: {} }],
    ...{ comparisons: [], notes: [] },
  });
}

test("pairs of two tables are regrouped, unless their rows have changed places", async () => {
  const rows = ["1,2,1,0.9", "2,3,1,0.2", "3,4,1,0.8", "4,5,0,0.1"];
  const scores = (own) => table("ltable_id,rtable_id,label,score", own);
  const { stdout } = await evalkit(["analyze-results", "-", "--json", "-"], {
    input: scores(rows),
  });
  const { sha256 } = JSON.parse(stdout).dataset;
  const cwd = folderWith({
    "b.json": released(sha256, 4, { task: "pair", threshold: 0.5 }, 1, { f1: 0.8 }),
    "b_groups.csv": table(
      "unit,label,score",
      rows.map((row) => `0,${row.slice(4)}`),
    ),
    "b_items.csv": "item,score,label\n2 vs 3,0,1\n",
  });
  const check = (own) =>
    evalkit(["analyze-results", "-", "--metric", "f1", "--check", "b.json", ...ESTABLISHED], {
      cwd,
      input: scores(own),
    });
  expect((await check(rows)).code).toBe(0);
  expect(await check(rows.with(0, "1,2,1,0.3"))).toMatchObject(failing(/0\.800000 → 0\.500000/));
  expect(await check([rows[1], rows[0], ...rows.slice(2)])).toMatchObject(refusing("other groups"));
});

test("promptfoo's tests are held to their figures, with a word on the assertions", async () => {
  const sha256 = "4fa6c8425e2617e9acb0fe2585cf4408e083bde5ac86f7f725d2e676a9483eb8";
  const settings = { task: "items", scores: ["pass_rate", "score", "faithful"] };
  const cwd = folderWith({ "b.json": released(sha256, 2, settings, 2, { pass_rate: 1 }) });
  const check = (prompt) =>
    evalkit(["analyze-results", "-", "--metric", "pass_rate", "--check", "b.json"], {
      cwd,
      input: promptfooLog({ prompt }, Boolean),
    });
  expect(await check([1, 1])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("holds no assertions"),
  });
  expect((await check([1, 0])).code).toBe(1);
  expect(await check([1])).toMatchObject(refusing("other data"));
});

test("a mean of large scores has not moved, though its sums are taken in another order", async () => {
  const scores = (last) =>
    table("id,group,score", [
      ...["a,g,100000000.1", "b,g,200000000.2", "c,g,400000000.4"],
      ...["d,h,300000000.3", "e,h,500000000.5", `f,h,${last}`],
    ]);
  const command = ["analyze-results", "-", "--task", "items", "--group-column", "group"];
  const { stdout } = await evalkit([...command, "--json", "-"], { input: scores(900000000.9) });
  const { dataset, settings } = JSON.parse(stdout);
  // The mean is 2,400,000,002.4 / 6 = 400,000,000.4. This is two doubles above it.
  const cwd = folderWith({
    "b.json": released(dataset.sha256, 6, settings, 2, { score: 400000000.4000001 }),
    "b_groups.csv": "group,sum of score,items with score\ng,700000000.7,3\nh,1700000001.7,3\n",
    "b_items.csv": "item,score\n",
  });
  const check = (last) => evalkit([...command, "--check", "b.json"], { cwd, input: scores(last) });
  expect(await check(900000000.9)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("no guarded metric"),
  });
  expect(await check(900000000.3)).toMatchObject(failing(/\(-0\.100000\)/));
});
