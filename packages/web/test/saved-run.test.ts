import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { hasChromium } from "@evalkit/scripts/testing/browser";
import { startServe } from "@evalkit/scripts/testing/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { openRun, SLOW, savedRunsServer } from "./saved-folder.ts";
import { openTab, post } from "./serving.ts";

const server = savedRunsServer();

describe.skipIf(!hasChromium)("an opened run", () => {
  /** A server of its own, on a repair of these rows of id, dirty value and true value, and 7 more. */
  async function serveRepair(own) {
    const rows = [...own, ...Array.from({ length: 7 }, (_, n) => [10 + n, "wrong", "right"])];
    const table = (at) => `id,v\n${rows.map((row) => `${row[0]},${row[at]}\n`).join("")}`;
    const cwd = folderWith({ "dirty.csv": table(1), "clean.csv": table(2) });
    const score = (repaired) =>
      evalkit(
        `run-real --dirty dirty.csv --clean clean.csv --repaired ${repaired} --key id --output-dir runs/a`.split(
          " ",
        ),
        { cwd },
      );
    await score("dirty.csv");
    const { url, stop } = await startServe(cwd, "runs");
    onTestFinished(() => stop());
    return { url, cwd, score };
  }

  test("opens a run, and filters and pages all the rows of its tables", async () => {
    const { panel, outcome } = await openTab(server, "Saved Runs");
    await panel.getByRole("link", { name: "old", exact: true }).click();
    await outcome();
    expect(await panel.locator("h1").textContent()).toContain("f1>=0.8");

    const table = panel.locator("[data-source]", { hasText: "result_analysis_errors.csv" });
    const shows = (extent) => table.getByText(extent, { exact: true }).waitFor();
    await shows("Rows 1–100 of 1,000");
    await table.getByRole("button", { name: "false_negative 250" }).click();
    await shows("Rows 1–100 of 250");
    await table.getByLabel("Page").fill("3");
    await shows("Rows 201–250 of 250");
    await table.getByRole("button", { name: "Previous" }).click();
    await shows("Rows 101–200 of 250");
    await table.getByLabel("Filter rows").fill("=a498");
    await shows("Rows 1–1 of 1");
    expect(await table.locator("td").allTextContents()).toEqual(
      expect.arrayContaining(["=a498", "<b>498"]),
    );
  });

  test("has an address, which reload, Back and another tab keep", async () => {
    const { page, panel, outcome } = await openRun(server, "old");
    const heading = () => panel.locator(".outcome h1").allTextContents();
    await page.reload();
    await outcome();
    await panel.getByRole("link", { name: "week/new" }).click();
    await expect.poll(heading, SLOW).toEqual([expect.stringContaining("0.857")]);
    await page.goBack();
    await expect.poll(heading, SLOW).toEqual([expect.stringContaining("f1>=0.8")]);
    for (const name of ["Explain", "Saved Runs"]) await page.getByRole("tab", { name }).click();
    expect(page.url()).toContain("#saved-runs?run=old");
    await page.goBack();
    await expect.poll(heading, SLOW).toEqual([]);
  });

  test("keeps the items that moved since its baseline", async () => {
    const { table, shows, cells } = await openRun(server, "nightly/pairs");
    // The baseline missed 125 positives, and this run 250.
    await shows("Rows 1–100 of 125");
    expect(await table.locator("summary").textContent()).toBe("Items that moved 125 rows");
    expect(new Set(await cells(2))).toEqual(new Set(["newly_broken"]));
  });

  test("sorts all the rows of a table, and downloads it", async ({ skip }) => {
    const { page, table, shows } = await openRun(server, "old");
    await shows("Rows 1–100 of 1,000");
    const heading = table.getByRole("columnheader", { name: "left_id" });
    const firstRow = () => table.locator("tbody tr").first().textContent();
    for (const [order, first] of [
      ["ascending", "=a0<"],
      ["descending", "=a999<"],
    ]) {
      await heading.getByRole("button").click();
      expect(await heading.getAttribute("aria-sort")).toBe(order);
      await expect.poll(firstRow, SLOW).toContain(first);
    }
    skip(process.env.EVALKIT_BROWSER === "firefox", "its driver reports no downloads");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      table.getByRole("link", { name: "result_analysis_errors.csv" }).click(),
    ]);
    const file = join(server.home, "runs/old", download.suggestedFilename());
    expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(file, "utf8"));
  });

  test("finds every row that holds a filter, and shows a cut cell whole", async () => {
    const long = `${"word ".repeat(80)}end`;
    const { table, shows } = await openRun(
      await serveRepair([
        [1, "beers", "x"],
        [2, "beers2", "y"],
        [3, "z", long],
      ]),
      "a",
    );
    await shows("Rows 1–10 of 10");
    expect(await table.textContent()).not.toContain(long);
    await table.getByRole("button", { name: "Show all" }).click();
    expect(await table.locator("td").allTextContents()).toContain(long);
    await table.getByLabel("Filter rows").fill("beers");
    await shows("Rows 1–2 of 2");
  });

  test("never puts a later run's rows under its report, and opens no empty table", async () => {
    const served = await serveRepair([
      [1, "a", "b"],
      [2, "c", "c"],
    ]);
    const { page, panel, table, shows, cells } = await openRun(served, "a");
    await shows("Rows 1–8 of 8");
    const before = await cells(2);
    await served.score("clean.csv");
    await table.getByLabel("Filter rows").fill("b");
    await shows("A later run has replaced this one");
    expect(await cells(2)).toEqual(before);

    writeFileSync(join(served.cwd, "runs/a/run-real_cells.csv"), "row,column\n");
    await page.reload();
    await table.locator("td").first().waitFor();
    expect(await panel.locator("[data-source*='table=cells']").count()).toBe(0);
  });

  test("has the truth in view beside the answer", async () => {
    const cwd = folderWith();
    await evalkit(["mapping", "--output-dir", "m"], { cwd });
    const { url, stop } = await startServe(cwd, ".");
    onTestFinished(() => stop());
    const { table } = await openRun({ url }, "m");
    const { x, width } = await table.getByRole("columnheader", { name: "truth" }).boundingBox();
    const pane = await table.locator(".scroll").boundingBox();
    expect(x + width).toBeLessThan(pane.x + pane.width);
  });
});

test("a run that a later one failed to replace says so", async () => {
  const { answer } = await post(`${server.url}saved-run`, { run: "stale/analyze-results" });
  expect(answer.view).toContain("these results are older");
});
