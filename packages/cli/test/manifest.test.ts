import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { evalkit, folderWith, resultOf } from "../../../scripts/testing/index.ts";
import { manifestFiles, manifestOf, RANKS, runOf } from "./manifests.ts";

const RR = "mean_reciprocal_rank";
const ANALYZE = ["analyze-results", "--manifest", "paper/manifest.csv", "--metric", RR];
const AGAINST_OLD = [...ANALYZE, "--reference", "old"];

const rowOf = ({ breakdowns }, key, system) =>
  breakdowns.dataset.find((row) => row.key === key && row.system === system);

test("the top-level metrics are the mean over datasets, whatever their sizes", async () => {
  const result = await resultOf(AGAINST_OLD, { cwd: folderWith(manifestFiles()) });
  // old: (1/2 + 1/4) / 2 on news and 1/2 on web. new: (1 + 1/2) / 2, and (3 + 1/2) / 4.
  expect(result.systems.map(({ name, metrics }) => [name, metrics[RR].value])).toEqual([
    ["old", (0.375 + 0.5) / 2],
    ["same", (0.375 + 0.5) / 2],
    ["new", (0.75 + 0.875) / 2],
  ]);
  expect(result.comparisons.map(({ delta }) => delta)).toEqual([0, 0.375]);
  expect(result).toMatchObject({ dataset: { size: 36 }, resampling: { groups: 36 } });
  expect(result.datasets.map(({ name, groups }) => [name, groups])).toEqual([
    ["news", 12],
    ["web", 24],
  ]);
});

test("each dataset has the figures that a run of its own gives", async () => {
  const cwd = folderWith(manifestFiles());
  const whole = await resultOf(AGAINST_OLD, { cwd });
  const files = ["same.txt", "new.txt", "--reference", "old.txt", "--qrels", "qrels.txt"];
  const alone = await resultOf(["analyze-results", ...files, "--metric", RR], {
    cwd: join(cwd, "paper/web"),
  });
  expect(rowOf(whole, "web", "new").metrics).toEqual(alone.systems[2].metrics);
  // Its p-value is adjusted across the datasets too.
  const { p_value, detectable, groups_needed, ...unadjusted } = alone.comparisons[1];
  expect(rowOf(whole, "web", "new").comparisons).toMatchObject([unadjusted]);
});

test("--all-pairs compares every two systems, and adjusts across all of them", async () => {
  const { comparisons } = await resultOf([...ANALYZE, "--all-pairs"], {
    cwd: folderWith(manifestFiles()),
  });
  expect(comparisons.map(({ system, reference }) => `${system} ${reference}`)).toEqual([
    "same old",
    "new old",
    "new same",
  ]);
  expect(comparisons[1].p_value).toBeCloseTo(3 * comparisons[1].p_value_unadjusted, 12);
});

test("the output folder's tables say which dataset each row is from", async () => {
  const cwd = folderWith(manifestFiles());
  await evalkit(AGAINST_OLD, { cwd });
  const read = (name) => readFileSync(join(cwd, `result_analysis/result_analysis${name}`), "utf8");
  expect(read("_metrics.csv")).toMatch(
    /^dataset,system,metric,value.*\n,old,mean_reciprocal_rank,0.4375,/,
  );
  expect(read("_metrics.csv")).toContain("\nweb,new,mean_reciprocal_rank,0.875,");
  expect(read("_records.csv").match(/^new,(news|web),/gm)).toHaveLength(36);
  expect(read(".html")).toContain("new against old on mean_reciprocal_rank, by dataset");
});

test("gates judge the average, or one dataset by name", async () => {
  const cwd = folderWith(manifestFiles());
  const codeFor = async (gate) =>
    (await evalkit([...AGAINST_OLD, "--require", gate], { cwd })).code;
  expect(await codeFor(`${RR}>=0.8`)).toBe(0);
  expect(await codeFor(`${RR}[dataset=news]>=0.8`)).toBe(1);
});

