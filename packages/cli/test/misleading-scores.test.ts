import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const PAIRS = "left_id,right_id,label,similarity_score";
const RETRIEVAL = "query_id,document_id,relevance,similarity_score";
const lines = (...rows) => `${rows.join("\n")}\n`;
const range = (length) => [...Array(length).keys()];

async function analyze(files, ...flags) {
  const cwd = folderWith(files);
  const judged = "qrels" in files ? ["--qrels", "qrels"] : [];
  const run = await evalkit(["analyze-results", "mine", ...judged, ...flags], { cwd });
  const saved = (type) =>
    readFileSync(join(cwd, `result_analysis/result_analysis.${type}`), "utf8");
  const result = run.code === 0 ? JSON.parse(saved("json")) : undefined;
  const map = result?.systems.at(-1).metrics.mean_average_precision?.value;
  return { ...run, saved, result, map };
}

test.each([
  ["1 Q0 10.0 1 2 x", "1 0 10 1", /spell document ids differently.*"10.0".*"10"/],
  ["1 Q0 7 1 2 x\n1 Q0 100 2 1 x", "1 0 007 1\n1 0 100 1", /document ids.*"7".*"007"/],
  ["1 Q0 a 1 2 x\n10 Q0 a 1 2 x", "01 0 a 1\n10 0 a 1", /query ids.*"1".*"01"/],
  ["1 Q0 D1 1 2 x", "1 0 doc1 1", /no document of mine is judged in qrels.*"D1".*"doc1"/],
  ["1 Q0 a 1 2 x\n1 Q0 a 1 3 y", "1 0 a 1", /line 2.*two run tags, "x" and "y".*--reference/s],
  ["1 Q0 a 1 0.1 x\n1 Q0 b 2 0.7 x", "1 0 a 1", /ranks oppose.*with --lower-is-better/s],
  ["query_id,document_id,Rank,similarity_score\n1,a,0,1\n1,b,1,7", "1 0 a 1", /ranks oppose/],
  ["1 Q0 a 1 0 x\n1 Q0 b 2 0 x", "1 0 b 1", /no two different scores/],
  ["1 Q0 a 1 0 x\n1 Q0 b 2 0 x\n2 Q0 a 1 5 x", "1 0 b 1\n2 0 a 1", /no two different scores/],
])("the run %j with the judgments %j exits 2", async (mine, qrels, message) => {
  const { code, stderr } = await analyze({ mine, qrels });
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});

test.each([
  ["ids that are padded in both", "1 Q0 7 1 2 x\n1 Q0 007 2 1 x", "1 0 007 1", 0.5],
  ["a tag for each query", "1 Q0 a 1 2 x\n2 Q0 a 1 2 y", "1 0 a 1\n2 0 a 1", 1],
  ["stale ranks", "1 Q0 a 2 3 x\n1 Q0 b 1 2 x\n1 Q0 c 3 1 x", "1 0 b 1", 0.5],
  ["no tag and no ranks", "1 Q0 a - 3\n1 Q0 b - 2", "1 0 b 1", 0.5],
])("a run with %s is scored", async (_, mine, qrels, expected) => {
  expect((await analyze({ mine, qrels })).map).toBe(expected);
});

test("ranks that say nothing for thousands of rows are read to the end", async () => {
  const single = range(3000).map((query) => `q${query} Q0 a 1 2 x`);
  const run = (last) => ({ mine: lines(...single, "z Q0 a 1 0.5 x", last), qrels: "z 0 a 1" });
  expect((await analyze(run("z Q0 b 2 0.7 x"))).stderr).toMatch("ranks oppose");
  expect((await analyze(run("z Q0 b 2 0.2 x"))).map).toBe(1);
});

test("--lower-is-better is accepted for ranked distances, and refused for ranked similarities", async () => {
  const [qrels, flag] = ["1 0 a 1", "--lower-is-better"];
  expect((await analyze({ mine: "1 Q0 a 1 1 x\n1 Q0 b 2 7 x", qrels }, flag)).map).toBe(1);
  const { stderr } = await analyze({ mine: "1 Q0 a 1 7 x\n1 Q0 b 2 1 x", qrels }, flag);
  expect(stderr).toContain("leave out --lower-is-better");
});

test.each([
  lines("topic1 Q0 a 1 2 x", "topic1 Q0 b 2 1 x"),
  lines("topic1 Q0 topic 1 2 topic", "topic1 Q0 b 2 1 topic"),
  lines(
    "query_id, document_id, similarity_score, a, b",
    "topic1, a, 2, x, x",
    "topic1, b, 1, x, x",
  ),
])("the run %j is read beside judgments with the column topic", async (mine) => {
  const qrels = lines("topic,document_id,relevance", "topic1,b,1");
  expect((await analyze({ mine, qrels }, "--query-column", "topic")).map).toBe(0.5);
});

test("a retriever that scores everything 0 gets about chance, in any row order and seed", async () => {
  const rows = range(400).flatMap((query) =>
    range(10).map((document) => [`q${query}`, `d${document}`, Number(document === 0), 0]),
  );
  const { map, result } = await analyze({ mine: lines(RETRIEVAL, ...rows) });
  // One relevant document among ten, at a random rank: (1 + 1/2 + … + 1/10) / 10.
  expect(Math.abs(map - 0.2929)).toBeLessThan(0.04);
  expect(result.warnings[0]).toContain("the same score");
  const reordered = { mine: lines(RETRIEVAL, ...rows.toReversed()) };
  expect((await analyze(reordered, "--seed", "1")).map).toBe(map);
});

const distances = (header) =>
  lines(header, ...range(200).map((at) => [at >> 2, `d${at}`, at % 2, 0.8 - (at % 2) / 2]));

test.each([PAIRS, RETRIEVAL])(
  "distances under %s lead the report with the flag",
  async (header) => {
    const files = { mine: distances(header) };
    const { stdout, saved } = await analyze(files, "--format", "markdown");
    expect(stdout).toMatch(/^\*\*mine ranks worse than chance.*--lower-is-better/m);
    expect(saved("html")).toMatch(/<h1>mine ranks worse than chance/);
    expect((await analyze(files, "--lower-is-better")).result.warnings).toBeUndefined();
  },
);

test("an AUROC under 0.5 that may be chance is no warning", async () => {
  const mine = lines(PAIRS, ...range(20).map((at) => [at, at, at % 2, 1 - at / 20]));
  const { result } = await analyze({ mine });
  expect(result.systems[0].metrics.auroc.value).toBeCloseTo(0.45, 12);
  expect(result.warnings).toBeUndefined();
});

test("scores that are all on one side of the threshold point to it, for a reference too", async () => {
  const scaled = (scale) => lines(PAIRS, `a,b,1,${0.9 * scale}`, `c,d,0,${0.2 * scale}`);
  const { stdout } = await analyze({ mine: scaled(0.1), old: scaled(100) }, "--reference", "old");
  expect(stdout).toMatch(
    /mine calls all 2 pairs negative.*--threshold.*old calls all 2 pairs positive.*on f1/s,
  );
});

test("queries that share their relevant documents point to --group-column", async () => {
  const rows = range(12).map((query) => [query, query % 3, 1, 1, query % 3]);
  const files = { mine: lines(`${RETRIEVAL},task`, ...rows) };
  const notes = async (...flags) => (await analyze(files, ...flags)).result.notes.join();
  expect(await notes()).toMatch(/12 queries share 3 relevant documents.*--group-column/);
  expect(await notes("--group-column", "task")).not.toContain("share");
});
