import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { get, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { evalkit, folderWith, ROOT } from "@evalkit/scripts/testing";
import { startServe } from "@evalkit/scripts/testing/server";
import { afterAll, expect, test } from "vitest";
import { post } from "./serving.ts";

const HEADER = "left_id,right_id,label,similarity_score\n";
const SCORES = readFileSync(join(ROOT, "fixtures/scores.csv"));

const home = mkdtempSync(join(tmpdir(), "evalkit-serve-"));
const { url, stop } = await startServe(home);
afterAll(() => {
  stop();
  rmSync(home, { recursive: true });
});

const analyze = (content, name = "scores.csv", fields = {}, headers = {}) =>
  post(`${url}analyze-results`, { scores: new File([content], name), ...fields }, headers);

const statusWithHost = (host) =>
  new Promise((done) =>
    get(url, { headers: { host } }, (reply) => done(reply.resume().statusCode)),
  );

test("the page's files are the command's, byte for byte, and the server keeps none", async () => {
  const options = { threshold: "0.6", rounds: "50", seed: "3", confidence: "0.9" };
  const { files } = await analyze(SCORES, "scores.csv", options);
  const cwd = folderWith({ "scores.csv": SCORES });
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  await evalkit(["analyze-results", "scores.csv", ...flags], { cwd });
  const folder = join(cwd, "result_analysis");
  expect(Object.keys(files).sort()).toEqual(readdirSync(folder));
  for (const [name, text] of Object.entries(files)) {
    expect(text === readFileSync(join(folder, name), "utf8"), name).toBe(true);
  }
  expect(readdirSync(home)).toEqual([]);
});

test("it gives a loopback address, and answers only to loopback names", async () => {
  const { hostname, port } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  expect(await statusWithHost(`localhost:${port}`)).toBe(200);
  expect(await statusWithHost(`example.test:${port}`)).toBe(403);
  expect(await statusWithHost("localhost.example.test")).toBe(403);
});

test.each(["http://example.test", "http://127.0.0.1:1", "null"])(
  "a form sent from %s is refused",
  async (origin) => {
    expect((await analyze(SCORES, "scores.csv", {}, { origin })).status).toBe(403);
  },
);

test("a path in place of an upload is not read, and no file is served", async () => {
  const path = join(folderWith({ "scores.csv": SCORES }), "scores.csv");
  expect(await post(`${url}analyze-results`, { scores: path })).toMatchObject({
    error: "Choose a file of scores",
  });
  expect((await fetch(`${url}evalkit.js`)).status).toBe(404);
});

test("a million rows are analyzed, and one more is refused", async () => {
  const rows = (count) => HEADER + "a,b,1,0.5\n".repeat(count);
  const { files } = await analyze(rows(1_000_000), "s.csv", { rounds: "2" });
  expect(JSON.parse(files["result_analysis.json"]).dataset.size).toBe(1_000_000);
  expect(await analyze(rows(1_000_001))).toMatchObject({
    error: expect.stringContaining("1,000,000"),
    hint: expect.stringContaining("Run the command instead"),
  });
});

test("over 50 MB is refused, before it is sent or once it is unzipped", async () => {
  const headers = { "content-length": 51_000_000 };
  const unsent = request(`${url}analyze-results`, { method: "POST", headers });
  unsent.flushHeaders();
  const [refusal] = await once(unsent, "response");
  const replies = [await json(refusal), await analyze(gzipSync(Buffer.alloc(51_000_000, "a")))];
  unsent.destroy();
  for (const { error, hint } of replies) {
    expect(error).toContain("50 MB");
    expect(hint).toContain("Run the command instead");
  }
});

test.each([
  ["analyze-results", { threshold: "0,5" }, '--threshold is "0,5"'],
  ["analyze-results", { rounds: "1e9" }, '--rounds is "1e9"'],
  ["analyze-results", { k: "5" }, "only retrieval scores take --k"],
  ["analyze-results", { task: "other" }, '--task is "other"'],
  ["analyze-results", { optimize: "f1" }, "without --threshold-from"],
  ["analyze-results", { encoding: "klingon" }, '--encoding "klingon"'],
  ["analyze-results", { "positive-label": "same" }, 'no row with the --positive-label "same"'],
  ["analyze-results", { genuine: new File(["1"], "g.txt") }, "--genuine and --impostor"],
  ["explain-pair", { "left-text": "a" }, "Choose or paste the right source"],
  ["explain-pair", { left: new File(["a"], "a.py"), "left-text": "a" }, "both a file and pasted"],
  [
    "explain-pair",
    { "left-text": "a", "right-text": "a", "chunk-lines": "3" },
    "--segment-mode chunk",
  ],
  [
    "explain-pair",
    { "left-text": "a", "right-text": "a", "segment-mode": "chunk", "chunk-lines": "0" },
    '--chunk-lines is "0"',
  ],
  ["leaderboard", { result: new File(["{"], "r.json") }, "r.json: not valid JSON"],
])("%s with %o names the fault", async (command, fields, fault) => {
  const reply = await post(url + command, { scores: new File([SCORES], "scores.csv"), ...fields });
  expect(reply.error).toContain(fault);
  // The page can put a field's label only in place of a flag that the reply lists.
  const named = `${reply.error} ${reply.hint}`.match(/--[a-z-]+/g) ?? [];
  expect(reply.flags).toEqual(expect.arrayContaining(named));
});

test("a body that is not a form is a usage error", async () => {
  const reply = await fetch(`${url}leaderboard`, { method: "POST", body: "{}" });
  expect(await reply.text()).toContain("the request is not a form");
});

test("a port that is taken is exit 2, with a way out", async () => {
  const { code, stderr } = await evalkit(["serve", "--port", new URL(url).port]);
  expect(code).toBe(2);
  expect(stderr).toContain("--port 0");
});
