import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  csvChunks,
  findColumn,
  InputError,
  readTable,
  requireColumns,
  sourceOf,
} from "../src/index.ts";

const read = (content, options = {}) => readTable(sourceOf("t.csv", content, options), options);
const CLEAN = "id,name\n007,Zoë\nNA,東京\n";
const ROWS = [
  ["007", "Zoë"],
  ["NA", "東京"],
];
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

describe.each([{ known: ["id", "name"] }, { verbatim: true }])("with %o", (options) => {
  test.each([
    ["semicolons", CLEAN.replaceAll(",", ";")],
    ["tabs", CLEAN.replaceAll(",", "\t")],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["Python's doubled CR on Windows", CLEAN.replaceAll("\n", "\r\r\n")],
    ["a byte-order mark", `\ufeff${CLEAN}`],
    ["UTF-16LE", utf16(CLEAN)],
    ["UTF-16BE", utf16(CLEAN).swap16()],
    ["gzip", gzipSync(CLEAN)],
    ["a sep= line", `sep=|\n${CLEAN.replaceAll(",", "|")}`],
    ["a title", `People of note\n\n${CLEAN}`],
    ["a title padded by Excel", `People of note,\n,\n${CLEAN}`],
    ["a title with a comma above semicolons", `People, 2026\n${CLEAN.replaceAll(",", ";")}`],
    ["trailing separators", CLEAN.replaceAll("\n", ",\n")],
    ["trailing separators on rows only", "id,name\n007,Zoë,\nNA,東京,\n"],
    ["blank lines", `\n${CLEAN.replaceAll("\n", "\n\n")}`],
    ["quotes everywhere", '"id","name"\n"007","Zoë"\n"NA","東京"'],
    ["a JSON array", '[{"id":"007","name":"Zoë"},{"name":"東京","id":"NA"}]'],
    ["JSON Lines", '{"id":"007","name":"Zoë"}\r\n\r\n{"id":"NA","name":"東京"}'],
  ])("a file with %s reads as the clean one", (_, content) => {
    expect(read(content, options)).toMatchObject({ columns: ["id", "name"], rows: ROWS });
  });
});

test("JSON numbers arrive as typed, and null and NaN as empty", () => {
  const { rows } = read(
    '[{"a":1234567890123456789,"b":1e5,"c":1.50,"d":null,"e":NaN,"f":true,"g":"NaN 1"}]',
  );
  expect(rows).toEqual([["1234567890123456789", "1e5", "1.50", "", "", "true", "NaN 1"]]);
});

test("a nested JSON value becomes its JSON text, with its numbers still numbers", () => {
  const record = '{"a":{"k":1,"l":[2,"3"]},"b":1.0}';
  for (const text of [record, `[${record}]`])
    expect(read(text).rows).toEqual([['{"k":1,"l":[2,"3"]}', "1.0"]]);
});

test("empty rows are dropped from ordinary tables and kept in tables under repair", () => {
  expect(read("a,b\n1,2\n,\n3,4\n").rows).toEqual([
    ["1", "2"],
    ["3", "4"],
  ]);
  expect(read("a,b\n1,2\n,\n3,4\n", { verbatim: true }).rows[1]).toEqual(["", ""]);
  expect(read("a\n1\n\n3\n", { verbatim: true }).rows).toEqual([["1"], [""], ["3"]]);
});

test("decimal commas do not make the comma the separator", () => {
  expect(read("a;b\n1,5;2,5\n3,5;4,5\n").rows[0]).toEqual(["1,5", "2,5"]);
});

test("a single column whose cells hold separators stays one column", () => {
  const { columns, rows } = read("tags\na;b\nc\ne;f\n", { verbatim: true });
  expect({ columns, rows }).toEqual({ columns: ["tags"], rows: [["a;b"], ["c"], ["e;f"]] });
});

test("line numbers count blank lines and line ends inside quotes", () => {
  expect(read('Title\r\na,b\r\n\r\n"x\r\ny",1\r\nz,2\r\n').lines).toEqual([4, 6]);
});

