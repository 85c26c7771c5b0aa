import { sourceOf } from "@evalkit/core";
import type { Planner } from "@evalkit/plans";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repairEvaluation } from "../src/repair/evaluation.ts";
import { pairHash } from "../src/repair/hash.ts";
import { outcomeOf } from "../src/repair/outcome.ts";
import { readPair } from "../src/repair/pair.ts";
import { OWN_PROTOCOL } from "../src/repair/protocols.ts";
import { inRows, openVersion, tableUnderRepair } from "../src/repair/read.ts";
import { alignedRepair } from "../src/repair/repaired.ts";
import { run as runEvaluation } from "./scoring.ts";

const table = (text: string) => inRows(tableUnderRepair(sourceOf("t.csv", text)));
const opened = (text: string) => openVersion(sourceOf("t.csv", text));
const pairFrom = (dirty: string, clean: string) =>
  readPair("pair", tableUnderRepair(sourceOf("dirty.csv", dirty)), sourceOf("clean.csv", clean));

function scored(dirty, clean, { repaired, plan }) {
  const inMemory = (version) => version && { columns: version.columns, rows: version.rows };
  const tables = { dirty: inMemory(dirty), clean: inMemory(clean), repaired: inMemory(repaired) };
  return runEvaluation(repairEvaluation, tables, plan);
}

describe("a cell's outcome", () => {
  test.each([
    ["Bostn", "Boston", "Boston", "fixed"],
    ["BOSTON", "Boston", "Boston", "fixed"],
    ["7 oz", "7", 7, "fixed"],
    ["N/A", "", null, "fixed"],
    ["Bostn", "Boston", " boston", "nearly_fixed"],
    ["Bostn", "Boston", "Austin", "miscorrected"],
    ["Bostn", "Boston", "Bostn", "missed"],
    ["BOSTON", "Boston", "BOSTON", "missed"],
    ["BOSTON", "Boston", "boston", "restyled_error"],
    ["Boston", "Boston", "BOSTON ", "restyled"],
    ["New York", "New York", "New  York", "damaged"],
    ["02134", "02134", 2134, "damaged"],
    ["NA", "NA", null, "damaged"],
    ["7.0", "7", 7, undefined],
  ])("dirty %j, clean %j and repaired %j is %s", (dirty, clean, repaired, outcome) => {
    expect(outcomeOf(dirty, clean, repaired, OWN_PROTOCOL)).toBe(outcome);
  });
});

