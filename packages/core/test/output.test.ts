import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "@evalkit/scripts/testing";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvChunks, readSource, writeFileSafely } from "../src/index.ts";
import { writeFolder } from "../src/output/folder.ts";

const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

function* failsHalfway() {
  yield "new";
  throw Object.assign(new Error("full"), { code: "ENOSPC" });
}

test("reports guard formulas but keep negative numbers, and data files keep everything", () => {
  const lastLine = (kind) =>
    [...csvChunks(["a", "b"], [["=1+1", -0.5, "-3", "-x", null]], kind)][1];
  expect(lastLine("report")).toBe("'=1+1,-0.5,-3,'-x,\n");
  expect(lastLine("data")).toBe("=1+1,-0.5,-3,-x,\n");
});

test("rows are written as csv-stringify writes them, whether or not they need it", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1é ,;|\t"-.'), maxLength: 3 });
  const cell = fc.oneof(text, fc.double({ noNaN: true }), fc.boolean(), fc.constant(null));
  const rows = fc.array(fc.tuple(cell, cell), { maxLength: 30 });
  fc.assert(
    fc.property(rows, fc.constantFrom(...",;|\t"), (body, delimiter) => {
      const options = { delimiter, quoted_match: /[;\t]/, cast: { boolean: String } };
      expect([...csvChunks(["a", "b"], body, "data", delimiter)].join("")).toBe(
        stringify([["a", "b"], ...body], options),
      );
    }),
    { numRuns: 500 },
  );
});

test("a write that fails leaves the old file and nothing else", async () => {
  const folder = folderWith({ a: "old" });
  await expect(writeFileSafely(join(folder, "a"), failsHalfway())).rejects.toThrow(
    "the disk is full",
  );
  expect(contents(folder)).toEqual({ a: "old" });
});

test("a folder is replaced whole or not at all", async () => {
  const folder = folderWith({ a: "old", b: "old" });
  await expect(
    writeFolder(
      folder,
      new Map([
        ["a", "new"],
        ["b", failsHalfway()],
      ]),
    ),
  ).rejects.toThrow("disk is full");
  expect(contents(folder)).toEqual({ a: "old", b: "old" });
});

test("runs that share a folder do not interleave", async () => {
  const folder = folderWith();
  const names = [..."abcdefgh"];
  await Promise.all(
    [..."1234"].map((run) => writeFolder(folder, new Map(names.map((name) => [name, run])))),
  );
  expect(Object.keys(contents(folder))).toEqual(names);
  expect(new Set(Object.values(contents(folder))).size).toBe(1);
});

test("an input is not overwritten, even through a link", async () => {
  const folder = folderWith({ input: "data" });
  symlinkSync("input", join(folder, "link"));
  await readSource(join(folder, "input"));
  await expect(writeFileSafely(join(folder, "link"), "x")).rejects.toThrow(
    "is an input of this run",
  );
});

test("the temporary file of a killed run is swept away by the next", async () => {
  // No process has an id this large.
  const folder = folderWith({
    ".evalkit-99999999-00000000-0000-0000-0000-000000000000.tmp": "half",
  });
  await writeFileSafely(join(folder, "a"), "new");
  expect(contents(folder)).toEqual({ a: "new" });
});
