import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { csvChunks, readTable, sourceOf } from "@evalkit/core";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { hasChromium, openPage } from "@evalkit/scripts/testing/browser";
import { describe, expect, test } from "vitest";

const SCRIPT = "</script><script>alert(1)</script>";
const ESCAPE = "\u001b[2J";
const NAMES = [SCRIPT, '"><img src=x onerror=alert(2)>', "=1+1", "a|b", ESCAPE, "__proto__"];

const csv = (header, rows) => [...csvChunks(header.split(","), rows, "data")].join("");
const pairs = (score) =>
  csv(
    "left_id,right_id,language,label,similarity_score",
    NAMES.map((name, index) => [name, `r${index}`, name, index % 2, score]),
  );

const FILES = {
  "scores.csv": pairs(-0.25),
  "reference.csv": pairs(0.75),
  "dirty.csv": csv(
    "a|b,=1+1",
    NAMES.map((name) => [name, "-3"]),
  ),
  "clean.csv": csv(
    "a|b,=1+1",
    NAMES.map(() => ["x", "-4"]),
  ),
  "site.csv": csv(
    "id,label,truth",
    NAMES.map((name) => [name, name, "CO2_Sensor"]),
  ),
  "answers.csv": csv(
    "id,class,step",
    NAMES.map((name) => [name, name, name]),
  ),
};

async function run(command, ...flags) {
  const cwd = folderWith(FILES);
  const args = [...command.split(" "), "--name", SCRIPT + ESCAPE, "--output-dir", "out", ...flags];
  const { code, stdout, stderr } = await evalkit(args, { cwd });
  expect(code, stderr).toBe(0);
  const files = readdirSync(join(cwd, "out")).map((name) => join(cwd, "out", name));
  return { printed: stdout + stderr, files };
}

const cellsIn = (files) =>
  files
    .filter((file) => file.endsWith(".csv"))
    .flatMap((file) => readTable(sourceOf(file, readFileSync(file))).rows.flat());

const ANALYZE = "analyze-results scores.csv --reference reference.csv";

describe.each([
  ANALYZE,
  "run-real --dirty dirty.csv --clean clean.csv --repaired dirty.csv",
  "mapping --site site.csv --predictions answers.csv",
])("%s", (command) => {
  test("prints no terminal escape, and writes no cell that a spreadsheet would run", async () => {
    const { printed, files } = await run(command);
    expect(printed).toContain(`${SCRIPT}\\u001b[2J`);
    expect(printed).not.toContain("\u001b");
    expect(cellsIn(files)).toContain("'=1+1");
    expect(cellsIn(files).filter((cell) => cell.startsWith("="))).toEqual([]);
  });

  test("prints Markdown with no tag, and with as many cells in each row as in its header", async () => {
    const { printed } = await run(command, "--format", "markdown");
    expect(printed).not.toMatch(/(?<!\\)</);
    const tables = printed.split("\n\n").filter((block) => block.startsWith("|"));
    expect(tables.length).toBeGreaterThan(0);
    for (const table of tables) {
      const widths = table.split("\n").map((line) => line.split(/(?<!\\)\|/).length);
      expect(new Set(widths).size).toBe(1);
    }
  });

  test.skipIf(!hasChromium)("writes a page that shows the names and runs none", async () => {
    const { files } = await run(command);
    const page = await openPage(pathToFileURL(files.find((file) => file.endsWith(".html"))).href);
    expect(await page.textContent("h1")).toContain(SCRIPT);
    const shown = NAMES.map((name) => name.replace("\u001b", "\\u001b"));
    expect(await page.locator("td").allTextContents()).toEqual(expect.arrayContaining(shown));
    expect(await page.locator("img, main script:not([type])").count()).toBe(0);
  });
});

test("negative scores and differences stay numbers in a CSV", async () => {
  // -0.25 is 1 below the reference's 0.75.
  expect(cellsIn((await run(ANALYZE)).files)).toEqual(expect.arrayContaining(["-0.25", "-1"]));
});
