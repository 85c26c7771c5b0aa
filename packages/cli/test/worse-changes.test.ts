import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith, hasShared, ROOT, shared } from "@evalkit/scripts/testing";
import { describe, expect, test } from "vitest";
import {
  ESTABLISHED,
  failing,
  promptfooLog,
  qrelsFor,
  refusing,
  runWith,
  table,
  upTo,
  withBaseline,
} from "./changed-runs.ts";

const fixture = (name) => readFileSync(join(ROOT, "fixtures", name), "utf8");
const planning = (columns) =>
  `export default () => ({ table_operations: [], columns: ${JSON.stringify(columns)} });`;
const REPAIR = ["run-real", "--dirty", "dirty.csv", "--clean", "clean.csv"];
const scoresOf = (scores) =>
  table(
    "id,score",
    scores.map((score, at) => `t${at},${score}`),
  );

describe("--fail-on established takes only a small fall for noise", () => {
  test("a leak of every card fails, on one table", async () => {
    const args = ["pii", "--table", "t.csv", "--labels", "l.csv", "--planner", "p.mjs"];
    const { check } = await withBaseline(args, {
      "t.csv": "card,size\n4111 1111 1111 1111,3\n",
      "l.csv": "column,type\ncard,credit_card\nsize,none\n",
      "p.mjs": planning([
        { name: "card", operations: [{ op: "mask_pii", pii_type: "credit_card" }] },
      ]),
    });
    expect(await check({ "p.mjs": planning([]) }, ...ESTABLISHED)).toMatchObject(
      failing(/leak_rate +FAILED +0 → 1 \(\+1\).*more than a tenth of its range/),
    );
  });

  test.each([2, 7])("a mapper that answers nothing fails, on %d buildings", async (count) => {
    const sites = upTo(count).map((at) => [
      `sites/b${at}.csv`,
      `label,truth\nfan ${at},Fan_Status\n`,
    ]);
    const { check } = await withBaseline(["mapping", "--site", "sites", "--mapper", "m.mjs"], {
      ...Object.fromEntries(sites),
      "m.mjs":
        'export default ({ entities }) => entities.map(({ id }) => ({ id, class: "Fan_Status" }));',
    });
    expect(await check({ "m.mjs": "export default () => [];" }, ...ESTABLISHED)).toMatchObject(
      failing(/points.accuracy +FAILED +1 → 0 \(-1\)/),
    );
  });

  test.skipIf(!hasShared)("a cleaner replaced by cp fails, on the five Raha pairs", async () => {
    const rows = ["hospital", "beers", "flights", "rayyan", "movies_1"].map((name) =>
      [name, shared(`data/raha/${name}/dirty.csv`), shared(`data/raha/${name}/clean.csv`)].join(),
    );
    const cwd = folderWith({ "suite.csv": table("name,dirty,clean", rows) });
    const run = (...flags) =>
      evalkit(["run-suite", "--suite", "suite.csv", "--rounds", "100", ...flags], { cwd });
    await run("--planner", "heuristic", "--output-dir", "base", "--no-tables");
    expect(
      await run("--cleaner-cmd", "cp {input} {output}", "--check", "base", ...ESTABLISHED),
    ).toMatchObject(failing(/f1\[dataset=hospital\] +FAILED.*established within this dataset/));
  });

  test("a cleaner that drops 59 of 60 rows in two of three repeats fails", async () => {
    const cleaner = (drops) => `import fs from "node:fs";
      fs.appendFileSync("calls", ".");
      const lines = fs.readFileSync("clean.csv", "utf8").split("\\n");
      const isCut = ${drops} && fs.statSync("calls").size % 3 > 0;
      fs.writeFileSync(process.argv[3], lines.slice(0, isCut ? 2 : undefined).join("\\n"));`;
    const command = `"${process.execPath}" c.mjs {input} {output}`;
    const rows = (typo) => upTo(60).map((at) => `${at},town ${at}${at % 5 ? "" : typo}`);
    const { check } = await withBaseline(
      [...REPAIR, "--key", "id", "--cleaner-cmd", command, "--repeats", "3"],
      {
        "dirty.csv": table("id,town", rows("x")),
        "clean.csv": table("id,town", rows("")),
        "c.mjs": cleaner(false),
      },
    );
    expect(await check({ "c.mjs": cleaner(true) }, ...ESTABLISHED)).toMatchObject(
      failing(/damage +FAILED/),
    );
  });

  test("a small fall fails where no change could be established, unless it is tolerated", async () => {
    const { check } = await withBaseline(["analyze-results", "s.csv"], {
      "s.csv": scoresOf([0.5, 0.5, 0.5]),
    });
    const changed = { "s.csv": scoresOf([0.48, 0.48, 0.48]) };
    expect(await check(changed, ...ESTABLISHED)).toMatchObject(
      failing(/could establish no change of any size; add data, or allow it with --tolerance/),
    );
    expect((await check({}, ...ESTABLISHED, "--tolerance", "score=0.03")).code).toBe(0);
  });

  test("scores from 0 to 1 may fall by a tenth of 1, and others by a tenth of their mean", async () => {
    // 8 of 100 are lost and 4 gained: from 0.2 to 0.16, which is a fifth of the mean.
    const codes = [1, 5].map(async (top) => {
      const scores = (from, to) =>
        scoresOf(upTo(100).map((at) => top * Number(at >= from && at < to)));
      const { check } = await withBaseline(["analyze-results", "s.csv"], {
        "s.csv": scores(0, 20),
      });
      return (await check({ "s.csv": scores(8, 24) }, ...ESTABLISHED)).code;
    });
    expect(await Promise.all(codes)).toEqual([0, 1]);
  });

  test("a fall within one dataset fails, though the average hides it", async () => {
    const ranks = (rank) => runWith(upTo(20).map((at) => rank + (at % 2)));
    const { check } = await withBaseline(
      ["analyze-results", "--manifest", "m.csv", "--metric", "RR"],
      {
        "m.csv": table("dataset,system,scores,qrels", ["a,mine,a.txt,q.txt", "b,mine,b.txt,q.txt"]),
        ...{ "q.txt": qrelsFor(20), "a.txt": ranks(1), "b.txt": ranks(2) },
      },
    );
    expect(await check({ "a.txt": ranks(2), "b.txt": ranks(1) }, ...ESTABLISHED)).toMatchObject(
      failing(/RR\[dataset=a\] +FAILED.*established within this dataset/),
    );
  });
});