describe("the metrics", () => {
  test("every outcome enters the metrics as defined", async () => {
    const column = (...cells: string[]) => table(["v", ...cells].join("\n"));
    const { result, tables } = await scored(
      column("a1", "b1", "c1", "d1", "e1", "F", "g", "h", "i", "j"),
      column("a", "b", "c", "d", "e", "f1", "g", "h", "i", "j"),
      { repaired: column("a", "b", "C", "x", "e1", "f", "G", "x", "i", "j") },
    );
    const { metrics, counts } = result.systems[1];
    expect(counts).toMatchObject({ errors: 6, changed: 7, fixed: 2, broken: 2 });
    // Of 7 changes, 2 only restyle; 3 of the other 5 are good; 1 of 4 good cells is damaged.
    expect(Object.entries(metrics).map(([name, { value }]) => [name, value])).toEqual([
      ["repair_recall", 2 / 6],
      ["repair_prec", 2 / 7],
      ["recovery", 4 / 10],
      ["precision", 3 / 5],
      ["recall", 3 / 6],
      ["f1", 6 / 11],
      ["damage", 1 / 4],
      ["altered", 2 / 4],
      ["detection_precision", 5 / 7],
      ["detection_recall", 5 / 6],
      ["detection_f1", 10 / 13],
    ]);
    expect(tables[0].preview().map(([item]) => item)).toEqual(
      [8, 4, 5, 6, 7, 3, 1, 2].map((row) => `v in row ${row}`),
    );
  });

  test("changing nothing has an F1 of 0 and no precision", async () => {
    const dirty = table("a,b\nx,1\ny,2");
    const { result } = await scored(dirty, table("a,b\nx,1\nz,2"), { repaired: dirty });
    expect(result.systems[1].metrics).toMatchObject({
      f1: { value: 0 },
      repair_prec: { value: null, reason: "nothing was changed" },
    });
  });

  test("counts, in all and by column, equal a naive count on any tables", async () => {
    const cell = fc.constantFrom("a", "A", " a", "b", "");
    const triple = fc.tuple(cell, cell, cell);
    const cells = fc.array(fc.tuple(triple, triple), { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(cells, async (rows) => {
        const [dirty, clean, repaired] = [0, 1, 2].map((version) => ({
          name: "t",
          // Random cells could pass for shuffled rows, were it not for the names.
          columns: ["x", "y", "first", "middle", "last"],
          rows: rows.map((row, at) => [
            ...row.map((versions) => versions[version]),
            ...["f", "m", "l"].map((name) => name + at),
          ]),
        }));
        const naive = (all: string[][]) => ({
          errors: all.filter(([d, c]) => d !== c).length,
          changed: all.filter(([d, , r]) => d !== r).length,
          fixed: all.filter(([d, c, r]) => d !== c && r === c).length,
          broken: all.filter(([d, c, r]) => d === c && r !== c).length,
        });
        const { result } = await scored(dirty, clean, { repaired });
        expect(result.systems[1].counts).toMatchObject(naive(rows.flat()));
        expect(result.breakdowns?.column[1].counts).toMatchObject(naive(rows.map(([, y]) => y)));
      }),
      { numRuns: 40 },
    );
  });

  test("a long table is resampled in blocks that cover every row", async () => {
    const dirty = table(`a,b\n${"x,y\n".repeat(5001)}`);
    const { result, files } = await scored(dirty, dirty, { repaired: dirty });
    // 5,001 rows in blocks of 6 leave 3 rows for the 834th.
    expect(result.resampling).toMatchObject({ unit: "block of 6 rows", groups: 834 });
    const records = [...files().get("records.csv")].map((chunk) => Buffer.from(chunk));
    expect(String(Buffer.concat(records))).toMatch(/\nrows 4999-5001,+6,[0,]+\n$/);
  });
});

describe("matching columns", () => {
  test("the same names correspond in any order", () => {
    const pair = pairFrom("a,__proto__\n1,2", "__proto__,a\n2,1");
    expect([pair.clean.rows(), pair.notes]).toEqual([[["1", "2"]], []]);
  });

  test("other names correspond by position, with a note", () => {
    const pair = pairFrom("id,zip\n1,2", "id,ZipCode\n1,3");
    expect(pair.clean.rows()).toEqual([["1", "3"]]);
    expect(pair.notes[0]).toContain('by position: "zip" with "ZipCode"');
  });

  test("names that differ in case and order are never matched by position", () => {
    expect(pairFrom("city,state\n1,2", "State,City\n2,1").clean.rows()).toEqual([["1", "2"]]);
  });

  test.each([
    ["a shared name has moved", "a,b\n1,2", "b,c\n2,1", /not in the same place in both: "b"/],
    ["the widths differ", "a,b\n1,2", ",a,b\n0,1,2", /has 2 columns, but clean.csv has 3/],
    ["the row counts differ", "a,b\n1,2\n3,4", "a,b\n1,2", /has 1 row, but dirty.csv has 2/],
    ["there are no rows", "a,b\n", "a,b\n", /dirty.csv has no rows/],
  ])("a pair is refused when %s", (_, dirty, clean, message) => {
    expect(() => pairFrom(dirty, clean)).toThrow(message);
  });

  const pair = pairFrom("id,zip,town\n1,2,3", "id,ZipCode,City\n1,2,3");

  test("a repaired table may use either header, in any order, beside an index", () => {
    const repaired = opened(",City,zip,ID\n0,c,b,a");
    expect(alignedRepair(pair, repaired).rows.rows()).toEqual([["a", "b", "c"]]);
  });

  test("a dropped column counts as blanked", () => {
    expect(alignedRepair(pair, opened("id,town\n1,3")).rows.rows()).toEqual([["1", "", "3"]]);
  });

  test.each([
    [
      "a column may have been renamed",
      "id,postcode,town\n1,2,3",
      /lacks "zip", and has "postcode"/,
    ],
    ["two columns stand for one", "id,zip,ZipCode,town\n1,2,2,3", /all stand for "zip"/],
    ["it has another row count", "id,zip,town\n1,2,3\n1,2,3", /has 2 rows, but the dirty table/],
  ])("a repaired table is refused when %s", (_, text, message) => {
    expect(() => alignedRepair(pair, opened(text))).toThrow(message);
  });
});

describe("planners", () => {
  const run = async (plan: Planner) =>
    (await scored(table("a,b\n x,1\n x,1\n,"), table("a,b\nx,1\nx,1\n,"), { plan })).result;

  test("operations that drop rows are ignored, so that rows stay aligned", async () => {
    const result = await run(() => ({
      table_operations: [{ op: "drop_empty_rows" }, { op: "drop_exact_duplicates" }],
      columns: [{ name: "a", operations: [{ op: "strip_whitespace" }] }],
    }));
    expect(result.systems[1].counts).toMatchObject({ cells: 6, fixed: 2, broken: 0 });
  });

  test("a planner cannot edit the table that is scored", async () => {
    const result = await run(({ rows }) => {
      rows[0][0] = "x";
      return { table_operations: [], columns: [] };
    });
    expect(result.systems[1].counts).toMatchObject({ errors: 2, changed: 0 });
  });

  test("an invalid plan scores as the empty plan, and a note says why", async () => {
    const result = await run(() => ({ columns: [] }));
    expect(result.systems[1].counts.changed).toBe(0);
    expect(result.notes[0]).toMatch(/mine: Its plan is invalid.*table_operations/);
  });
});

test("the hash follows the cells and the truth, not the way they were saved", () => {
  const hash = (dirty: string, clean: string) => pairHash(pairFrom(dirty, clean));
  const plain = hash("a,b\nx,y\n", "a,b\nx,z\n");
  expect(hash('a;b\r\n"x";y\r\n', "b\ta\nz\tx")).toBe(plain);
  expect(hash("a,b\nx,y\n", "a,b\nx,w\n")).not.toBe(plain);
  expect(hash("a,b\nx,w\n", "a,b\nx,z\n")).not.toBe(plain);
});
