import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { hasChromium, openPage } from "@evalkit/scripts/testing/browser";
import { describe, expect, test } from "vitest";
import { reportOn, written } from "./reports.ts";

const upTo = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const table = (header, rows) => `${[header, ...rows].join("\n")}\n`;
const run = (line, cwd) => evalkit(line.split(" "), { cwd });
const open = (...path) => openPage(pathToFileURL(join(...path)).href);
const card = (page, title) => page.locator("details.data", { hasText: title }).first();
const rowsIn = (holder) =>
  holder
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

describe.skipIf(!hasChromium)("on a page", () => {
  test("a missing character is drawn unlike a marked space", async () => {
    const cwd = folderWith({
      "dirty.csv": "id,v\n1,Intransit\n",
      "clean.csv": "id,v\n1,In transit\n",
    });
    const args = "run-real --dirty dirty.csv --clean clean.csv --planner no-op".split(" ");
    const { page } = await reportOn(args, { cwd });
    const marks = card(page, "Changed and missed cells").locator(".differs");
    const [missing, , space] = await marks.evaluateAll((all) =>
      all.map((mark) => ({
        width: mark.getBoundingClientRect().width,
        caret: getComputedStyle(mark, "::after").borderBottomWidth,
      })),
    );
    expect(missing).toEqual({ width: 0, caret: "8px" });
    expect(space.width).toBeGreaterThan(2);
    expect(space.caret).toBe("0px");
  });

  test("a rate shares no scale with a count, and mapping opens with six metrics", async () => {
    const { page } = await reportOn(["mapping", "--mapper", "fixtures/examples/mapper.mjs"]);
    const metrics = page.locator("section", {
      has: page.getByRole("heading", { name: "Metrics" }),
    });
    expect(await metrics.locator(".estimates:visible").count()).toBe(6);

    const [dirty, repaired, checks] = ["dirty", "repaired", "checks"].map(
      (name) => `fixtures/repair/${name}.csv`,
    );
    const audit = await reportOn([
      "run-real",
      "--dirty",
      dirty,
      "--repaired",
      repaired,
      "--spot-checked",
      checks,
    ]);
    const rates = audit.page.locator(".estimates", { hasText: "repair_prec" });
    // One cell was damaged, which among rates would look like all of them.
    expect(await rates.textContent()).not.toMatch(/cells_damaged|cells_gained/);
  });

  test("items that moved under --check have their values, and a link to all of them", async () => {
    const version = (value) =>
      table(
        "id,v",
        upTo(250, (row) => `${row},${value}`),
      );
    const cwd = folderWith({
      "dirty.csv": version("bad"),
      "clean.csv": version("good"),
      "mine.csv": version("good"),
      "evalkit.config.yaml":
        "evaluations:\n  cells: { command: run-real, dirty: dirty.csv, clean: clean.csv, repaired: mine.csv }\n",
    });
    await run("run --update-baselines", cwd);
    writeFileSync(join(cwd, "mine.csv"), version("gold"));
    expect((await run("run --check --output-dir out", cwd)).code).toBe(1);
    const moved = card(await open(cwd, "out/cells/run-real.html"), "Items that moved");
    expect((await rowsIn(moved))[0].slice(1, 5)).toEqual(["newly_broken", "good", "gold", "good"]);
    const file = join(cwd, "out/cells", await moved.locator("a").getAttribute("href"));
    expect(readFileSync(file, "utf8").trim().split("\n")).toHaveLength(251);
  });

  test("the index names the condition that failed, and sorts changes by number", async () => {
    const scores = (passed) =>
      table(
        "id,score",
        upTo(100, (at) => `t${at},${Number(at < passed)}`),
      );
    const entry = (name, rest = "") =>
      `  ${name}: { command: analyze-results, scores: ${name}.csv${rest} }\n`;
    const config = (rest) =>
      `evaluations:\n${entry("a")}${entry("b")}${entry("c")}${entry("d", rest)}`;
    const cwd = folderWith({
      ...Object.fromEntries([..."abcd"].map((name) => [`${name}.csv`, scores(50)])),
      "evalkit.config.yaml": config(),
    });
    await run("run --update-baselines", cwd);
    writeFileSync(join(cwd, "evalkit.config.yaml"), config(", require: items>=101"));
    for (const [name, passed] of Object.entries({ a: 45, b: 60, c: 20 }))
      writeFileSync(join(cwd, `${name}.csv`), scores(passed));
    const { stderr } = await run("run --check --output-dir out", cwd);
    expect(existsSync(join(cwd, "out/index.html")), stderr).toBe(true);
    const overview = card(await open(cwd, "out/index.html"), "Failures first");
    await overview.getByRole("button", { name: "change" }).click();
    const rows = await rowsIn(overview);
    expect(rows.map((row) => row[6])).toEqual(["-0.300", "-0.050", "+0.100", ""]);
    expect(rows[3].filter(Boolean)).toEqual([
      "d",
      "FAILED",
      "d",
      "items>=101",
      "is 100",
      "not met",
    ]);
  });

  test("each repeat of an example opens its own wrong cells", async () => {
    const cwd = folderWith({
      "gold.jsonl": `${JSON.stringify({
        dirty: [{ city: " Oslo" }],
        clean: [{ city: "Oslo" }],
        plan: {
          table_operations: [],
          columns: [{ name: "city", operations: [{ op: "strip_whitespace" }] }],
        },
      })}\n`,
      "idle.mjs": "export default () => ({ table_operations: [], columns: [] });",
    });
    const args = "run-gold --gold gold.jsonl --planner ./idle.mjs --repeats 2".split(" ");
    const { page } = await reportOn(args, { cwd });
    const names = card(page, "Examples by recovery").getByRole("button", { name: "example 1" });
    expect(await names.count()).toBe(2);
    await names.last().click();
    const details = page.locator(":popover-open");
    expect(await details.locator("h3").textContent()).toBe("Wrong cells of repeat 2, example 1");
    expect(await rowsIn(details)).toEqual([["city", " Oslo", " Oslo", "Oslo", "1"]]);
  });

  test("a calibration chart names its system, and keeps its label on the card", async () => {
    const cwd = folderWith({
      "mine.csv": table(
        "confidence,correct",
        upTo(100, (at) => `${at / 100},${at % 2}`),
      ),
    });
    const { page } = await reportOn("calibration mine.csv --threshold 0.985".split(" "), { cwd });
    expect(await page.locator("figure h3").allTextContents()).toEqual([
      "Risk and coverage of mine.csv",
      "Reliability of mine.csv",
    ]);
    const plot = page.locator("[data-kind=risk_coverage] .plot > svg");
    const label = await plot.getByText("threshold 0.985").boundingBox();
    expect(label.x).toBeGreaterThan((await plot.boundingBox()).x);
  });

  test("IRIs lose the start that they share, and no note names a flag of the terminal", async () => {
    const classes =
      "Air Water Zone_Air Supply_Air Return_Air Mixed_Air Outside_Air Exhaust_Air Soil Discharge_Air Intake_Air Frost"
        .split(" ")
        .map((kind) => `${kind}_Temperature_Sensor`.replace("Frost_Temperature", "Frost"));
    const id = (at) => `https://example.com/campus/building#p${at}`;
    const cwd = folderWith({
      "site.csv": table(
        "id,label,truth",
        classes.map((name, at) => `${id(at)},T${at},${name}`),
      ),
      "mine.csv": table(
        "id,class",
        classes.map((_, at) => `${id(at)},Fan_Status`),
      ),
    });
    const args = "mapping --site site.csv --predictions mine.csv".split(" ");
    const { page } = await reportOn(args, { cwd });
    const name = card(page, "Wrong answers").locator("td").first();
    expect(await name.getAttribute("title")).toBe(`T0 (${id(0)})`);
    expect((await name.locator(".namespace").boundingBox()).width).toBeLessThan(20);
    const notes = await page.textContent("section:last-of-type .notes");
    expect(notes).toContain("1 more, in other ways");
    expect(notes).not.toMatch(/--output-dir|https:/);
  });
});

