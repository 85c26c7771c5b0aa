import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvChunks, lastSystem, readTable, sourceOf } from "@evalkit/core";
import { evalkit, folderWith, resultOf } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const table = (...zips: string[]) =>
  `id,town,zip\n${zips.map((zip, row) => `k${row},t${row},${zip}\n`).join("")}`;
const TRUTH = ["00501", "00502", "3", "4", "5"];
const FILES = {
  "raw.csv": table("501", "00502", "x", "y", "5"),
  // Two fixed, one damaged, and one wrong as before.
  "new.csv": table("00501", "502", "3", "z", "5"),
  // One fixed, and two damaged.
  "old.csv": table("00501", "2", "x", "y", "6"),
};
const run = (file: string, ...flags: string[]) => [
  ...["run-real", "--dirty", "raw.csv", "--repaired", file, "--key", "id"],
  ...["--spot-checked", "c.csv", ...flags],
];

function questionsIn(cwd: string): Record<string, string>[] {
  const { columns, rows } = readTable(sourceOf("c.csv", readFileSync(join(cwd, "c.csv"))));
  return rows.map((cells) => Object.fromEntries(columns.map((name, at) => [name, cells[at]])));
}

function edit(cwd: string, change: (question: Record<string, string>) => object): void {
  const rows = questionsIn(cwd).map((question) => ({ ...question, ...change(question) }));
  writeFileSync(
    join(cwd, "c.csv"),
    [...csvChunks(Object.keys(rows[0]), rows.map(Object.values), "data")].join(""),
  );
}

function truthful(question: Record<string, string>) {
  const right = ["dirty", "repaired", "reference"].find(
    (name) => question[name] === TRUTH[Number(question.row[1])],
  );
  return { truth: question.truth || (right ?? "none") };
}

async function answered(args: string[], cwd = folderWith(FILES)): Promise<string> {
  const { code, stderr } = await evalkit([...args, "--spot-check", "10"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining("evalkit review c.csv")]);
  edit(cwd, truthful);
  return cwd;
}

const exactly = (value: number) => ({ value, lower: value, upper: value });

test("answers about every changed cell give exact figures, and no recall", async () => {
  const cwd = await answered(run("new.csv"));
  expect(Object.keys(questionsIn(cwd)[0]).join()).toBe(
    "row,column,dirty,repaired,truth,row:id,row:town,row:zip,sample",
  );
  const result = await resultOf(run("new.csv"), { cwd });
  expect(result.guide.headline).toBe("repair_prec");
  expect(lastSystem(result).metrics).toMatchObject({
    repair_prec: exactly(2 / 4),
    cells_damaged: exactly(1),
    cells_gained: exactly(1),
    repair_recall: { value: null, reason: expect.stringContaining("only changed cells") },
  });
});

test("answers outlast a spreadsheet that drops leading zeros", async () => {
  const cwd = await answered(run("new.csv"));
  edit(cwd, ({ dirty, repaired }) => ({
    dirty: dirty.replace(/^0+/, ""),
    repaired: repaired.replace(/^0+/, ""),
  }));
  expect(lastSystem(await resultOf(run("new.csv"), { cwd })).metrics.repair_prec.value).toBe(2 / 4);
});

test("the difference from a reference is in right cells, and needs no new answer when the two swap", async () => {
  const cwd = await answered(run("new.csv", "--reference", "old.csv"));
  const gain = async (file: string, reference: string) => {
    const { comparisons, guide } = await resultOf(run(file, "--reference", reference), { cwd });
    return comparisons.find(({ metric }) => metric === guide.headline);
  };
  // Three cells are right in the new table, and one in the old.
  expect(await gain("new.csv", "old.csv")).toMatchObject({
    metric: "cells_gained",
    delta: 2,
    lower: 2,
    upper: 2,
  });
  expect(await gain("old.csv", "new.csv")).toMatchObject({ delta: -2 });
});

test("another system is asked only about what is new, and fails the check if it is worse", async () => {
  const cwd = await answered(run("new.csv"));
  await evalkit(run("new.csv", "--output-dir", "base"), { cwd });
  await answered(run("old.csv", "--check", "base"), cwd);
  expect(
    questionsIn(cwd)
      .slice(4)
      .map(({ row }) => row),
  ).toEqual(["k4"]);
  expect(await evalkit(run("old.csv", "--check", "base"), { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/cells_gained +FAILED +1 → -1 \(-2\)/),
  });
});

test("unsure answers widen the bounds, and any other word is refused", async () => {
  const cwd = await answered(run("new.csv"));
  edit(cwd, ({ row }) => (row === "k3" ? { truth: "unsure" } : {}));
  const { repair_prec } = lastSystem(await resultOf(run("new.csv"), { cwd })).metrics;
  expect(repair_prec).toMatchObject({ lower: 2 / 4, upper: 3 / 4 });
  edit(cwd, () => ({ truth: "yes" }));
  expect((await evalkit(run("new.csv"), { cwd })).stderr).toContain('line 2: truth is "yes"');
});

test("without a key, an answer does not pass to another row that took its number", async () => {
  const towns = (name: string, town: string) => `name,town\n${name},${town}\nCy,Reno\n`;
  const cwd = folderWith({ "raw.csv": towns("Ann", ""), "new.csv": towns("Ann", "Waco") });
  const args = "run-real --dirty raw.csv --repaired new.csv --spot-checked c.csv".split(" ");
  await evalkit([...args, "--spot-check", "10"], { cwd });
  edit(cwd, () => ({ truth: "repaired" }));
  expect(lastSystem(await resultOf(args, { cwd })).metrics.repair_prec.value).toBe(1);

  writeFileSync(join(cwd, "raw.csv"), towns("Di", ""));
  writeFileSync(join(cwd, "new.csv"), towns("Di", "Waco"));
  expect((await evalkit([...args, "--spot-check", "10"], { cwd })).code).toBe(2);
  edit(cwd, ({ truth }) => ({ truth: truth || "none" }));
  expect(lastSystem(await resultOf(args, { cwd })).metrics.repair_prec.value).toBe(0);
});