describe("good cells whose text changed", () => {
  const rows = (typo) => upTo(12).map((at) => `${60610 + at},town ${at}${at % 4 ? "" : typo}`);
  const [dirty, clean] = ["x", ""].map((typo) => table("zip,town", rows(typo)));
  const FILES = { "dirty.csv": dirty, "clean.csv": clean, "out.csv": clean };

  test("fail run-real, where pandas wrote 60614.0, and are listed", async () => {
    const { check, cwd } = await withBaseline([...REPAIR, "--repaired", "out.csv"], FILES);
    const run = await check(
      { "out.csv": clean.replace(/\d{5}/g, "$&.0") },
      "--output-dir",
      "after",
    );
    // 12 of the 21 good cells.
    expect(run).toMatchObject(failing(/altered +FAILED +0\.000000 → 0\.571429/));
    expect(run.stdout).toMatch(/damage +passed/);
    expect(readFileSync(join(cwd, "after/run-real_records.csv"), "utf8")).toContain("60614.0");
  });

  test("fail run-suite, where a repair upper-cases every cell, and are listed", async () => {
    const { check, cwd } = await withBaseline(["run-suite", "--suite", "suite.csv"], {
      ...FILES,
      "suite.csv": "dirty,clean,repaired\ndirty.csv,clean.csv,out.csv\n",
    });
    const run = await check(
      { "out.csv": clean.replaceAll("town ", "TOWN ") },
      "--output-dir",
      "after",
    );
    expect(run).toMatchObject(failing(/altered +FAILED +0\.000000 → 0\.428571/));
    expect(readFileSync(join(cwd, "after/run-suite_cells.csv"), "utf8")).toContain("TOWN 1");
  });
});