test("curves of a system that was asked again say which repeat they are of", async () => {
  const cwd = folderWith({
    "sure.mjs": `export default ({ rows, columns: [name] }) => {
      const values = rows.map((row) => Object.values(row)[0]);
      const each = (value) => Object.fromEntries(values.map((key) => [key, value]));
      const operation = { op: "canonicalize_categories", mapping: each("x"), confidence: each(0.9) };
      return { table_operations: [], columns: [{ name, operations: [operation] }] };
    };`,
  });
  const { stderr } = await run(
    "calibration --planner ./sure.mjs --repeats 2 --output-dir out",
    cwd,
  );
  expect(existsSync(join(cwd, "out")), stderr).toBe(true);
  expect(readFileSync(join(cwd, "out/calibration.html"), "utf8")).toMatch(
    /Reliability of sure[^<]*, repeat 1 of 2/,
  );
});

test("a chart of pooled buildings names none of them", async () => {
  const { file } = await written("mapping --site fixtures/mapping/buildings".split(" "));
  expect(readFileSync(file, "utf8")).toContain("<h3>Steps of ladder: point</h3>");
});

test("answers that were reused show on the page", async () => {
  const cwd = folderWith({
    "idle.mjs":
      'import { createInterface } from "node:readline";\nfor await (const line of createInterface({ input: process.stdin }))\n  console.log(JSON.stringify({ id: JSON.parse(line).id, plan: { table_operations: [], columns: [] } }));',
  });
  const args = ["run-gold", "--n", "3", "--planner-cmd", "node idle.mjs", "--record", "r.jsonl"];
  await evalkit(args, { cwd });
  const { stderr } = await evalkit([...args, "--resume", "--output-dir", "out"], { cwd });
  expect(existsSync(join(cwd, "out")), stderr).toBe(true);
  expect(readFileSync(join(cwd, "out/run-gold.html"), "utf8")).toMatch(
    /3 answers of .* came from a recording/,
  );
});

