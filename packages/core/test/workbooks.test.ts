import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readInput, readTable } from "../src/index.ts";

const relate = (...parts) =>
  `<Relationships>${parts.map(([type, target], at) => `<Relationship Id="r${at}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`).join("")}</Relationships>`;
const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value) => `<c s="1"><v>${value}</v></c>`;
const sheet = (rows, after = "") =>
  `<worksheet><sheetData>${rows.map((cells) => `<row>${cells.join("")}</row>`).join("")}</sheetData>${after}</worksheet>`;
const merged = (...ranges) => ranges.map((range) => `<mergeCell ref="${range}"/>`).join("");
const column = (...cells) => sheet([[text("a")], ...cells.map((cell) => [cell])]);

/** Its parts are not where Excel puts them. `format` is a pattern, or a built-in one's number. */
async function read(sheets, { format = 0, settings = "", states = [], ...options } = {}) {
  const isOwn = typeof format === "string";
  const own = isOwn ? `<numFmt numFmtId="164" formatCode='${format}'/>` : "";
  const tabs = sheets.map(
    (_, at) => `<sheet name="s${at}" state="${states[at] ?? "visible"}" r:id="r${at + 1}"/>`,
  );
  const parts = {
    "_rels/.rels": relate(["officeDocument", "/book/main.xml"]),
    "book/main.xml": `<workbook>${settings}<sheets>${tabs.join("")}</sheets></workbook>`,
    "book/_rels/main.xml.rels": relate(
      ["styles", "../Styles.xml"],
      ...sheets.map((_, at) => ["worksheet", `${at}.xml`]),
    ),
    "styles.xml": `<styleSheet><numFmts>${own}</numFmts><cellXfs><xf/><xf numFmtId="${isOwn ? 164 : format}"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((xml, at) => [`book/${at}.xml`, xml])),
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, Buffer.from(xml)]);
  const source = await readInput(
    { name: "t", bytes: zipSync(Object.fromEntries(files)) },
    "t",
    options,
  );
  const { columns, rows } = readTable(source, { verbatim: true });
  return [columns, ...rows].map(String);
}

test.each([
  ["2035", "00000", "02035"],
  ["12345678", "000-00-0000", "012-34-5678"],
  ["612345678", '0#" "##" "##" "##" "##', "06 12 34 56 78"],
  ["712345678901234561", "00000000000000000000", "00712345678901234561"],
  ["712345678901234561", 0, "712345678901234561"],
  ["2.5", "000", "2.5"],
  ["0.123456789", "0.00", "0.123456789"],
  ["1234567", "#,##0", "1234567"],
  ["0.5", "0%", "0.5"],
  ["3", '0 "days"', "3"],
  ["1.0833333333333333", "[h]:mm:ss", "26:00:00"],
  ["1.0833333333333333", 46, "26:00:00"],
  ["1", "h:mm", "24:00:00"],
  ["1.25", 20, "30:00:00"],
  ["1.25", "[$-F400]h:mm:ss\\ AM/PM", "30:00:00"],
  ["0.25", "h:mm", "06:00:00"],
  ["44259.75", "h:mm", "2021-03-04T18:00:00"],
  ["0.0625", "[mm]:ss", "01:30:00"],
  ["44259", "yyyymmdd", "2021-03-04"],
  ["44259", "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2021-03-04"],
  ["44259.5", "yyyy-mm-dd hh:mm:ss.000000", "2021-03-04T12:00:00"],
  ["1.5", "[h]:mm:ss.000000", "36:00:00"],
  ["1.5", "0.00 kWh", "1.5"],
  ["44259", 31, "2021-03-04"],
  ["44259.75", 14, "2021-03-04T18:00:00"],
])("%s in the format %s is %s", async (stored, format, expected) => {
  expect(await read([column(number(stored))], { format })).toEqual(["a", expected]);
});

test.each(["1", "true"])("with date1904=%s, days count from 1904", async (flag) => {
  const settings = `<workbookPr date1904="${flag}"/>`;
  const lines = await read([column(number(42428), number(0.5))], { format: 22, settings });
  expect(lines).toEqual(["a", "2020-02-29", "12:00:00"]);
});

test("each merged cell has the value, and a merged title is still a title", async () => {
  const rows = [
    [text("Scores by topic")],
    [text("topic"), text("x"), text("y")],
    [text("t1"), number(1), number(2)],
    ["<c/>", number(3)],
  ];
  const lines = await read([sheet(rows, merged("A1:C1", "A3:A4", "B4:C4"))]);
  expect(lines).toEqual(["topic,x,y", "t1,1,2", "t1,3,3"]);
});

test.each([
  ["in the margin", [text("Scores by topic")], ["<c/>"]],
  ["over the middle", ["<c/>", text("Scores by topic")], []],
])("a title %s is no part of the table", async (_, title, margin) => {
  const rows = [["topic", "x", "y"].map(text), [text("t1"), number(1), number(2)]];
  const lines = await read([sheet([title, ...rows.map((cells) => [...margin, ...cells])])]);
  expect(lines).toEqual(["topic,x,y", "t1,1,2"]);
});

test("the rows above a note beside a single column are not lost as a title", async () => {
  const rows = [["name"], ["Ann"], ["Bob", "ask him"], ["Cy"]].map((cells) => cells.map(text));
  await expect(read([sheet(rows)])).rejects.toThrow("is a title or part of the table");
});

test("nor is a single column above a few notes", async () => {
  const notes = [
    ["checked by", "Di"],
    ["on", "Monday"],
  ].map((cells) => ["<c/>", ...cells.map(text)]);
  const rows = [...["name", "Ann", "Bob"].map((name) => [text(name)]), ...notes];
  await expect(read([sheet(rows)])).rejects.toThrow("is a title or part of the table");
});

test("one name beside pandas' unnamed index is a header, not a title", async () => {
  const rows = [
    ["<c/>", text("v")],
    [number(0), text("a")],
    [number(1), text("b")],
  ];
  expect(await read([sheet(rows)])).toEqual([",v", "0,a", "1,b"]);
});

test("a merge of the whole sheet is refused at once", async () => {
  await expect(read([sheet([[text("a")]], merged("A1:XFD1048576"))])).rejects.toThrow("limit");
});

const UNCALCULATED = '<calcPr fullCalcOnLoad="1"/>';

test.each([
  ["<c><f>1+1</f></c>", ""],
  ["<c><f>1+1</f><v/></c>", ""],
  ['<c t="str"><f>"a"</f></c>', ""],
  ["<c><f>1+1</f><v>0</v></c>", UNCALCULATED],
])("the formula %s has no saved value, and is refused by its cell", async (cell, settings) => {
  await expect(read([column(number(1), cell)], { settings })).rejects.toThrow(
    "t: A3 is a formula with no saved value",
  );
});

test("a formula gives its saved value, which may be empty or 0", async () => {
  const cells = ['<c t="str"><f>""</f><v></v></c>', "<c><f>0</f><v>0</v></c>"];
  expect(await read([column(...cells)])).toEqual(["a", "", "0"]);
  expect(await read([column(...cells)], { settings: UNCALCULATED })).toEqual(["a", "", "0"]);
});

test("the first visible sheet is read, whatever the others hold, unless one is named", async () => {
  const sheets = [column(number(1)), column(number(2)), column("<c><f>1</f></c>")];
  expect(await read(sheets, { states: ["hidden"] })).toEqual(["a", "2"]);
  expect(await read(sheets, { states: ["veryHidden"], sheet: "s0" })).toEqual(["a", "1"]);
});

test.each([
  [text("Elm\r\nReno"), "Elm\nReno"],
  [text("a_x000D_b _x005F_x000D_ &#128512;"), "a\rb _x000D_ 😀"],
  ['<c t="inlineStr"><is><r><t>東</t></r><r><t>京</t></r><rPh><t>トウ</t></rPh></is></c>', "東京"],
  ['<x:c t="str"><x:v>prefixed</x:v></x:c>', "prefixed"],
])("the cell %j is %j", async (cell, expected) => {
  expect(await read([column(cell)])).toEqual(["a", expected]);
});

test.each([
  ["merged", ["Name,Q1,,Q2,", ",plan,actual,plan,actual"], merged("A1:A2", "B1:C1", "D1:E1")],
  ["from pandas", [",,v,", ",,sum,max", "r,y,,"], merged("C1:D1")],
  ["from pandas, with one index", [",v,", ",sum,max", "r,,"], merged("B1:C1")],
])("a header of several rows is refused as that: %s", async (_, lines, merges) => {
  const rows = lines.map((line) => line.split(",").map(text));
  rows.push(rows[0].map((_, at) => number(at)));
  await expect(read([sheet(rows, merges)])).rejects.toThrow("more than one row");
});