describe("each of the user's systems is guarded", () => {
  test.each([
    ["items", "id", (at) => `t${at}`],
    ["pairs", "left_id,right_id,label", (at) => `l${at},r${at},${at % 2}`],
  ])("the first of two columns of scores, for %s", async (_, header, idsOf) => {
    const scores = (first) =>
      table(
        `${header},a,b`,
        upTo(6).map((at) => `${idsOf(at)},${first * (at % 2)},${0.9 * (at % 2)}`),
      );
    const args = ["analyze-results", "s.csv", "--score-column", "a", "--score-column", "b"];
    const { check } = await withBaseline(args, { "s.csv": scores(0.9) });
    expect(await check({ "s.csv": scores(0) })).toMatchObject(failing(/ of a +FAILED/));
  });

  test("the first of two promptfoo prompts", async () => {
    const log = (first) => promptfooLog({ first, second: [1, 1, 1] }, Boolean);
    const { check } = await withBaseline(["analyze-results", "r.jsonl"], {
      "r.jsonl": log([1, 1, 1]),
    });
    expect(await check({ "r.jsonl": log([0, 0, 0]) })).toMatchObject(
      failing(/pass_rate of .*first.* +FAILED/),
    );
  });

  test("a manifest's, in any order of its rows", async () => {
    const rows = ["d,weak,weak.txt,q.txt", "d,strong,strong.txt,q.txt"];
    const manifest = (own) => table("dataset,system,scores,qrels", own);
    const { check } = await withBaseline(
      ["analyze-results", "--manifest", "m.csv", "--metric", "RR"],
      {
        ...{ "m.csv": manifest(rows), "q.txt": qrelsFor(2) },
        ...{ "weak.txt": runWith([3, 3]), "strong.txt": runWith([1, 1]) },
      },
    );
    expect((await check({ "m.csv": manifest(rows.toReversed()) })).code).toBe(0);
    expect(await check({ "strong.txt": runWith([2, 2]) })).toMatchObject(
      failing(/RR of strong +FAILED/),
    );
  });
});

describe("a config entry", () => {
  async function renewed(entry) {
    const cwd = folderWith({
      "p.mjs": planning([]),
      "m.mjs": "export default () => [];",
      "dirty.csv": fixture("repair/dirty.csv"),
      "clean.csv": fixture("repair/clean.csv"),
      "suite.csv": "dirty,clean\ndirty.csv,clean.csv\n",
    });
    const run = (keys, ...flags) => {
      writeFileSync(join(cwd, "evalkit.config.yaml"), `evaluations: { a: { ${keys} } }`);
      return evalkit(["run", ...flags], { cwd });
    };
    expect((await run(entry, "--update-baselines")).code).toBe(0);
    return { cwd, run };
  }
  const PAIR = "command: run-real, dirty: dirty.csv, clean: clean.csv";

  test.each([
    [PAIR, "repaired: dirty.csv"],
    ["command: run-gold, n: 3", "planner: p.mjs"],
    ["command: run-suite, suite: suite.csv", "planner: p.mjs"],
    ["command: pii", "planner: p.mjs"],
    ["command: calibration, name: mine", "planner: p.mjs"],
    ["command: mapping, name: mine", "mapper: m.mjs"],
  ])("of %s that has lost %s is refused, not judged by a built-in", async (entry, system) => {
    const { run } = await renewed(`${entry}, ${system}`);
    expect(await run(entry, "--check")).toMatchObject(refusing("no system is named here"));
  });

  test("names its system in every summary, and is refused if its baseline was edited", async () => {
    const entry = `${PAIR}, repaired: clean.csv, name: tidy`;
    const { cwd, run } = await renewed(entry);
    for (const format of ["text", "markdown"])
      expect((await run(entry, "--check", "--format", format)).stdout).toMatch(/passed[ |]+tidy/);
    const path = join(cwd, "fixtures/baselines/a.json");
    writeFileSync(path, readFileSync(path, "utf8").replace('"value": 1', '"value": 0'));
    expect(await run(entry, "--check")).toMatchObject(refusing("contradicts its own records"));
  });
});

test("a run that gains in one metric and loses in another has not improved", async () => {
  const args = ["analyze-results", "s.csv", "--metric", "a", "--metric", "b"];
  const { check } = await withBaseline(args, { "s.csv": "id,a,b\nx,0.5,0.5\n" });
  const saysImproved = async (b) =>
    (await check({ "s.csv": `id,a,b\nx,0.9,${b}\n` }, "--tolerance", "b=0.2")).stdout.includes(
      "It improved",
    );
  expect([await saysImproved(0.5), await saysImproved(0.4)]).toEqual([true, false]);
});
