import { evalkit, folderWith, resultOf } from "@evalkit/scripts/testing";
import { expect } from "vitest";

export const jsonLines = (records) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");
export const run = (content, name = "log.json") =>
  evalkit(["analyze-results", name], { cwd: folderWith({ [name]: content }) });
export const result = (content, name = "log.json", ...args) =>
  resultOf(["analyze-results", name, ...args], { cwd: folderWith({ [name]: content }) });
export const valuesOf = ({ systems }) =>
  Object.fromEntries(
    Object.entries(systems.at(-1).metrics).map(([name, { value }]) => [name, value]),
  );

/** The exit codes of checking one log against another's baseline, and against it as a reference. */
export async function codesAgainst(before, after) {
  const cwd = folderWith({ "before.json": before, "after.json": after });
  const analyze = async (...args) => (await evalkit(["analyze-results", ...args], { cwd })).code;
  expect(await analyze("before.json", "--output-dir", "saved")).toBe(0);
  return [
    await analyze("after.json", "--check", "saved"),
    await analyze("after.json", "--reference", "before.json"),
  ];
}