test.each([",", ";"])("a header cell may hold a line end, with %s between cells", (separator) => {
  const { columns, rows } = read(`"first\nname"${separator}b\n1${separator}2\n`);
  expect({ columns, rows }).toEqual({ columns: ["first\nname", "b"], rows: [["1", "2"]] });
});

test("a quote inside a cell is text", () => {
  expect(read('a,b\n12" duct,1\n').rows).toEqual([['12" duct', "1"]]);
});

test.each([
  ["a,b\n1,2\n3\n4,5\n", "line 3: the row has 1 cell, but the header has 2"],
  ["a,b\n1,2\n3,Smith, John\n4,5\n", "line 3: the row has 3 cells, but the header has 2"],
  ["a,b,c\n1,2,\n3,Smith, John,\n4,5,\n", "line 3: the row has 4 cells"],
  ['a,b\n1,"two\n3,4\n', "line 2: a quote opens a cell"],
  ['a,b\n1,"two\n3,4" wide\n', "line 2: a quote opens a cell"],
  ["", "is empty"],
  [Buffer.from("a,b\nZo\xeb,1\n", "latin1"), "is not utf-8 text"],
  [Buffer.from("a,b\n1,2\n", "utf16le"), "is not utf-8 text"],
  [gzipSync(CLEAN).subarray(0, 20), "damaged gzip"],
  ['{"a":1}\n{"a":', "line 2: not valid JSON"],
  [`[{"a":${"[".repeat(200)}${"]".repeat(200)}}]`, "nested past the limit"],
])("a broken file is refused with its cause (%#)", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("a named encoding is honoured", () => {
  expect(
    read(Buffer.from("a\n\x80 Zo\xeb\n", "latin1"), { encoding: "windows-1252" }).rows,
  ).toEqual([["€ Zoë"]]);
});

test("an unzipped file past the size limit is refused", () => {
  expect(() => read(gzipSync("a\n".repeat(2 ** 20)), { maxBytes: 2 ** 20 })).toThrow(
    "limit of 1 MiB",
  );
});

test("columns are found whatever their case and spacing, and missing ones are named together", () => {
  const table = read(", Left ID ,LABEL\n0,a,1\n");
  expect(requireColumns(table, ["left_id", "label"])).toEqual([1, 2]);
  expect(() => requireColumns(table, ["x", "y"])).toThrow('no column "x" or "y"');
  expect(() => findColumn(read("Score,SCORE\n1,2\n"), "score")).toThrow("columns 1 and 2");
});

test("CSV that is written and read back is unchanged", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;\t"\n\r=é'), maxLength: 5 });
  const tables = fc.integer({ min: 1, max: 4 }).chain((width) =>
    fc.record({
      columns: fc.constant(["w", "x", "y", "z"].slice(0, width)),
      rows: fc.array(fc.array(cell, { minLength: width, maxLength: width }), { maxLength: 5 }),
    }),
  );
  fc.assert(
    fc.property(tables, ({ columns, rows }) => {
      const text = [...csvChunks(columns, rows, "data")].join("");
      expect(read(text, { verbatim: true })).toMatchObject({ columns, rows });
    }),
    { numRuns: 1000 },
  );
});

test("any bytes give a table with even rows or a usage error", () => {
  const pieces = fc.constantFrom(...'a,;\t"\n\r[]{}:1 \\', "sep=", "NaN", '{"a":', "\ufeff");
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: pieces }), fc.uint8Array()),
      fc.boolean(),
      (content, verbatim) => {
        let table: ReturnType<typeof read>;
        try {
          table = read(content, { verbatim });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          return;
        }
        for (const row of table.rows) expect(row).toHaveLength(table.columns.length);
      },
    ),
    { numRuns: 2000 },
  );
});

test("a long JSON array keeps its numbers as typed, and the digits inside its strings", () => {
  const record = String.raw`{"id":"a\\\":1.50,","score":1.50}`;
  const { rows } = read(`[${Array(40_000).fill(record)}]`);
  expect(rows).toEqual(Array(40_000).fill(['a\\":1.50,', "1.50"]));
});
