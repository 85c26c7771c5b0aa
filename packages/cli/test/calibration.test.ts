import { join } from "node:path";
import { evalkit, folderWith, ROOT, resultOf } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const ANSWERS = join(ROOT, "fixtures/cleaning/answers.csv");

test("the example answers score as worked out by hand, each with an interval", async () => {
  const { systems, curves } = await resultOf(["calibration", ANSWERS, "--threshold", "0.8"]);
  const metrics = Object.entries(systems[0].metrics);
  expect(Object.fromEntries(metrics.map(([name, { value }]) => [name, value]))).toEqual({
    aurc: expect.closeTo((1 / 5 + 1 / 6 + 1 / 7 + 2 * (2 / 9) + 3 / 10) / 10, 12),
    // By bin, the gaps between right answers and summed confidence.
    ece: expect.closeTo((0.11 + 0.75 + 0.2 + 0.3 + 0.2 + 0.3) / 10, 12),
    accuracy: 0.7,
    precision: 5 / 6,
    coverage: 0.6,
    target_threshold: 0.9,
    target_coverage: 0.4,
  });
  expect(metrics.filter(([, { lower, upper }]) => !(lower < upper))).toEqual([]);
  expect(curves.risk_coverage).toHaveLength(8);
});

test("--check fails when confidence turns misleading", async () => {
  const rows = (first, second) => `confidence,correct\n0.9,${first}\n0.6,${second}\n`;
  const cwd = folderWith({ before: rows(1, 0), after: rows(0, 1) });
  await evalkit(["calibration", "before", "--json", "baseline"], { cwd });
  const check = async (file) =>
    (await evalkit(["calibration", file, "--check", "baseline"], { cwd })).code;
  expect([await check("before"), await check("after")]).toEqual([0, 1]);
});

test("probing grounded also sees the answers that it would abstain on", async () => {
  const [{ counts, metrics }] = (await resultOf(["calibration", "--rounds", "20"])).systems;
  expect(counts.accepted).toBeLessThan(counts.answers);
  expect(metrics.precision.value).toBeGreaterThan(metrics.accuracy.value);
});
