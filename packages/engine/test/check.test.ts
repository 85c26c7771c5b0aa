import fc from "fast-check";
import { expect, test } from "vitest";
import { baselineOf, doubling, missing, run, system, upTo } from "./toy.ts";

const failed = ({ gates }) => gates.filter(({ passed }) => !passed);

async function checked(before, after, options = {}, [earlier, later = earlier] = [doubling()]) {
  const check = await baselineOf(run([before].flat(), { metric: options.metric }, earlier));
  return run([after].flat(), { ...options, check }, later);
}

test("a guarded value that became undefined fails, and one that stayed so passes", async () => {
  const [silent, right] = [system("mine", "candidate", () => null), system("mine")];
  const options = { metric: "mean" };
  expect(failed(await checked(right, silent, options))).toMatchObject([{ detail: "5 → N/A" }]);
  expect(failed(await checked(silent, silent, options))).toEqual([]);
});

test("values are compared unrounded, each in its own direction", async () => {
  const slightlyLow = system("mine", "candidate", (number) => 2 * number - 1e-9);
  expect(
    failed(await checked(system("mine"), slightlyLow, { metric: "mean" }))[0].detail,
  ).toContain("4.999999999");
  expect(failed(await checked(missing([1]), missing([]), { metric: "errors" }))).toEqual([]);
  expect(failed(await checked(missing([]), missing([1]), { metric: "errors" }))).toHaveLength(1);
});

test.each([
  [200, [1], [2, 3], undefined],
  [200, [], upTo(15), "established"],
  [12, [], [1, 2], "more than a tenth of its range"],
])("of %d items, missing %j and then %j fails for being: %s", async (size, before, after, why) => {
  const judged = await checked(missing(before), missing(after), { failOn: "established" }, [
    doubling(upTo(size)),
  ]);
  expect(failed(judged).map(({ detail }) => detail)).toEqual(
    why ? [expect.stringContaining(why)] : [],
  );
});

test("a system that moved nothing is unchanged, but beside a reference it has the exact bound", async () => {
  const options = { require: "accuracy.delta.lower>=-0.01" };
  const five = doubling(upTo(5));
  expect(failed(await checked(system("mine"), system("mine"), options, [five]))).toEqual([]);
  const beside = await run([system("old", "reference"), system("mine")], options, five);
  // 1 − 0.025^(1/5)
  expect(beside.result.comparisons[0].lower).toBeCloseTo(-0.521824, 6);
  expect(failed(beside)).toHaveLength(1);
});

test("each of several systems is held to its namesake, in any order", async () => {
  const judged = await checked(
    [missing([], "a"), missing([1], "b")],
    [missing([1], "b"), missing([2], "a")],
  );
  expect(failed(judged).map(({ name }) => name)).toEqual(["accuracy of a"]);
  await expect(checked([system("a"), system("b")], system("b"))).rejects.toThrow('guards "a"');
});

test("added items are set aside, and removed ones are refused by name", async () => {
  const grown = [doubling(), doubling([9, 4, 3, 2, 1])];
  const harmless = await checked(system("mine"), missing([9]), {}, grown);
  expect([failed(harmless), harmless.gateNotes[0]]).toEqual([
    [],
    expect.stringContaining('1 item is new ("9"), with accuracy 0'),
  ]);
  // Over all five it is still 0.8, and over the shared four it fell from 0.75 to 0.5.
  expect(failed(await checked(missing([1]), missing([1, 2]), {}, grown))[0].detail).toContain(
    "0.750000 → 0.500000",
  );
  await expect(checked(system("mine"), system("mine"), {}, grown.toReversed())).rejects.toThrow(
    '1 item removed ("9")',
  );
});

test("a baseline that contradicts its records is refused", async () => {
  const check = await baselineOf(run([system("mine")]), (text) =>
    text.replace('"value": 1', '"value": 0.5'),
  );
  await expect(run([missing([1])], { check })).rejects.toThrow("contradicts its own records");
});

test("any id comes back from a baseline as it was", async () => {
  const ids = fc.uniqueArray(
    fc.string({ unit: fc.constantFrom(..."a0 ,;'\"=-\n\r\té"), minLength: 1 }),
    { minLength: 2, maxLength: 4 },
  );
  const property = fc.asyncProperty(ids, async (names) => {
    const evaluation = doubling(upTo(names.length), (number) => names[number - 1]);
    const { sinceBaseline } = await checked(system("mine"), missing([1]), {}, [evaluation]);
    expect(sinceBaseline.moved.items.newly_broken).toEqual([names[0]]);
  });
  await fc.assert(property, { numRuns: 40, examples: [[["sum of 0,1\n0,2\n0", "b"]]] });
});
