import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { BIN, folderWith } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const HEADER = "left_id,right_id,label,similarity_score\n";
const PLAN = '{"table_operations":[],"columns":[]}';
const MEBIBYTE_OF_GZIP = gzipSync("a".repeat(2 ** 20));
const manyKeys = () => Array.from({ length: 10_000 }, (_, key) => `{"k${key}":1}\n`).join("");

// Each is refused with a heap that could not hold it.
test.each([
  [
    "a row",
    '"$@" analyze-results in',
    () => `${HEADER}${"a".repeat(2 ** 24 + 9)},b,1,1\n`,
    "limit of 16 MiB",
  ],
  [
    "rows",
    '"$@" analyze-results in',
    () => HEADER + "a,b,1,1\n".repeat(20_000_001),
    "limit of 20,000,000",
  ],
  [
    "cells",
    '"$@" apply plan.json in',
    () => `a,b,c\n${",,\n".repeat(10_000_001)}`,
    "limit of 30,000,000",
  ],
  [
    "JSON objects",
    '"$@" analyze-results in',
    () => `[${"{},".repeat(2e7)}{}]`,
    "limit of 20,000,000",
  ],
  ["sparse JSON", '"$@" apply plan.json in', manyKeys, "limit of 30,000,000"],
  [
    "nesting",
    '"$@" apply in in',
    () => "[".repeat(10_000) + "]".repeat(10_000),
    "limit of 100 levels",
  ],
  [
    "gzip",
    '"$@" analyze-results in',
    () => Buffer.concat(Array(600).fill(MEBIBYTE_OF_GZIP)),
    "limit of 500 MiB",
  ],
  ["an endless pipe", 'yes | "$@" analyze-results -', () => "", "limit of 500 MiB"],
  ["rounds", '"$@" analyze-results in --rounds 100001', () => HEADER, "to 100,000"],
])("past the limit on %s, the input is refused", (_, script, content, message) => {
  const cwd = folderWith({ in: content(), "plan.json": PLAN });
  const command = [process.execPath, "--max-old-space-size=256", BIN];
  const { status, stderr } = spawnSync("sh", ["-c", script, "-", ...command], {
    cwd,
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
});
