import { expect, test } from "vitest";
import { heuristic } from "../src/heuristic.ts";
import { changes, columnOf, operationsOf, repeated } from "./tables.ts";

test.each([
  [
    ["$1,200.50", "3.400,10", "N/A"],
    ["normalize_disguised_nulls", "parse_currency"],
  ],
  [["12%", "7.5%"], ["parse_percent"]],
  [["1/23/2023", "44949", "1 Feb 2023"], ["parse_date"]],
  [["Y", "no", "1"], ["standardize_boolean"]],
  [["509-642-5175", "5104916447"], ["standardize_phone"]],
  [["A@B.COM", "c@d.org"], ["normalize_email"]],
  [["1,200", "35"], ["parse_number"]],
  [["35233", "44949", "02134"], []],
  [["0", "1"], []],
])("%j gets %j", (cells, expected) => {
  expect(operationsOf(heuristic(columnOf(cells))).map(({ op }) => op)).toEqual(expected);
});

test("case, spaces and typos go to the commonest spelling, but aliases and numbers stay", () => {
  const cells = repeated(
    ["Germany", 4],
    [" GERMANY", 1],
    ["Germny", 1],
    ["DE", 1],
    ["Ward 1", 4],
    ["Ward 2", 1],
  );
  expect(changes(heuristic, columnOf(cells))).toEqual({ " GERMANY": "Germany", Germny: "Germany" });
});

test("empty rows, empty columns and duplicate rows are dropped", () => {
  const rows = [
    ["a", ""],
    ["", null],
    ["a", ""],
  ];
  expect(heuristic({ columns: ["x", "y"], rows }).table_operations).toEqual([
    { op: "drop_empty_rows" },
    { op: "drop_empty_columns", columns: ["y"] },
    { op: "drop_exact_duplicates" },
  ]);
});
