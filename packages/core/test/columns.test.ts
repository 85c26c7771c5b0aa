import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BLANK,
  ByteReader,
  CodeReader,
  Dictionary,
  Grid,
  NumberReader,
  openOwnTable,
  openTable,
  readColumns,
  scanRows,
  sourceOf,
  stringAt,
} from "../src/index.ts";

const open = (text) => openTable(sourceOf("t", text), { known: ["id", "x"], verbatim: true });
const decode = ({ codes, dictionary }) => Array.from(codes, (code) => dictionary.text(code));
const cells = fc.array(fc.string({ unit: fc.constantFrom(...'ab é😀\uffee",'), maxLength: 3 }), {
  minLength: 1,
});
const asCsv = (ids) => stringify([["id", "x"], ...ids.map((id) => [id, 1])]);
const asJson = (ids) => JSON.stringify(ids.map((id) => ({ id, x: 1 })));
const readIds = (text) => readColumns(open(text), [new CodeReader(0)]).columns[0];

test("equal cells have equal codes, in any format", () => {
  fc.assert(
    fc.property(cells, fc.constantFrom(asCsv, asJson), (ids, write) => {
      const column = readIds(write(ids));
      const distinct = [...new Set(ids)];
      expect([...column.codes]).toEqual(ids.map((cell) => distinct.indexOf(cell)));
      expect(decode(column)).toEqual(ids);
    }),
  );
});

test("a column of bytes holds each cell, trimmed as JavaScript trims, among quoted rows or none", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a é😀\u00a0\u3000\v"'), maxLength: 4 });
  const trimming = (row) => row.trim(0);
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (ids) => {
      const [column] = readColumns(open(asCsv(ids)), [new ByteReader(0)], trimming).columns;
      expect(ids.map((_, row) => stringAt(column, row))).toEqual(ids.map((id) => id.trim()));
    }),
    { numRuns: 500 },
  );
});

function readOwn(text) {
  const table = openOwnTable(sourceOf("t", text));
  return [table.columns, decode(readColumns(table, [new CodeReader(0)]).columns[0])];
}

test("nothing in a table of evalkit's own is taken for a title, a blank or swallowed rows", () => {
  expect(readOwn('a;b;c,d\r\n,\r\n"x,1\ny,2\nz",3\r\n')).toEqual([
    ["a;b;c", "d"],
    ["", "x,1\ny,2\nz"],
  ]);
});

test.each([
  ["a,b\n1,2\n3\n", "line 3 has 1 cell"],
  ["a,b\n\n1,2\n", "line 2 has 1 cell"],
  ['a,b\n12" duct,2\n', "line 2: a quote"],
])("a table of evalkit's own that reads %j is refused", (text, message) => {
  expect(() => readOwn(text)).toThrow(message);
});

test("values are ordered by code point", () => {
  const dictionary = new Dictionary();
  const codes = ["😀", "ab", "\uffee", "", "a", "é"].map((text) => dictionary.codeText(text));
  const sorted = codes
    .sort((a, b) => dictionary.compare(a, b))
    .map((code) => dictionary.text(code));
  expect(sorted).toEqual(["", "a", "ab", "é", "\uffee", "😀"]);
});

test("codes hold as the dictionary grows", () => {
  const ids = Array.from({ length: 30_000 }, (_, row) => `id${(row * 7919) % 10_000}`);
  const column = readIds(asCsv(ids));
  expect(column.dictionary.size).toBe(10_000);
  expect(decode(column)).toEqual(ids);
});

function readNumbers(texts) {
  const table = open(`id;x\n${texts.map((text) => `a;${text}\n`).join("")}`);
  return readColumns(table, [new NumberReader(table, 1)]);
}

test("a number is the double that Number gives", () => {
  const digits = fc.stringMatching(/^-?\d{1,10}(\.\d{1,12})?$/);
  const doubles = fc.double({ noNaN: true, noDefaultInfinity: true }).map(String);
  fc.assert(
    fc.property(fc.array(fc.oneof(digits, doubles)), (texts) => {
      expect([...readNumbers(texts).columns[0]]).toEqual(texts.map(Number));
    }),
    { numRuns: 500 },
  );
});

test.each([
  [["1", "n/a"], 't, line 3: x is "n/a", expected a number'],
  [["1", "2.0", "0,5"], 't, line 4: x is "0,5", expected a decimal point'],
])("the numbers %j are refused", (texts, message) => {
  expect(() => readNumbers(texts)).toThrow(message);
});

test("nothing past a limit of rows is read", () => {
  const seen = [];
  const table = open('id;x\na;1\nb;"0,5"\nc;n/a;too wide\n');
  scanRows(table, (row) => seen.push([row.line, row.text(1)]), 2);
  expect(seen).toEqual([
    [2, "1"],
    [3, "0,5"],
  ]);
});

test("a grid holds each cell, and two rows are the same only if their cells are", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab é😀",'), maxLength: 6 });
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 200 });
  function gridOf(text, positions) {
    const grid = new Grid(positions.length);
    scanRows(open(text), (row) => grid.add(row, positions));
    return grid;
  }
  fc.assert(
    fc.property(rows, (pairs) => {
      const records = pairs.map(([x, y], at) => ({ id: `r${at}`, x, y }));
      const csv = gridOf(stringify(records, { header: true }), [2, BLANK, 1]);
      const json = gridOf(JSON.stringify(records), [1, 2]).select([1, 0]);
      expect(pairs.map((_, row) => csv.row(row))).toEqual(pairs.map(([x, y]) => [y, "", x]));
      const filled = csv.select([0, 2]);
      expect(pairs.map((_, row) => filled.isSame(2 * row, json, 0, 2))).toEqual(
        pairs.map(([x, y]) => x === pairs[0][0] && y === pairs[0][1]),
      );
    }),
  );
});

test("cells that join into the same text are not the same row", () => {
  const grid = new Grid(2);
  for (const text of ["a\0", "b", "a", "\0b"]) grid.addText(text);
  expect(grid.isSame(0, grid, 2, 2)).toBe(false);
});
