import { expect, test } from "vitest";
import { PROFILE_CAP, profileTable } from "../src/index.ts";
import { maskCell } from "../src/pii/shapes.ts";
import { columnOf, repeated } from "./tables.ts";

const profileOf = (cells, options) => profileTable(columnOf(cells), options).columns[0];

test("a column lists its values as written, commonest first", () => {
  expect(profileOf([" b", "a", "", "a", null])).toEqual({
    name: "value",
    type: "text",
    empty: 2,
    distinct: 2,
    value_counts: [
      ["a", 2],
      [" b", 1],
    ],
  });
});

test("the cap keeps a rare value that lies near a frequent one", () => {
  const others = Array.from({ length: 500 }, (_, at) => [`town ${at}`, 2]);
  const { value_counts, distinct } = profileOf(
    repeated(["birmingham", 312], ...others, ["birminghxm", 1]),
  );
  expect(distinct).toBe(502);
  expect(value_counts).toHaveLength(PROFILE_CAP.values);
  expect(value_counts[0]).toEqual(["birmingham", 312]);
  expect(value_counts.at(-1)).toEqual(["birminghxm", 1]);
});

test("a million distinct values list no more than the cap", () => {
  const rows = Array.from({ length: 1_000_000 }, (_, row) => [`item ${row}`]);
  const [{ distinct, value_counts }] = profileTable({ columns: ["item"], rows }).columns;
  expect([distinct, value_counts.length]).toEqual([1_000_000, PROFILE_CAP.values]);
});

test("a long cell is cut, and PII across the cut is still masked", () => {
  const cell = `${"a ".repeat(55)}4111 1111 1111 1111${" b".repeat(100_000)}`;
  expect(profileOf([cell]).value_counts).toEqual([[`${"a ".repeat(55)}9999 9999…`, 1]]);
});

test("PII is masked unless the reader has the rows anyway", () => {
  const cells = ["Al@b.co", "Jo@c.de"];
  expect(profileOf(cells).value_counts).toEqual([["Xx@x.xx", 2]]);
  expect(profileOf(cells, { maskPii: false }).value_counts).toEqual([
    ["Al@b.co", 1],
    ["Jo@c.de", 1],
  ]);
});

test.each([
  ["ring (205) 325-8100 today", "ring (999) 999-9999 today"],
  ["+49 30 901820", "+99 99 999999"],
  ["?to=ann%40b.co", "?to=xxx%99x.xx"],
  ["555-0134", "999-9999"],
  ["ssn:078-05-1120.", "ssn:999-99-9999."],
  ["card4111111111111112", "card9999999999999999"],
  ["to GB82 WEST 1234 5698 7654 32", "to XX99 XXXX 9999 9999 9999 99"],
  ["<José.Ruiz@example.es>", "<Xxxx.Xxxx@xxxxxxx.xx>"],
  ["2021-03-04 2053258100", "2021-03-04 9999999999"],
])("%j is masked as %j", (text, masked) => {
  expect(maskCell(text)).toBe(masked);
});

test.each([
  "2021-03-04 10:20:30",
  "25/03/2021",
  "$1,234,567.89",
  "-122.4194155",
  "35233",
  "1999-2004",
])("%j is not taken for PII", (text) => expect(maskCell(text)).toBe(text));

test("a short number is hidden under a header that calls it a phone, and only there", () => {
  const { columns } = profileTable({
    columns: ["Mobile", "order"],
    rows: [["91234560", "91234567"]],
  });
  expect(columns.map(({ value_counts }) => value_counts[0][0])).toEqual(["99999999", "91234567"]);
});

test.each([
  ...["name", "Name", "First Name", "LAST_NAME", "surname", "billtofirstname", "Prénom", "first"],
  ...["patient", "customerName", "Mother's name", "name_of_applicant", "Emergency contact 2"],
  ...["address", "Address Line 2", "homeaddress", "billing_street", "ADDR1", "Straße"],
  ...["DOB", "D.O.B.", "Date of birth (dd/mm/yyyy)", "birth_date", "patientdob", "born"],
  ...["dob_raw", "DOB dd/mm/yyyy", "full_name_clean", "ADDRESS_TEXT", "patient_nm", "cust_name"],
  ...["Passport No.", "NINO", "client_ip", "IP Address", "Home", "Ship To", "E-mail"],
  ...["approved_by", "Reviewer name", "姓名", "Дата рождения"],
])("under %j, every value is masked but for the words for nothing", (name) => {
  const table = columnOf(["Ann Lee", "4 May 1980", "N/A", "Nan"], name);
  expect(profileTable(table).columns[0].value_counts.map(([value]) => value)).toEqual([
    "Xxx Xxx",
    "9 Xxx 9999",
    "N/A",
    "Xxx",
  ]);
});

