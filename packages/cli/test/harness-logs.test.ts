import { evalkit, hasShared, resultOf, shared } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";
import { valuesOf } from "./harness-logs.ts";

test.skipIf(!hasShared).each([
  ["inspect-popularity.eval", 10, { match: 0.8 }],
  ["inspect-arc.json", 3, { choice: 1 / 3 }],
  ["lm-eval-base.jsonl", 3, { exact_match: 2 / 3 }],
  ["lm-eval-tuned.jsonl", 3, { exact_match: 1 / 3 }],
])("%s gives its harness's own mean", async (file, size, values) => {
  const read = await resultOf(["analyze-results", shared(`formats/harnesses/${file}`)]);
  expect([read.dataset.size, valuesOf(read)]).toEqual([size, values]);
});

test.skipIf(!hasShared)("a log that was never scored says so", async () => {
  const { code, stderr } = await evalkit([
    "analyze-results",
    shared("formats/harnesses/inspect-unscored.eval"),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("has no scores")]);
});
