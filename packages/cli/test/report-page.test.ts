import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { folderWith, ROOT } from "@evalkit/scripts/testing";
import { hasChromium, sidewaysOverflow } from "@evalkit/scripts/testing/browser";
import { describe, expect, test } from "vitest";
import { reportOn, written } from "./reports.ts";

const PAIRS = "analyze-results fixtures/scores.csv --reference fixtures/reference.csv";
const REAL = "run-real --dirty fixtures/repair/dirty.csv --clean fixtures/repair/clean.csv";

const drawnCharts = (page) =>
  page.$$eval("figure:has(.plot > svg :is(path, rect))", (all) =>
    all.map((one) => one.dataset.kind),
  );

describe.skipIf(!hasChromium)("in a browser", () => {
  test.each([
    [PAIRS, ["roc", "precision_recall", "score_histogram", "score_histogram"]],
    [
      "analyze-results fixtures/retrieval.csv --reference fixtures/retrieval-reference.csv",
      ["query_differences"],
    ],
    ["run-gold --n 20", []],
    [`${REAL} --repaired fixtures/repair/repaired.csv`, []],
    ["run-suite --suite fixtures/repair/suite.csv", ["domain_by_error_type"]],
    [
      "mapping --steps memory --review-budget 10",
      ["ladder_steps", "ladder_steps", "review_budget"],
    ],
    ["calibration", ["risk_coverage", "reliability"]],
    ["pii", []],
  ])(
    "the page has the terminal's finding and its charts, and fits a phone: %s",
    async (command, charts) => {
      const phone = { viewport: { width: 360, height: 740 }, colorScheme: "dark" };
      const { page, stdout, folder } = await reportOn(command.split(" "), phone);
      expect(await page.textContent("h1")).toBe(stdout.split("\n")[2]);
      expect(await page.locator(".bar circle").count()).toBeGreaterThan(0);
      expect(await drawnCharts(page)).toEqual(charts);
      expect(await sidewaysOverflow(page)).toBe(0);
      for (const link of await page.locator("a").all()) {
        expect(statSync(join(folder, await link.getAttribute("href"))).size).toBeGreaterThan(0);
      }
    },
  );

  test("wrong answers are charted as confusions", async () => {
    const cwd = folderWith({
      "site.csv": "id,label,truth\na,SAT,Supply_Air_Temperature_Sensor\nb,CO2,CO2_Sensor\n",
      "mine.csv": "id,class\na,Humidity_Sensor\nb,CO2_Sensor\n",
    });
    const { page } = await reportOn("mapping --site site.csv --predictions mine.csv".split(" "), {
      cwd,
    });
    expect(await page.textContent("[data-kind=confusions] .plot")).toContain(
      "Supply_Air_Temperature_Sensor → Humidity_Sensor",
    );
  });

  test("compare gives a page with the paired differences", async () => {
    const before = await written(REAL.split(" "));
    const after = await written(`${REAL} --repaired fixtures/repair/clean.csv`.split(" "));
    const { page } = await reportOn(["compare", before.folder, after.folder]);
    expect(await page.locator(".differences .verdict").allTextContents()).toContain("better");
  });

  test("explain-pair shows both sources whole, and a click picks out a match's two ends", async () => {
    const filler = Array.from({ length: 80 }, (_, line) => `${"#".repeat(30)}${line}\n`).join("");
    const files = { "a.py": "x = 1\n\tprint('<b>')\n", "b.py": `${filler}y = 1\n${filler}` };
    const { page } = await reportOn(["explain-pair", "a.py", "b.py"], { cwd: folderWith(files) });
    expect(await page.locator(".source code").allTextContents()).toEqual(Object.values(files));
    expect(await page.textContent(".finding")).toContain("evalkit's own");

    await page.locator("mark.medium", { hasText: "x = 1" }).click();
    const ends = page.locator("mark.chosen");
    expect(await ends.allTextContents()).toEqual(["x = 1", "y = 1"]);
    expect((await ends.last().boundingBox()).y).toBeCloseTo(
      (await ends.first().boundingBox()).y,
      -1,
    );
  });

  test("leaderboard charts speed against quality, warns about times and draws intervals", async () => {
    const args =
      "leaderboard fixtures/leaderboard/result.json --scores fixtures/leaderboard/scores";
    const { page } = await reportOn(args.split(" "), { viewport: { width: 360, height: 740 } });
    expect(await drawnCharts(page)).toContain("pareto");
    expect(await page.locator('[aria-label="x-axis tick label"] text').allTextContents()).toContain(
      "20",
    );
    expect(await page.textContent("main")).toContain("vary between machines");
    expect(await page.locator(".bar .range").count()).toBeGreaterThan(0);
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  test("a table previews 200 rows, and can be filtered, sorted by number and restored", async () => {
    const { page } = await reportOn(PAIRS.split(" "));
    const table = page.locator("details", { hasText: "result_analysis_errors.csv" });
    const indexes = async () =>
      (await table.locator("tbody tr:visible td:nth-child(4)").allTextContents()).map(Number);
    const worstFirst = await indexes();
    expect(worstFirst).toHaveLength(200);

    const heading = table.getByRole("button", { name: "score_row_index" });
    await heading.click();
    expect(await indexes()).toEqual(worstFirst.toSorted((a, b) => a - b));
    await heading.click();
    expect(await indexes()).toEqual(worstFirst.toSorted((a, b) => b - a));
    await heading.click();
    expect(await indexes()).toEqual(worstFirst);

    await table.getByRole("searchbox").fill("FALSE_negative synthetic");
    const missed = table.locator("tbody tr", { hasText: "false_negative" });
    expect(await missed.count()).toBeGreaterThan(0);
    expect(await indexes()).toHaveLength(await missed.count());
  });

  test("without script, the finding, the drawn intervals and the tables are all there", async () => {
    const { page } = await reportOn(PAIRS.split(" "), { javaScriptEnabled: false });
    expect(await page.textContent("h1")).toContain("on f1");
    // Six metrics for each of two systems, and six differences.
    expect(await page.locator(".bar circle").count()).toBe(18);
    expect(await page.locator(".data tbody tr").count()).toBeGreaterThan(200);
  });

  test("a chart is redrawn to fit a narrower window, and shows values under the pointer", async () => {
    const { page } = await reportOn(PAIRS.split(" "));
    const chart = page.locator("[data-kind=roc] .plot > svg");
    await page.setViewportSize({ width: 400, height: 800 });
    await expect.poll(async () => (await chart.boundingBox())?.width).toBeLessThan(400);
    await chart.hover({ position: { x: 46, y: 255 } });
    await expect
      .poll(() => chart.locator("[aria-label=tip]").textContent())
      .toContain("positive rate");
  });
});

test("the same run writes the same page, which names no path", async () => {
  const [first, second] = [await written(PAIRS.split(" ")), await written(PAIRS.split(" "))];
  const text = readFileSync(first.file, "utf8");
  expect(text === readFileSync(second.file, "utf8")).toBe(true);
  expect(text.includes(ROOT)).toBe(false);
});

test("the page on a million rows in 1,000 slices is under 2 MB", async () => {
  const rows = Array.from({ length: 1_000_000 }, (_, row) => {
    const group = row % 1000;
    return `a${group},b${group}-${row % 97},s${group},${Number(row % 7 === 0)},0.${(row * 7919) % 1_000_003}\n`;
  });
  const cwd = folderWith({
    "s.csv": `left_id,right_id,assignment,label,similarity_score\n${rows.join("")}`,
  });
  const { file, stdout } = await written(["analyze-results", "s.csv", "--rounds", "2"], cwd);
  expect(stdout).toContain("n = 1,000,000");
  expect(statSync(file).size).toBeLessThan(2_000_000);
});