test.each([
  ...["product_name", "Hospital Name", "filename", "customer_type", "patient_id", "modelname"],
  ...[
    "births",
    "birth_weight",
    "address_city",
    "web address",
    "last_login",
    "stubborn",
    "is_member",
    "city_raw",
    "zip",
    "prompt_tokens",
    "home_team",
  ],
])("under %j, words are shown", (name) => {
  expect(profileTable(columnOf(["Blue"], name)).columns[0].value_counts).toEqual([["Blue", 1]]);
});

const shownIn = (table, options?) =>
  profileTable(table, options)
    .columns.at(-1)
    .value_counts.map(([value]) => value);

test.each(["password", "userPwd", "API key", "access_token", "password_hash"])(
  "under %j, not even punctuation is shown",
  (name) => {
    expect(shownIn({ columns: [name], rows: [["p@$5!"]] })).toEqual(["xxxxx"]);
  },
);

test.each([
  ["Call ada okafor today", "Call xxx xxxxxx today"],
  ["Ms Okafor, born 1984-03-07T00:00", "Ms Xxxxxx, born 9999-99-99T00:00"],
  ["lives at 7 Larch Row.", "lives at 9 Xxxxx Xxx."],
  [
    '{"a":{"dob":"1990-12-01","pin":1234},"b":"gold"}',
    '{"a":{"dob":"9999-99-99","pin":xxxx},"b":"gold"}',
  ],
  ["{'name': 'Bo Lind', 'b': 'gold'}", "{'name': 'Xx Xxxx', 'b': 'gold'}"],
  ["Canada, row 7, in 1984", "Canada, row 7, in 1984"],
])("beside a person's columns, the note %j is shown as %j", (note, shown) => {
  const table = {
    columns: ["name", "dob", "address", "note"],
    rows: [["Ada Okafor", "1984-03-07", "7 Larch Row", note]],
  };
  expect(shownIn(table)).toEqual([shown]);
  expect(shownIn(table, { showsPeople: true })).toEqual([note]);
});

const inJson = (value, depth) =>
  depth === 0 ? JSON.stringify(value) : inJson({ body: JSON.stringify(value) }, depth - 1);

test.each([
  "login failed, password=hunter2",
  "Total outage (again). API key: hunter2",
  "https://example.com/a?b=1&access_token=hunter2&c=2",
  "Authorization: Bearer hunter2",
  "my password is hunter2, I think",
  "passphrase: a horse, hunter2",
  "line one\\npwd=hunter2",
  "export DB_PASSWORD='a hunter2'",
  "seen today. Name: Ann hunter2",
  "{:password=>'hunter2'}",
  '{"note":"use password=hunter2"}',
  '{"secret":{"old":"a","new":"hunter2"}}',
  '{"secret":{"old":{},"new":"hunter2"}}',
  '{"pin":[[1],["hunter2"]]}',
  "secret = {\n  a: 'hunter2'\n}",
  "name: 'O'hunter2'",
  '{"password": hunter2}',
  '{"password":"hunter2',
  ...[0, 1, 2].flatMap((depth) => [
    inJson({ password: 'a", hunter2' }, depth),
    inJson({ pin: "a\\", patient: "hunter2" }, depth),
  ]),
])("what a label tells to be private is hidden in %j", (note) => {
  expect(shownIn({ columns: ["note"], rows: [[note]] })[0]).not.toContain("hunter2");
});

test.each([
  ["the customer is happy: 10:30", "the customer is happy: 10:30"],
  ["pin=12\nsize: large", "pin=xx\nsize: large"],
  ["name: Bo, password: a!?#b", "name: Xx, xxxxxxxx: xxxxx"],
  ['{"name":["Bo"],"password":"p@$!"}', '{"name":["Xx"],"xxxxxxxx":"xxxx"}'],
  ['{"product name":"Fan"}', '{"product name":"Fan"}'],
  [inJson({ name: "Bo", b: "gold" }, 1), inJson({ name: "Xx", b: "gold" }, 1)],
])("around such a value, %j is shown as %j", (note, shown) => {
  expect(shownIn({ columns: ["note"], rows: [[note]] })).toEqual([shown]);
});

test("a secret in a personal column shows no punctuation", () => {
  const table = { columns: ["name"], rows: [["Bo, password: a!?#b"]] };
  expect(shownIn(table)).toEqual(["Xx, xxxxxxxx: xxxxx"]);
});
