import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith, ROOT, resultOf } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const fixture = (name) => join(ROOT, "fixtures/cleaning", name);
const PLANNER = join(ROOT, "fixtures/examples/planner.mjs");
const OWN = ["pii", "--table", fixture("contacts.csv"), "--labels", fixture("contact-labels.csv")];
const leakRates = ({ systems }) =>
  systems.map(({ name, metrics }) => [name, metrics.leak_rate.value]);

test("grounded leaks no cell, and a planner that masks nothing leaks all", async () => {
  const result = await resultOf(["pii", "--planner", PLANNER]);
  expect(leakRates(result)).toEqual([
    ["no-op", 1],
    ["grounded", 0],
    ["planner.mjs", 1],
  ]);
});

test("--planner grounded masks too, and runs once", async () => {
  expect(leakRates(await resultOf([...OWN, "--planner", "grounded"]))).toEqual([
    ["no-op", 1],
    ["grounded", 0],
  ]);
});

test("nothing that is printed or written holds a value", async () => {
  const cwd = folderWith();
  const { stdout, stderr } = await evalkit(
    [...OWN, "--planner", "no-op", "--verbose", "--output-dir", "."],
    { cwd },
  );
  const files = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
  expect(files.join()).toContain("1,card,credit_card,false,missed,3,3");
  expect([stdout, stderr, ...files].join()).not.toMatch(/4111 1111|amara|555.01\d\d/);
});

test("--table without --labels is refused", async () => {
  expect(await evalkit(OWN.slice(0, 3))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("go together"),
  });
});
