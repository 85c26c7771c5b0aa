import { expect, test } from "vitest";
import { fingerprint, fingerprintKey } from "../src/fingerprint.ts";
import { knn } from "../src/knn.ts";
import { changes, columnOf, repeated } from "./tables.ts";

test.each([
  ["café cafe", "cafe"],
  ["a—b", "a-b"],
  [" Cruise, Tom", "tom\tCRUISE"],
])("%j and %j share a fingerprint", (a, b) => {
  expect(fingerprintKey(a)).toBe(fingerprintKey(b));
});

test("values in other scripts keep fingerprints of their own", () => {
  const values = ["大阪", "東京", "Москва", "мой", "мои", "がす", "かす"];
  expect(new Set(values.map(fingerprintKey)).size).toBe(values.length);
});

test("fingerprint gives a cluster its commonest spelling, and leaves bare punctuation", () => {
  const cells = repeated(["cruise, tom", 1], ["Tom Cruise", 2], ["-", 2], ["?", 1]);
  expect(changes(fingerprint, columnOf(cells))).toEqual({ "cruise, tom": "Tom Cruise" });
});

test("knn merges values one edit apart only if they share six characters in a row", () => {
  const cells = repeated(
    ["birmingham", 3],
    ["birminghxm", 1],
    ["birmxngham", 1],
    ["birminghxx", 1],
  );
  expect(changes(knn, columnOf(cells))).toEqual({ birminghxm: "birmingham" });
});
