import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { codesAgainst, result, run, valuesOf } from "./harness-logs.ts";

/** A zip archive whose entries are Zstandard frames of one raw block, two frames each. */
function zstdArchive(files) {
  const le = (...fields) =>
    Buffer.concat(
      fields.map(([size, value]) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer, 0, size)),
    );
  const frame = (part) =>
    Buffer.concat([
      le([4, 0xfd2fb528], [1, 0xa0], [4, part.length], [3, (part.length << 3) | 1]),
      part,
    ]);
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [file, value] of files) {
    const [name, text] = [Buffer.from(file), Buffer.from(JSON.stringify(value))];
    const packed = Buffer.concat([frame(text.subarray(0, 9)), frame(text.subarray(9))]);
    const header = le(
      [2, 63],
      [2, 0],
      [2, 93],
      [4, 0],
      [4, crc32(text)],
      [4, packed.length],
      [4, text.length],
      [2, name.length],
      [2, 0],
    );
    directory = Buffer.concat([
      directory,
      le([4, 0x02014b50], [2, 63]),
      header,
      le([6, 0], [4, 0], [4, body.length]),
      name,
    ]);
    body = Buffer.concat([body, le([4, 0x04034b50]), header, name, packed]);
  }
  const end = le(
    [4, 0x06054b50],
    [4, 0],
    [2, files.length],
    [2, files.length],
    [4, directory.length],
    [4, body.length],
    [2, 0],
  );
  return Buffer.concat([body, directory, end]);
}

const header = { status: "success", eval: { task: "t", model: "m" } };
const sample = (id, value, others = {}) => ({
  id,
  epoch: 1,
  input: `q${id}`,
  target: "A",
  scores: { match: { value } },
  ...others,
});
const log = (samples, others = {}) => JSON.stringify({ ...header, samples, ...others }, null, 1);
const epochs = [
  sample(1, "C"),
  sample(1, "I", { epoch: 2 }),
  sample(2, "P"),
  sample(2, true, { epoch: 2 }),
];

test("epochs are averaged within their sample", async () => {
  const read = await result(log(epochs));
  // (1 + 0) / 2 and (0.5 + 1) / 2.
  expect([read.resampling.groups, valuesOf(read)]).toEqual([2, { match: 0.625 }]);
});

test("another reducer's values are the log's own", async () => {
  const samples = [1, 2].map((sample_id) => ({ sample_id, value: "C" }));
  const reductions = ["mean", "max"].map((reducer) => ({ scorer: "match", reducer, samples }));
  expect(valuesOf(await result(log(epochs, { reductions })))).toEqual({
    match: 0.625,
    "match/max": 1,
  });
});

test("a zstd archive reads as the JSON does, and a sample's last entry counts", async () => {
  const entries = [sample(1, "I"), ...epochs].map((one) => [
    `samples/${one.id}_epoch_${one.epoch}.json`,
    one,
  ]);
  const archive = zstdArchive([...entries, ["header.json", header]]);
  expect(await result(archive, "log.eval")).toEqual(await result(log(epochs)));
  const { code, stderr } = await run(archive.subarray(0, 200), "log.eval");
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining("a log of Inspect that cannot be read"),
  ]);
});

test("each key of a score is a metric, and what is no number is never 0", async () => {
  const samples = [
    sample(1, { tone: 1, fact: "C", mood: "calm" }),
    sample(2, { tone: 0, fact: null, mood: "C" }),
  ];
  const read = await result(log(samples).replace("null", "NaN"));
  expect(valuesOf(read)).toEqual({ tone: 0.5, fact: 1 });
  expect(read.notes.join()).toMatch(/"mood".*fact leaves out 1 unscored sample/);
});

test.each([
  ["a sample's error", log([sample(1, "C"), sample(2, "I", { error: { message: "timed out" } })])],
  [
    "a grader's",
    log([sample(1, "C", { scores: { match: { value: null, reason: "grader_failed" } } })]),
  ],
  ["a cancelled run", log([sample(1, "C")], { status: "cancelled" })],
])("%s is an outage", async (_, content) => {
  expect(await run(content)).toMatchObject({ code: 3, stdout: "" });
});

test("a changed target is other data, but shuffled choices are not", async () => {
  const withChoices = (target, ...choices) =>
    log([sample(1, "C", { target, choices }), sample(2, "C")]);
  expect(await codesAgainst(withChoices("A", "x", "y"), withChoices("B", "x", "y"))).toEqual([
    2, 2,
  ]);
  expect(await codesAgainst(withChoices("A", "x", "y"), withChoices("B", "y", "x"))).toEqual([
    0, 0,
  ]);
});

test("samples that were numbered after a shuffle are paired by their input", async () => {
  const shuffled = (...inputs) =>
    log(
      inputs.map((input, at) =>
        sample(at + 1, input === "x" ? "C" : "I", { input, target: input }),
      ),
      { eval: { ...header.eval, dataset: { shuffled: true, sample_ids: [1, 2] } } },
    );
  expect(await codesAgainst(shuffled("x", "y"), shuffled("y", "x"))).toEqual([0, 0]);
});
