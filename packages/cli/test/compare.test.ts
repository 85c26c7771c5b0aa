import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith, ROOT, resultOf } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const SITE =
  "id,label,truth\np1,=zone temp,Zone_Air_Temperature_Sensor\np2,fan status,Fan_Status\np3,fan cmd,Fan_Command\np4,co2,CO2_Sensor\n";

async function savedRuns(files, before, after) {
  const cwd = folderWith(files);
  const runs = await Promise.all(
    Object.entries({ before, after }).map(([folder, args]) =>
      resultOf([...args, "--output-dir", folder], { cwd }),
    ),
  );
  return { cwd, runs };
}

function twoMappers() {
  const files = {
    "site.csv": SITE,
    "old.csv": "id,class\np1,Zone_Air_Temperature_Sensor\np2,Fan_Command\np3,Fan_Status\n",
    "new.csv": "id,class\np1,Fan_Status\np2,Fan_Status\np3,Fan_Command\n",
  };
  const scored = (answers) => ["mapping", "--site", "site.csv", "--predictions", answers];
  return savedRuns(files, scored("old.csv"), scored("new.csv"));
}

test("two mappers are compared by number and by name", async () => {
  const { cwd } = await twoMappers();
  const { comparisons, items } = await resultOf(["compare", "before", "after"], { cwd });
  // One of four points was right before, and two are after.
  expect(comparisons.find(({ metric }) => metric === "points.accuracy").delta).toBe(0.25);
  expect(items.newly_broken).toEqual(["=zone temp (p1)"]);
  expect(items.newly_fixed).toEqual([expect.stringContaining("p2"), expect.stringContaining("p3")]);
});

test("the text counts and names what moved, and --check holds the later run to the earlier", async () => {
  const { cwd } = await twoMappers();
  const gain = await evalkit(["compare", "before", "after", "--check"], { cwd });
  expect(gain.stdout).toContain("3 items moved: 1 newly broken and 2 newly fixed.");
  expect(gain.stdout).toMatch(
    /^newly broken +=zone temp \(p1\) +Zone_Air_Temperature_Sensor +Fan_Status +Zone_Air/m,
  );
  const loss = await evalkit(["compare", "after", "before", "--check"], { cwd });
  expect([gain.code, loss.code]).toEqual([0, 1]);
});

test("repaired cells are compared, though each run lists only those it changed or missed", async () => {
  const files = {
    "dirty.csv": "v\nx\nb\nc\n",
    "clean.csv": "v\na\nb\nc\n",
    "tool.csv": "v\na\nb\nx\n",
  };
  const scored = (repaired) => [
    "run-real",
    "--dirty",
    "dirty.csv",
    "--clean",
    "clean.csv",
    "--repaired",
    repaired,
  ];
  const { cwd } = await savedRuns(files, scored("dirty.csv"), scored("tool.csv"));
  const { items } = await resultOf(["compare", "before", "after"], { cwd });
  expect(items).toMatchObject({
    newly_fixed: [expect.stringContaining("1")],
    newly_broken: [expect.stringContaining("3")],
  });
});

test("a comparison of saved runs equals the one that a single run makes", async () => {
  const gold = ["run-gold", "--n", "30"];
  const { cwd, runs } = await savedRuns({}, gold, [...gold, "--planner", "knn"]);
  const { comparisons } = await resultOf(["compare", "before", "after", "--seed", "4242"], { cwd });
  expect(comparisons).toEqual(
    runs[1].comparisons.map((each) => ({ ...each, system: "after", reference: "before" })),
  );
});

test("a suite compared with itself differs by exactly nothing", async () => {
  const suite = ["run-suite", "--suite", join(ROOT, "fixtures/repair/suite.csv")];
  const { cwd } = await savedRuns({}, suite, suite);
  const { comparisons } = await resultOf(["compare", "before", "after"], { cwd });
  expect(comparisons.find(({ metric }) => metric === "north")).toMatchObject({ delta: 0 });
  expect((await evalkit(["compare", "before", "after"], { cwd })).stdout).toContain(
    "No item moved.",
  );
});

