import leaderboard from "@evalkit/library/commands/leaderboard";
import { html, leaderboardOutputs } from "@evalkit/report/html";
import { fileField, fileRow, optionRow } from "../fields.ts";
import type { Choices, Report } from "../protocol.ts";
import { type Reply, reportOf, type UploadTab } from "../tab.ts";
import { required, type Upload } from "../upload.ts";

const FILES = { result: "Result", companion: "Companion" };
const LABELS = { method: "Only these methods" };

export const leaderboardTab: UploadTab = {
  title: "Leaderboard",
  command: "leaderboard",
  introduction:
    "Add wall times, failures and the speed and quality frontier to a result as Matheel 0.7.0 and 0.7.1 publish it.",
  fields: html`${[
    fileRow([
      fileField("result", FILES.result, { isArgument: true }),
      fileField("companion", FILES.companion, { remark: "for intervals" }),
    ]),
    optionRow(leaderboard.options, LABELS),
  ]}`,
  action: "Show",
  run: showLeaderboard,
  choices: methodChoices,
};

const resultOf = async (upload: Upload) => required(await upload.file("result"), "Choose a result");

async function showLeaderboard(upload: Upload): Promise<Reply<Report>> {
  const files = { result: await resultOf(upload), companion: await upload.file("companion") };
  const options = upload.options(leaderboard.options, LABELS, files);
  const board = await leaderboard.run(options);
  return reportOf(leaderboardOutputs(board), upload.given({ ...FILES, ...LABELS }));
}

async function methodChoices(upload: Upload): Promise<Reply<Choices>> {
  const options = upload.options(leaderboard.options, {}, { result: await resultOf(upload) });
  const { aggregate, per_dataset } = await leaderboard.run(options);
  const names = [...aggregate, ...per_dataset].map(({ algorithm_name }) => algorithm_name);
  return { answer: { method: [...new Set(names)] } };
}
