import { InputError, sourceOf } from "@evalkit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readVersions, tableUnderRepair } from "../src/repair/read.ts";

const sources = (...texts: string[]) => texts.map((text, at) => sourceOf(`${at}.csv`, text));

test("a line that versions share is one row, whatever their line ends", async () => {
  const [dirty, clean] = await readVersions(sources("a,b\n1,2\n3,4\n", "a,b\r\n1,2\r\n3,5"));
  expect(clean.rows[0]).toBe(dirty.rows[0]);
  expect(clean.rows[1]).toEqual(["3", "5"]);
});

test("the same line under another separator is read anew", async () => {
  const [dirty, clean] = await readVersions(sources("a,b\n1,2;3\n", "a;b\n1,2;3\n"));
  expect([dirty.rows, clean.rows]).toEqual([[["1", "2;3"]], [["1,2", "3"]]]);
});

test("a fault is reported at its own line, though only some lines were parsed", async () => {
  const reading = readVersions(sources("a,b\n1,2\n3,4\n5,6\n", "a,b\n1,2\n3,4\n5,6,7\n"));
  await expect(reading).rejects.toThrow("1.csv, line 4: the row has 3 cells");
});

test("reading versions together equals reading each alone, faults included", async () => {
  const tidy = fc.constantFrom("1,2", "x, y", ",", '"p,q",é', '"r""s",t', '12" duct,3');
  const odd = fc.constantFrom("", "  ", '"open,', 'shut",9', '"a\nb",c', "1,2\r3,4", "1,2,3", "7");
  const line = fc.oneof({ arbitrary: tidy, weight: 6 }, { arbitrary: odd, weight: 1 });
  const edits = fc.array(fc.tuple(line, fc.option(line, { freq: 2 })), { maxLength: 8 });
  const outcome = async (read: () => unknown) => {
    try {
      return await read();
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  const [ends, limits] = [fc.constantFrom("\n", "\r\n", "\r"), fc.constantFrom(2, Infinity)];
  await fc.assert(
    fc.asyncProperty(edits, ends, limits, async (lines, end, limit) => {
      const files = sources(
        ["a,b", ...lines.map(([dirty]) => dirty)].join("\n"),
        ["a,b", ...lines.map(([dirty, clean]) => clean ?? dirty), ""].join(end),
      );
      expect(await outcome(() => readVersions(files, limit))).toEqual(
        await outcome(() => files.map((file) => tableUnderRepair(file, limit))),
      );
    }),
    { numRuns: 500 },
  );
});
