import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith, resultOf } from "@evalkit/scripts/testing";
import { describe, expect, test } from "vitest";

import { answer, lines, questionsIn, upTo } from "./questions.ts";

describe("a change from a baseline", () => {
  const CHECKED = ["analyze-results", "log.csv", "--spot-checked", "checks.csv"];
  const log = (isBroken, input = "Q") =>
    lines(
      "id,input,output,score",
      upTo(100).map((at) => `t${at},${input}${at},${isBroken(`t${at}`) ? "bad,0" : "good,1"}`),
    );
  async function checkedBaseline() {
    const cwd = folderWith({ "log.csv": log(() => false) });
    await evalkit([...CHECKED, "--spot-check", "10"], { cwd });
    answer(cwd, () => "pass");
    await evalkit([...CHECKED, "--output-dir", "base"], { cwd });
    return cwd;
  }

  test("a fall that lies outside the sample fails, as the judge sees it", async () => {
    const cwd = await checkedBaseline();
    const sampled = questionsIn(cwd).map(({ id }) => id);
    writeFileSync(
      join(cwd, "log.csv"),
      log((id) => !sampled.includes(id)),
    );
    const run = await evalkit([...CHECKED, "--check", "base", "--output-dir", "new"], { cwd });
    const compared = await evalkit(["compare", "base", "new", "--check"], { cwd });
    for (const { code, stdout } of [run, compared])
      expect([code, stdout]).toEqual([1, expect.stringContaining("(-0.900000)")]);
  });

  test("an answer does not serve another input with the same id and output", async () => {
    const cwd = await checkedBaseline();
    writeFileSync(
      join(cwd, "log.csv"),
      log(() => false, "Another"),
    );
    expect((await evalkit(CHECKED, { cwd })).stderr).toContain("lacks 10 questions");
  });

  test("scores that name no output hide no fall of a log that has outputs", async () => {
    const people = lines(
      "id,score",
      upTo(10).map((at) => `t${at},1`),
    );
    const cwd = folderWith({ "log.csv": log(() => false), "checks.csv": people });
    await evalkit([...CHECKED, "--output-dir", "base"], { cwd });
    writeFileSync(
      join(cwd, "log.csv"),
      log(() => true),
    );
    expect((await evalkit([...CHECKED, "--check", "base"], { cwd })).code).toBe(1);
  });

  test("a baseline's recall is judged by the relevant documents that were found since", async () => {
    const run = (documents) =>
      lines(
        upTo(4).flatMap((query) =>
          [...documents].map((id, at) => `${query} Q0 ${id} ${at + 1} ${9 - at} s`),
        ),
      );
    const cwd = folderWith({ "s.run": run("axy") });
    const command = ["analyze-results", "s.run", "--metric", "R@3", ...CHECKED.slice(2)];
    async function judged(...flags) {
      await evalkit([...command, "--spot-check", "4"], { cwd });
      answer(cwd, ({ doc_id }) => String(Number("abc".includes(doc_id))));
      return evalkit([...command, ...flags], { cwd });
    }
    await judged("--output-dir", "base");
    writeFileSync(join(cwd, "s.run"), run("bcz"));
    const { code, stdout } = await judged("--check", "base");
    expect([code, stdout]).toEqual([0, expect.stringContaining("0.333333 → 0.666667")]);
  });
});

test("where people score two systems alike, the judge's preference is not theirs", async () => {
  const scores = (of) =>
    lines(
      "id,score",
      upTo(100).map((at) => `t${at},${of(at)}`),
    );
  const cwd = folderWith({
    "old.csv": scores((at) => at % 2),
    "new.csv": scores(() => 1),
    "people.csv": lines(
      "id,system,score",
      upTo(20).flatMap((at) => [`t${at},old,1`, `t${at},new,1`]),
    ),
  });
  const command = ["analyze-results", "new.csv", "--reference", "old.csv"];
  const { comparisons } = await resultOf([...command, "--spot-checked", "people.csv"], { cwd });
  expect(comparisons[0].delta).toBe(0);
});

test("a person is not held to the scores that the judge happened to give", async () => {
  const cwd = folderWith({ "s.csv": "id,score\na,4\nb,5\nc,5\n" });
  await evalkit(["analyze-results", "s.csv", "--spot-check", "2", "--spot-checked", "checks.csv"], {
    cwd,
  });
  expect(questionsIn(cwd).map(({ choices }) => choices)).toEqual(["", ""]);
});

test("queries with no unjudged result take no place in the sample, and count as they are", async () => {
  const cwd = folderWith({
    "s.run": lines(upTo(50).map((at) => `q${at} Q0 ${at < 5 ? "new" : "old"} 1 1 s`)),
    "q.qrels": lines(upTo(50).flatMap((at) => [`q${at} 0 old 0`, `q${at} 0 lost 1`])),
  });
  const command = ["analyze-results", "s.run", "--qrels", "q.qrels", "--metric", "P@1"];
  command.push("--spot-check", "3", "--spot-checked", "checks.csv");
  expect((await evalkit(command, { cwd })).stderr).toContain("3 open questions");
  answer(cwd, () => "1");
  expect((await resultOf(command, { cwd })).systems[0].metrics["P@1"].value).toBeCloseTo(0.1, 12);
});

test("a few items that all pass leave doubt, even when people have checked each", async () => {
  const scores = lines(
    "id,score",
    upTo(8).map((at) => `t${at},1`),
  );
  const { systems } = await resultOf(["analyze-results", "s.csv", "--spot-checked", "people.csv"], {
    cwd: folderWith({ "s.csv": scores, "people.csv": scores }),
  });
  // Eight passes in a row are as likely as not at a rate of 0.917, and have a chance of 0.025 at 0.63.
  expect(systems[0].metrics.score.lower).toBeLessThan(0.64);
});

test("queries that were asked about for an earlier run do not stand for those with holes now", async () => {
  const run = (document) => lines(upTo(80).map((at) => `q${at} Q0 ${document(at)} 1 1 s`));
  const cwd = folderWith({
    "before.run": run((at) => (at > 0 ? "wrong" : "old")),
    "after.run": run((at) => (at % 4 ? "old" : "right")),
    "q.qrels": lines(upTo(80).flatMap((at) => [`q${at} 0 old 0`, `q${at} 0 lost 1`])),
  });
  async function checked(file) {
    const command = ["analyze-results", file, "--qrels", "q.qrels", "--metric", "P@1"];
    command.push("--spot-check", "10", "--spot-checked", "checks.csv");
    await evalkit(command, { cwd });
    answer(cwd, ({ doc_id }) => String(Number(doc_id === "right")));
    return (await resultOf(command, { cwd })).systems[0].metrics["P@1"].value;
  }
  expect(await checked("before.run")).toBe(0);
  // A quarter of the queries have an unjudged result, and each of those is relevant.
  expect(await checked("after.run")).toBeCloseTo(0.25, 12);
});

test("people's own file may have a column of choices", async () => {
  const cwd = folderWith({
    "s.csv": "id,score\na,1\nb,1\n",
    "people.csv": "id,choices,score\na,A or B,1\nb,C or D,0\n",
  });
  const command = ["analyze-results", "s.csv", "--spot-checked", "people.csv"];
  expect((await resultOf(command, { cwd })).systems[0].metrics.score.value).toBe(0.5);
});
