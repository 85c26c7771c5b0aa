import { leaderboardView, readCompanion, readPublished } from "@evalkit/analysis/leaderboard";
import { html, leaderboardOutputs } from "@evalkit/report/html";
import { fileField, row, textField } from "../fields.ts";
import type { Tab } from "../tab.ts";
import { required } from "../upload.ts";

export const leaderboardTab: Tab = {
  title: "Leaderboard",
  command: "leaderboard",
  introduction:
    "Add wall times, failures and the speed and quality frontier to a result in Matheel's published format. Its companion adds intervals.",
  fields: html`${[
    row("files", [
      fileField("result", "Result", { required: true }),
      fileField("companion", "Companion (optional)"),
    ]),
    row("options", [textField("method", "Only these methods", "one, another")]),
  ]}`,
  action: "Show",
  async run(upload) {
    const published = required(await upload.file("result", readPublished), "Choose a result");
    const source = await upload.source("companion");
    const companion = source && readCompanion(source, published);
    return leaderboardOutputs(
      leaderboardView(published, { companion, methods: upload.list("method") }),
    );
  },
};