test("runs on different data are refused", async () => {
  const files = { "a.csv": SITE, "b.csv": SITE.replace("co2", "CO2 level") };
  const { cwd } = await savedRuns(
    files,
    ["mapping", "--site", "a.csv"],
    ["mapping", "--site", "b.csv"],
  );
  expect(await evalkit(["compare", "before", "after"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("other data"),
  });
});

test("a table that does not belong to its result is refused", async () => {
  const { cwd } = await twoMappers();
  writeFileSync(
    join(cwd, "after/mapping_records.csv"),
    readFileSync(join(cwd, "before/mapping_records.csv")),
  );
  expect(await evalkit(["compare", "before", "after"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("different runs"),
  });
});

test("a file of records that has lost a row is refused, not read as a fix", async () => {
  const { cwd } = await twoMappers();
  const path = join(cwd, "after/mapping_records.csv");
  writeFileSync(path, readFileSync(path, "utf8").replace(/\n.*/, ""));
  expect(await evalkit(["compare", "before", "after"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("different runs"),
  });
});

test("two analyses are compared as one analysis with a reference would compare them", async () => {
  const [older, newer] = ["reference", "scores"].map((name) => join(ROOT, `fixtures/${name}.csv`));
  const { cwd } = await savedRuns({}, ["analyze-results", older], ["analyze-results", newer]);
  const { comparisons } = await resultOf(["compare", "before", "after"], { cwd });
  const together = await resultOf(["analyze-results", newer, "--reference", older]);
  expect(comparisons).toEqual(
    together.comparisons.map((each) => ({ ...each, system: "after", reference: "before" })),
  );
});

test("two calibration files are paired by id, in any order", async () => {
  const files = {
    "old.csv": "id,confidence,correct\na,0.9,1\nb,0.8,0\nc,0.7,0\nd,0.6,1\n",
    "new.csv": "id,confidence,correct\nd,0.6,1\nc,0.7,0\nb,0.8,1\na,0.9,1\n",
  };
  const { cwd } = await savedRuns(files, ["calibration", "old.csv"], ["calibration", "new.csv"]);
  const { comparisons, items } = await resultOf(["compare", "before", "after"], { cwd });
  expect(comparisons.find(({ metric }) => metric === "accuracy").delta).toBe(0.25);
  expect(items).toMatchObject({ newly_fixed: ["b"], newly_broken: [] });
});

test("two pii runs are compared column by column", async () => {
  const files = { "t.csv": "id,ssn\n1,078-05-1120\n", "labels.csv": "column,type\nssn,ssn\n" };
  const pii = ["pii", "--table", "t.csv", "--labels", "labels.csv"];
  const { cwd } = await savedRuns(files, pii, [...pii, "--planner", "no-op"]);
  const { comparisons, items } = await resultOf(["compare", "before", "after"], { cwd });
  expect(comparisons[0]).toMatchObject({ metric: "leak_rate", delta: 1 });
  expect(items.newly_broken).toEqual(["ssn in table 1"]);
});

test("a result names 100,000 of each kind of move, and the text and the table have them all", async () => {
  const header = `${Array.from({ length: 11 }, (_, column) => `c${column}`).join()}\n`;
  const rows = Array.from({ length: 10_001 }, (_, row) => `k${row}${",a".repeat(10)}\n`);
  const files = { "all.csv": header + rows.join(""), "one.csv": header + rows[0] };
  const scored = (file) =>
    `run-real --dirty all.csv --clean all.csv --key c0 --repaired ${file} --rounds 2`.split(" ");
  const { cwd } = await savedRuns(files, scored("all.csv"), scored("one.csv"));
  const { stdout } = await evalkit(["compare", "before", "after", "--output-dir", "out"], { cwd });
  // 10,000 rows of 11 cells are gone.
  expect(stdout).toContain("110,000 items moved: 110,000 newly broken.");
  const read = (name) => readFileSync(join(cwd, "out", name), "utf8");
  const { items, items_left_out } = JSON.parse(read("compare.json"));
  expect([items.newly_broken.length, items_left_out]).toEqual([100_000, { newly_broken: 10_000 }]);
  expect(read("compare_moved.csv").match(/,newly_broken,/g)).toHaveLength(110_000);
});