test("a spot-checked point that moved shows the class that its baseline had", async () => {
  const mapper = (second) =>
    `export default ({ entities }) => entities.map(({ id }, at) => ({ id, class: at === 1 ? ${second} : "Fan_Status" }));`;
  const cwd = folderWith({
    "points.csv": table("label", ["a", "b", "c"]),
    "mapper.mjs": mapper('"Fan_Command"'),
    "evalkit.config.yaml":
      "evaluations:\n  site: { command: mapping, site: points.csv, mapper: mapper.mjs, spot-checked: checks.csv }\n",
  });
  await run(
    "mapping --site points.csv --mapper mapper.mjs --spot-check 3 --spot-checked checks.csv",
    cwd,
  );
  const [header, ...questions] = readFileSync(join(cwd, "checks.csv"), "utf8").trim().split("\n");
  writeFileSync(
    join(cwd, "checks.csv"),
    table(
      header,
      questions.map((line) => `${line}yes`),
    ),
  );
  await run("run --update-baselines", cwd);
  writeFileSync(join(cwd, "mapper.mjs"), mapper("null"));
  const { stdout, stderr } = await run("run --check", cwd);
  expect(stdout, stderr).toMatch(/changed +b +Fan_Command +\(sent to review\)/);
});

test("an audit lists a column with an emptied cell before those that only changed more", async () => {
  const header = upTo(20, (at) => `c${at}`).join();
  const rowOf = (value, last) => [...upTo(19, () => value), last].join();
  const cwd = folderWith({
    "raw.csv": table(
      header,
      upTo(30, (row) => rowOf(`a${row}`, "kept")),
    ),
    "out.csv": table(
      header,
      upTo(30, (row) => rowOf(`${row < 10 ? "A" : "a"}${row}`, row === 20 ? "" : "kept")),
    ),
  });
  const { stdout, stderr } = await run(
    "run-real --dirty raw.csv --repaired out.csv --verbose",
    cwd,
  );
  expect(stdout, stderr).toMatch(/by column: 5 of 20.*\n.*\nc19 /);
});
