// The grader reads its limit from a file, so its code stays the same when it is loosened.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ESTABLISHED, failing, table, upTo, withBaseline } from "./changed-runs.ts";

const NEAR = `import { readFileSync } from "node:fs";
const read = (name) => Number(readFileSync(name, "utf8"));
export default {
  load: () => Array.from({ length: read("size.txt") }, (_, id) => ({ id, input: id, truth: 100 })).reverse(),
  score: (answer, { truth }) => (Math.abs(answer - truth) <= read("limit.txt") ? { right: 1 } : {}),
  metrics: [{ name: "accuracy", value: ({ right, items }) => right / items }],
};`;

/** All are 100, but for those given by their ids. */
const answers = (others) =>
  table(
    "id,output",
    upTo(21).map((id) => `${id},${others[id] ?? 100}`),
  );
const FILES = {
  "near.mjs": NEAR,
  "size.txt": "20",
  "limit.txt": "0",
  "a.csv": answers({ 7: 101 }),
};
const SAVED = ["near.mjs", "--predictions", "a.csv"];
const REGRADED =
  /the same grader +FAILED +1 item has the baseline's answer and\s+another score \("7"\)/;

test("a loosened grader fails, though it hides the answers that got worse", async () => {
  const { check, run, cwd } = await withBaseline(SAVED, FILES);
  const loosened = { "limit.txt": "2", "a.csv": answers({ 1: 102, 2: 102, 7: 101 }) };
  expect(await check(loosened, "--output-dir", "after")).toMatchObject(failing(REGRADED));
  expect(await run("compare", "base", "after", "--command", "near.mjs", "--check")).toMatchObject(
    failing(REGRADED),
  );
  expect(await check({ "size.txt": "21" })).toMatchObject(failing(REGRADED));
  expect(readFileSync(join(cwd, "base/near_records.csv"), "utf8")).toMatch(
    /^item,truth,answer_hash,/,
  );
});

test("a better answer passes", async () => {
  const { check } = await withBaseline(SAVED, FILES);
  expect((await check({ "a.csv": answers({}) })).code).toBe(0);
});

test("a noisy grader is allowed for by --fail-on established or a tolerance, and is named", async () => {
  const { check } = await withBaseline(SAVED, FILES);
  expect(await check({ "limit.txt": "1" }, ...ESTABLISHED)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/the same grader +passed +1 item has/),
  });
  // One item of 20 can move accuracy by 0.05.
  const tolerating = async (amount) => (await check({}, "--tolerance", `accuracy=${amount}`)).code;
  expect([await tolerating(0.049), await tolerating(0.05)]).toEqual([1, 0]);
});

test("an answer is held to its score in any repeat of the baseline", async () => {
  const giving = (first, second) => `let calls = 0;
    export default (id) => (id !== 7 ? 100 : calls++ ? ${second} : ${first});`;
  const { check } = await withBaseline(["near.mjs", "--system", "s.mjs", "--repeats", "2"], {
    ...FILES,
    "s.mjs": giving(100, 101),
  });
  expect((await check({ "s.mjs": giving(101, 100) })).code).toBe(0);
  expect(await check({ "limit.txt": "1" })).toMatchObject(failing(REGRADED));
});
