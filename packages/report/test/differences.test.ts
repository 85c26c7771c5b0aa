import { expect, test } from "vitest";
import { sliceDifferenceGrids } from "../src/differences.ts";
import { comparison, resultWith } from "./results.ts";

test("of many slices the clearest are shown", () => {
  const language = Array.from({ length: 40 }, (_, at) => ({
    system: "mine",
    key: `l${at}`,
    comparisons: [comparison("f1", -0.1, at === 30 ? 0.01 : 0.5)],
  }));
  const [{ caption, rows }] = sliceDifferenceGrids(resultWith({ breakdowns: { language } }), 3);
  expect(caption).toBe("mine against old on f1, by language: the 3 clearest of 40");
  expect(rows[0]).toEqual(["l30", "-0.100", "[-0.150, -0.050]", "0.010", "worse"]);
});
