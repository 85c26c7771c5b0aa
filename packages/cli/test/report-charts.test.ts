import { folderWith } from "@evalkit/scripts/testing";
import { hasChromium } from "@evalkit/scripts/testing/browser";
import { describe, expect, test } from "vitest";
import { reportOn, written } from "./reports.ts";

const PHONE = { viewport: { width: 360, height: 740 } };

/** Of three queries, each with one relevant document of two, `found` have it first. */
const run = (...found) =>
  `query_id,document_id,relevance,similarity_score\n${["q1", "q2", "q3"]
    .map((query) => `${query},hit,1,${found.includes(query) ? 0.9 : 0.1}\n${query},miss,0,0.5\n`)
    .join("")}`;
const twoRuns = () => folderWith({ "old.csv": run("q1", "q2"), "new.csv": run("q2") });

/** The pairs of these elements' texts whose boxes overlap. */
const collisions = (labels) =>
  labels.evaluateAll((all) =>
    all.flatMap((one, index) =>
      all.slice(0, index).flatMap((other) => {
        const [a, b] = [one, other].map((label) => label.getBoundingClientRect());
        const meets = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return meets ? [[one.textContent, other.textContent]] : [];
      }),
    ),
  );

describe.skipIf(!hasChromium)("in a browser", () => {
  test("the threshold's dot is at its coverage and risk, though the curve is thinned", async () => {
    // 200 right answers lie above 0.8. Of the 1,000 at exactly 0.8, 500 are wrong.
    const varied = Array.from({ length: 1000 }, (_, at) => `${(at + 0.5) / 1000},1\n`);
    const cwd = folderWith({
      "a.csv": `confidence,correct\n${varied.join("")}${"0.8,1\n0.8,0\n".repeat(500)}`,
    });
    const { page } = await reportOn("calibration a.csv --threshold 0.8".split(" "), { cwd });
    const place = await page.$eval("[data-kind=risk_coverage] .plot > svg", (svg) => {
      const { cx, cy } = svg.querySelector("circle");
      return [svg.scale("x").invert(cx.baseVal.value), svg.scale("y").invert(cy.baseVal.value)];
    });
    expect(place).toEqual([expect.closeTo(1200 / 2000), expect.closeTo(500 / 1200)]);
  });

  test("retrieval says how many queries got worse, and a tooltip names each", async () => {
    const args = "analyze-results new.csv --reference old.csv".split(" ");
    const { page } = await reportOn(args, { cwd: twoRuns() });
    expect(await page.textContent(".finding")).toContain("1 of 3 queries got worse and 0 better");
    const chart = page.locator("[data-kind=query_differences] .plot > svg");
    const position = await chart.evaluate((svg) => ({
      x: svg.scale("x").apply(1 / 3),
      y: svg.scale("y").apply(-0.5),
    }));
    await chart.hover({ position });
    await expect.poll(() => chart.locator("[aria-label=tip]").textContent()).toContain("q1");
  });

  test("the shade under a curve reaches no further than its line", async () => {
    const args =
      "analyze-results fixtures/retrieval.csv --reference fixtures/retrieval-reference.csv";
    const { page } = await reportOn(args.split(" "));
    const [area, line] = await Promise.all(
      ["area", "line"].map((mark) =>
        page.$eval(
          `[data-kind=query_differences] [aria-label=${mark}] path`,
          (path) => path.getBBox().height,
        ),
      ),
    );
    expect(area).toBeCloseTo(line);
  });

  test("operations are listed by their mistakes", async () => {
    const { page } = await reportOn("run-gold --n 20".split(" "));
    const table = page.locator("details", { hasText: "By operation" });
    expect(await table.locator("th").allTextContents()).toContain("mistakes");
    expect(await table.locator("td").first().textContent()).toBe("canonicalize_categories");
  });

  test("the heat map shades the worst most, has a table, and fits a phone", async () => {
    const { page } = await reportOn(
      "run-suite --suite fixtures/repair/suite.csv".split(" "),
      PHONE,
    );
    const map = page.locator("[data-kind=domain_by_error_type]");
    const scores = (await map.locator("[aria-label=text] text").allTextContents()).map(Number);
    const shades = await map
      .locator("rect")
      .evaluateAll((cells) => cells.map((cell) => Number(cell.getAttribute("fill-opacity"))));
    expect(Math.min(...scores)).toBeLessThan(Math.max(...scores));
    expect(scores[shades.indexOf(Math.max(...shades))]).toBe(Math.min(...scores));
    expect(await collisions(map.locator("text"))).toEqual([]);

    const table = page.locator("details", { hasText: "By domain" });
    const byDomain = (await table.locator("td:nth-child(2)").allTextContents()).map(parseFloat);
    expect(byDomain.length).toBeGreaterThan(1);
    expect(byDomain).toEqual(byDomain.toSorted((a, b) => a - b));
  });

  test("on a phone, a leaderboard's methods are named in a legend, where none collide", async () => {
    const { page } = await reportOn(["leaderboard", "fixtures/leaderboard/result.json"], PHONE);
    const chart = page.locator("[data-kind=pareto]").first();
    expect(await chart.locator(".legend li").count()).toBe(await chart.locator("circle").count());
    expect(await collisions(chart.locator(".legend li"))).toEqual([]);
  });
});

test("two runs without a reference are told of --reference in the finding", async () => {
  const { stdout } = await written(["analyze-results", "old.csv", "new.csv"], twoRuns());
  expect(stdout.split("\n\n")[1]).toContain("--reference, which also counts the queries");
});
