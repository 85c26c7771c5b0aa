import { evalkit } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";
import { savedRunsServer } from "./saved-folder.ts";
import { post } from "./serving.ts";

const server = savedRunsServer();

test.each([
  ["../private", "holds no run"],
  ["old/../../private", "holds no run"],
  ["HOME/private", "holds no run"],
  ["linked-folder", "holds no run"],
  ["linked-file", "is a link"],
])("no job reads outside the folder by way of %s", async (folder, fault) => {
  const run = `${folder.replace("HOME", server.home)}/analyze-results`;
  const fields = { run, table: "errors", before: "old/analyze-results", after: run };
  for (const job of ["saved-run", "saved-table", "compare"]) {
    expect((await post(server.url + job, fields)).error).toContain(fault);
  }
  const download = await fetch(`${server.url}saved-table?${new URLSearchParams(fields)}`);
  expect((await download.json()).error).toContain(fault);
});

test("a table's name is no path", async () => {
  const fields = {
    run: "old/analyze-results",
    table: "x/../../../private/result_analysis_records",
  };
  expect((await post(`${server.url}saved-table`, fields)).error).toContain("has no table");
});

test("a folder that is not there is exit 2", async () => {
  expect(await evalkit(["serve", "nowhere", "--port", "0"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("cannot read nowhere: no such file or folder"),
  });
});
