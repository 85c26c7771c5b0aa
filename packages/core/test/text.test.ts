import { expect, test } from "vitest";
import { excerpts } from "../src/text.ts";

test.each([
  [
    ["abcdefXgh", "abcdefYgh"],
    ["…efXg…", "…efYg…"],
  ],
  [
    ["no", "abcdefX", "abcdefY"],
    ["no", "…efX", "…efY"],
  ],
  [
    ["abcdef", "abcdefg", "abcdef"],
    ["…ef", "…efg", "…ef"],
  ],
])("the excerpts of %j show where they differ", (texts, shown) => {
  expect(excerpts(texts, 4)).toEqual(shown);
});
