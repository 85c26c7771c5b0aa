import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { hasChromium, sidewaysOverflow } from "@evalkit/scripts/testing/browser";
import { describe, expect, test } from "vitest";
import { fileOf, fixture, openTab, sharedServer } from "./serving.ts";

const server = sharedServer();

describe.skipIf(!hasChromium)("in a browser", () => {
  test("Analyze Results compares two uploads, filters the errors and offers every output", async ({
    skip,
  }) => {
    const { page, panel, submit, field } = await openTab(server, "Analyze Results");
    // Three positives: the scores find two of them and nothing else, so F1 is 4/5.
    const rows = (...scores) =>
      `left_id,right_id,label,similarity_score\n${scores.map((score, n) => `a${n},<b>${n},${Number(n < 3)},${score}\n`).join("")}`;
    await field("scores").setInputFiles(fileOf("new.csv", rows(9, 8, 2, 1, 1, 1, 1, 1)));
    await field("reference").setInputFiles(fileOf("old.csv", rows(9, 1, 1, 1, 1, 1, 1, 1)));
    await field("threshold").fill("5");
    await submit();
    expect(await panel.locator("h1").textContent()).toContain("0.800 against 0.500");
    expect(await panel.locator(".plot > svg").count()).toBe(4);

    const errors = panel.locator("details", { hasText: "result_analysis_errors.csv" });
    await errors.getByRole("searchbox").fill("false_negative");
    expect(await errors.locator("tbody tr:visible").allTextContents()).toEqual([
      expect.stringContaining("a2 vs <b>2"),
    ]);

    skip(process.env.EVALKIT_BROWSER === "firefox", "its driver reports no downloads");
    const saved = {};
    for (const link of await panel.locator(".downloads a").all()) {
      const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
      saved[download.suggestedFilename()] = readFileSync(await download.path(), "utf8");
    }
    expect(Object.keys(saved)).toHaveLength(7);
    expect(saved["result_analysis_errors.csv"].trim().split("\n")).toHaveLength(9);
    expect(JSON.parse(saved["result_analysis.json"]).settings.threshold).toBe(5);
  });

  test("an error appears beside the form, and takes the earlier report away", async () => {
    const { panel, submit, field } = await openTab(server, "Analyze Results");
    await field("scores").setInputFiles(fixture("scores.csv"));
    await submit();
    const bad = "left_id,right_id,label,similarity_score\na,b,1,<i>high\n";
    await field("scores").setInputFiles(fileOf("bad.csv", bad));
    await submit();
    expect(await panel.locator("form [role=alert]").textContent()).toMatch(
      /bad.csv, line 2.*<i>high/,
    );
    expect(await panel.locator("h1").count()).toBe(0);
  });

  test("each row that a reference lacks gets a line of its own", async () => {
    const { panel, submit, field } = await openTab(server, "Analyze Results");
    const scores = (left) => `left_id,right_id,label,similarity_score\n${left},b,1,1\n`;
    await field("scores").setInputFiles(fileOf("new.csv", scores("a")));
    await field("reference").setInputFiles(fileOf("old.csv", scores("c")));
    await submit();
    expect(await panel.locator("form [role=alert] p").allTextContents()).toContain(
      'new.csv, line 2: ("a", "b") has no match in old.csv',
    );
  });

  test("a file over 50 MB is refused unsent, with the command for the options chosen", async () => {
    const { page, panel, submit, field, unfold } = await openTab(server, "Analyze Results");
    const folder = folderWith({ "Ann's $cores.csv": new Uint8Array(50_000_001) });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await field("scores").setInputFiles(join(folder, "Ann's $cores.csv"));
    await field("metric").fill("AP(rel=2,judged_only=true), RR");
    await unfold("More options");
    await field("lower-is-better").check();
    await field("rounds").fill("100");
    await submit();
    expect(await panel.locator(".failure code").textContent()).toBe(
      String.raw`evalkit analyze-results 'Ann'\''s $cores.csv' --metric 'AP(rel=2,judged_only=true)' --metric RR --lower-is-better --rounds 100`,
    );
    expect(requests).toEqual([]);
  });

  test("Explain matches an upload with pasted text, on a phone", async () => {
    const { page, panel, submit, field } = await openTab(server, "Explain", {
      viewport: { width: 360, height: 740 },
    });
    await field("left").setInputFiles(fileOf("a.py", "x = 1\n"));
    await field("right-text").fill("y = 1");
    await submit();
    expect(await panel.locator(".source mark.medium").allTextContents()).toEqual([
      "x = 1",
      "y = 1",
    ]);
    expect(await panel.locator("tbody td").first().textContent()).toBe("0.8");
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  test("Leaderboard shows a companion's intervals, and refuses it if the result differs by a byte", async () => {
    const result = fixture("leaderboard/result.json");
    const companion = join(folderWith(), "companion.json");
    await evalkit([
      "leaderboard",
      result,
      "--scores",
      fixture("leaderboard/scores"),
      "--output",
      companion,
    ]);
    const { panel, submit, field } = await openTab(server, "Leaderboard");
    const resultField = field("result");
    await resultField.setInputFiles(result);
    await submit();
    expect(await panel.locator(".plot > svg").count()).toBeGreaterThan(0);
    expect(await panel.locator(".bar .range").count()).toBe(0);

    await field("companion").setInputFiles(companion);
    await submit();
    expect(await panel.locator(".bar .range").count()).toBeGreaterThan(0);

    await resultField.setInputFiles(fileOf("result.json", `${readFileSync(result, "utf8")} `));
    await submit();
    expect(await panel.getByRole("alert").textContent()).toContain(
      "result.json has changed since companion.json was made",
    );
  });

  test("Leaderboard's filter takes a name with a comma, and an id as it is shown", async () => {
    const result = readFileSync(fixture("leaderboard/result.json"), "utf8")
      .replaceAll('"quick"', '"quick, lexical"')
      .replaceAll('"slow-1"', `"${"5e".repeat(32)}"`);
    const { panel, submit, field } = await openTab(server, "Leaderboard");
    await field("result").setInputFiles(fileOf("result.json", result));
    await field("method").fill("quick, lexical, 5e5e5e5e5e5e");
    await submit();
    const ranking = panel.locator(".outcome table").first();
    expect(await ranking.locator("td:first-child").allTextContents()).toEqual([
      "quick, lexical",
      "slow",
    ]);
    expect(await ranking.locator("td").last().textContent()).toBe("5e5e5e5e5e5e");
  });

  test("Explain's marks are reached with Tab and the arrow keys", async () => {
    const { page, panel, submit, field } = await openTab(server, "Explain");
    await field("left-text").fill("first = 1\nprint(total)");
    await field("right-text").fill("print(totals)\nfirst = 2");
    await submit();
    await panel.locator(".source").first().focus();
    for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
    expect(await panel.locator("mark.chosen").allTextContents()).toEqual([
      "print(total)",
      "print(totals)",
    ]);
    expect(await panel.locator(":focus").textContent()).toBe("print(total)");
  });

  test("a reload keeps the tab", async () => {
    const { page, panel } = await openTab(server, "Explain");
    await page.reload();
    expect(await panel.getAttribute("id")).toBe("panel-explain-pair");
  });

  test("the arrow keys move between the tabs", async () => {
    const { page, panel } = await openTab(server, "Analyze Results");
    await page.keyboard.press("ArrowLeft");
    expect(await panel.getAttribute("id")).toBe("panel-leaderboard");
  });
});
