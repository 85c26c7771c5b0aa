import { expect, test } from "vitest";
import { rowMatcher } from "../src/browser/rows.ts";

const ROWS = [
  ["example 2", "0.500", "fixed", "row 7, a.b"],
  ["example 21", "0.200", "nearly_fixed", "row 2, (axb)"],
  ["example 3", "2", "missed", ""],
];

test.each([
  ["Example 2", [0]],
  ["example 2 fixed", [0]],
  ["row 2", [1]],
  ["fixed", [0, 1]],
  ["fix", [0, 1]],
  ["missed 2", [2]],
  ["0.2", [1]],
  ["a.b", [0]],
  ["(ax", [1]],
  ["example 4", []],
])("%j keeps the rows %j", (query, kept) => {
  expect(ROWS.filter(rowMatcher(query, ROWS))).toEqual(kept.map((row) => ROWS[row]));
});
