import { cpSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { hasChromium, sidewaysOverflow } from "@evalkit/scripts/testing/browser";
import { startServe } from "@evalkit/scripts/testing/server";
import { describe, expect, onTestFinished, test } from "vitest";
import { savedRunsServer } from "./saved-folder.ts";
import { fixture, openTab, post } from "./serving.ts";

const server = savedRunsServer();

describe.skipIf(!hasChromium)("the Saved Runs tab", () => {
  test("lists the runs at any depth, those of evalkit run too, with their gates", async () => {
    const { page, panel } = await openTab(server, "Saved Runs", {
      viewport: { width: 360, height: 740 },
    });
    expect(await panel.locator("[data-run]").allTextContents()).toEqual([
      "linked-file",
      "nightly/example",
      "nightly/pairs",
      "old",
      "perfect",
      "stale",
      "week/new",
    ]);
    const row = (name) => panel.locator("tr", { hasText: name }).first().textContent();
    // Half the positives are found and nothing else, so F1 is 2/3.
    expect(await row(/^old/)).toMatch(/failed.*0\.667.*analyze-results\d{4}-\d\d-\d\d \d\d:\d\d/);
    expect(await row("nightly/lost")).toMatch(/not scored.*cannot read lost.csv/);
    expect(await row("linked-file")).toContain("cannot be read");
    expect(await sidewaysOverflow(page)).toBe(0);
  });

  test("is whole again after Reset", async () => {
    const { panel } = await openTab(server, "Saved Runs");
    const rows = panel.locator("tbody tr:visible");
    await panel.getByLabel("Filter rows").fill("week");
    expect(await rows.count()).toBe(1);
    await panel.getByRole("button", { name: "Reset" }).click();
    expect(await rows.count()).toBe(8);
  });

  test("compares two runs, and asks for two of one command", async () => {
    const { panel, submit } = await openTab(server, "Saved Runs");
    await panel.getByLabel("old as before").check();
    await panel.getByLabel("nightly/example as after").check();
    await submit();
    expect(await panel.getByRole("alert").textContent()).toContain(
      "two runs of one scoring command",
    );

    await panel.getByLabel("week/new as after").check();
    await submit();
    // Recall rises from 1/2 to 3/4, so F1 from 2/3 to 6/7.
    expect(await panel.locator("h1").textContent()).toContain("0.857 against 0.667");
  });

  test("gives a comparison an address, and searches all that moved", async () => {
    const { page, panel, submit } = await openTab(server, "Saved Runs");
    await panel.getByLabel("old as before").check();
    await panel.getByLabel("perfect as after").check();
    await submit();
    await page.reload();
    await panel.getByText("Rows 1–100 of 250").waitFor();
    expect(await panel.getByLabel("perfect as after").isChecked()).toBe(true);
    // Each of the 250, and so more than a preview's 200.
    await panel.locator("[data-source]").getByLabel("Filter rows").fill("=a498");
    await panel.getByText("Rows 1–1 of 1").waitFor();
    await panel.locator("[data-source]").getByLabel("Filter rows").fill("newly_fixed");
    await panel.getByText("Rows 1–100 of 250").waitFor();
  });
});

test("runs of a user's own evaluation open, and compare by the module that the config names", async () => {
  const cwd = folderWith();
  cpSync(fixture("tickets"), join(cwd, "own"), { recursive: true });
  const run = (line) => evalkit(line.split(" "), { cwd });
  const score = "own/tickets.mjs --predictions own/answers.csv";
  for (const folder of ["a", "b"]) await run(`${score} --output-dir runs/${folder}`);
  const { url, stop } = await startServe(cwd, "runs");
  onTestFinished(() => stop());
  const [before, after] = ["a/tickets.mjs", "b/tickets.mjs"];
  expect((await post(`${url}saved-run`, { run: before })).answer.view).toContain("By channel");
  expect((await post(`${url}compare`, { before, after })).error).toContain("your own tickets.mjs");
  await run(`init tickets -- ${score}`);
  expect((await post(`${url}compare`, { before, after })).answer.view).toContain("No item moved");
});
