import { expect, test } from "vitest";
import { NumberColumn, parseYesNo, readTable, sourceOf } from "../src/index.ts";

function numbers(cells, delimiter = "\t") {
  const text = ["score", ...cells].map((cell) => `x${delimiter}${cell}\n`).join("");
  const table = readTable(sourceOf("t.csv", text), { known: ["x", "score"] });
  const column = new NumberColumn(table, 1);
  const values = table.rows.map((row, index) => column.read(row[1], table.lines[index]));
  column.finish();
  return values;
}

test("points, commas, exponents and padding are all read", () => {
  expect(numbers(["0.5", " -2 ", "1e-3", ".25"])).toEqual([0.5, -2, 0.001, 0.25]);
  expect(numbers(["0,5", "1,234", "1,5E-03"])).toEqual([0.5, 1.234, 0.0015]);
  expect(numbers(["1,234", "987"], ";")).toEqual([1.234, 987]);
});

test.each(["", "nan", "Infinity", "1e999", "0x10", "n/a", "1.234,5"])("%j is no number", (cell) => {
  expect(() => numbers(["1", cell])).toThrow(/t\.csv, line 3: score is .*, expected a number/);
});

test("a comma that may group thousands is refused", () => {
  expect(() => numbers(["987", "1,234"])).toThrow("thousands separator");
  expect(() => numbers(["0.5", "1,234"], ";")).toThrow("expected a decimal point");
});

test("labels are read in every common spelling, and nothing else is one", () => {
  expect(["1", "1.0", "1,0", "yes", " TRUE "].map(parseYesNo)).toEqual(Array(5).fill(true));
  expect(["0", "0.0", "No", "false"].map(parseYesNo)).toEqual(Array(4).fill(false));
  expect(["", "2", "-1", "0.5", "maybe"].map(parseYesNo)).toEqual(Array(5).fill(undefined));
});