test("a saved manifest run is a baseline and can be compared, in any order of datasets", async () => {
  const cwd = folderWith(manifestFiles());
  await evalkit([...ANALYZE, "--output-dir", "before"], { cwd });
  writeFileSync(
    join(cwd, "paper/manifest.csv"),
    manifestOf(["web", "news"], ["same", "old", "new"]),
  );
  const check = [
    ...ANALYZE,
    "--check",
    "before",
    "--fail-on",
    "established",
    "--output-dir",
    "after",
  ];
  expect((await evalkit(check, { cwd })).code).toBe(0);

  writeFileSync(join(cwd, "paper/news/new.txt"), runOf(RANKS.news.old));
  expect((await evalkit(check, { cwd })).code).toBe(1);
  const compared = await resultOf(["compare", "before", "after"], { cwd });
  expect(compared.comparisons[0].delta).toBe((0.375 - 0.75) / 2);
  expect(rowOf(compared, "web", "after").comparisons[0]).toMatchObject({ lower: 0, upper: 0 });
  expect(compared.items.newly_broken).toContain("news: q0");
});

test("pairs are averaged and compared too, and each dataset's slices have their differences", async () => {
  // Each group has a positive that scores `score`, and a negative that scores 0.
  const pairs = (score) =>
    ["left_id,right_id,label,similarity_score,language"]
      .concat(
        [0, 1, 2, 3].flatMap((at) => [
          `a${at},b${at},1,${score[at]},${at < 2 ? "c" : "go"}`,
          `a${at},c${at},0,0,${at < 2 ? "c" : "go"}`,
        ]),
      )
      .join("\n");
  const cwd = folderWith({
    "all.csv": pairs([1, 1, 1, 1]),
    "some.csv": pairs([1, 0, 1, 1]),
    "m.csv":
      'dataset,system,scores\n"=x, ""y""",old,some.csv\n"=x, ""y""",new,all.csv\nz,old,all.csv\nz,new,all.csv',
  });
  const analyze = [
    "analyze-results",
    "--manifest",
    "m.csv",
    "--reference",
    "old",
    "--metric",
    "recall",
  ];
  const { comparisons, breakdowns } = await resultOf(analyze, { cwd });
  expect(comparisons[0].delta).toBe(0.125);
  const deltas = breakdowns.language.flatMap(({ key, comparisons = [] }) =>
    comparisons.map(({ delta }) => [key, delta]),
  );
  expect(deltas).toEqual([
    ['=x, "y": c', 0.5],
    ['=x, "y": go', 0],
    ["z: c", 0],
    ["z: go", 0],
  ]);
  const compared = await resultOf(["compare", "result_analysis", "result_analysis"], { cwd });
  expect(compared.systems[1].metrics.recall.value).toBe(1);
});

describe("a manifest is refused", () => {
  const whole = manifestOf(["news", "web"], ["old", "new"]);
  test.each([
    [
      "with a row twice",
      `${whole}\nweb,new,web/old.txt,`,
      [],
      'line 6: "new" is listed twice for "web"',
    ],
    [
      "with two sets of judgments for a dataset",
      whole.replace("web/qrels", "news/qrels"),
      [],
      '"web" is judged by both',
    ],
    ["with a blank name", whole.replace("web,new", "web,"), [], "line 5: system is blank"],
    ["without a column", whole.replace("scores", "run"), [], 'no column "scores"'],
    [
      "with a reference that it lacks",
      whole,
      ["--reference", "web/old.txt"],
      'Its systems are "old", "new"',
    ],
    ["beside files of scores", whole, ["paper/web/old.txt"], "not both"],
  ])("%s", async (_, manifest, flags, message) => {
    const cwd = folderWith({ ...manifestFiles(), "paper/manifest.csv": manifest });
    expect(await evalkit([...ANALYZE, ...flags], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test("a reference that lacks one of three datasets has no average to compare with", async () => {
  const manifest = `${manifestOf(["news", "web"], ["old", "new"])}\nmore,new,web/new.txt,web/qrels.txt`;
  const cwd = folderWith({ ...manifestFiles(), "paper/manifest.csv": manifest });
  const { comparisons } = await resultOf(AGAINST_OLD, { cwd });
  expect(new Set(comparisons.map(({ delta }) => delta))).toEqual(new Set([null]));
});
