import type { Result } from "@evalkit/core";
import analyzeResults, {
  columnsOf,
  scoreColumnsRead,
} from "@evalkit/library/commands/analyze-results";
import { EVALUATIONS } from "@evalkit/library/evaluations";
import { evaluationOutputs, html } from "@evalkit/report/html";
import { fieldName, fileField, fileRow, fold, type Labels, optionRow } from "../fields.ts";
import type { Choices, Report } from "../protocol.ts";
import { type Reply, reportOf, type UploadTab } from "../tab.ts";
import { required, type Upload } from "../upload.ts";

const FILES = {
  scores: "Scores",
  reference: "Reference",
  qrels: "Judgments",
  thresholdFrom: "Development scores",
  genuine: "Genuine scores",
  impostor: "Impostor scores",
};

const USUAL = {
  task: "Task",
  metric: "Metrics",
  threshold: "Threshold (pairs)",
  k: "k (retrieval)",
};
const COLUMNS = {
  scoreColumn: "Score columns",
  labelColumn: "Label column",
  leftColumn: "Left column",
  rightColumn: "Right column",
  queryColumn: "Query column",
  documentColumn: "Document column",
  idColumn: "Id column (items)",
  groupColumn: "Group column",
  slice: "Slice by columns",
};
const READING = { encoding: "Encoding", sheet: "Sheet" };
const SCALE = { scoreRange: "Score range (items)", lowerIsBetter: "Lower is better" };
const PAIRS = {
  positiveLabel: "Positive label",
  optimize: "Threshold goal",
  resample: "Resample",
  unorderedPairs: "Unordered pairs",
};
const RETRIEVAL = {
  relevanceLevel: "Relevance level",
  ties: "Ties",
  ignoreIdenticalIds: "Ignore identical ids",
};
const INTERVALS = {
  rounds: "Rounds",
  confidence: "Confidence",
  seed: "Seed",
  interval: "Interval",
  allPairs: "Compare every two",
};
const LABELS = { ...USUAL, ...COLUMNS, ...READING, ...SCALE, ...PAIRS, ...RETRIEVAL, ...INTERVALS };

const row = (labels: Labels) => optionRow(analyzeResults.options, labels);

const fields = html`${[
  fileRow([
    fileField("scores", FILES.scores, { multiple: true, isArgument: true, remark: "one or more" }),
    fileField("reference", FILES.reference, { remark: "to compare with" }),
    fileField("qrels", FILES.qrels, { remark: "the qrels of a run" }),
  ]),
  row(USUAL),
  fold("Columns", [html`<p class="aside" data-lists="score-column"></p>`, row(COLUMNS)]),
  fold("More options", [
    html`<h4>Files and scores</h4>${row({ ...READING, ...SCALE })}`,
    html`<h4>Pairs</h4>${row(PAIRS)}`,
    fileRow([
      fileField("thresholdFrom", FILES.thresholdFrom, {
        multiple: true,
        remark: "to pick the threshold on",
      }),
      fileField("genuine", FILES.genuine, { remark: "one a line" }),
      fileField("impostor", FILES.impostor, { remark: "one a line" }),
    ]),
    html`<h4>Retrieval</h4>${row(RETRIEVAL)}`,
    html`<h4>Intervals</h4>${row(INTERVALS)}`,
  ]),
]}`;

export const analyzeTab: UploadTab = {
  title: "Analyze Results",
  command: "analyze-results",
  introduction:
    "Find the errors and the uncertainty in scored pairs, retrieval runs or one score an item. Files may be CSV, TREC, JSON, Parquet or .xlsx.",
  fields,
  action: "Analyze",
  run: analyze,
  choices: analysisChoices,
};

async function filesOf(upload: Upload) {
  return {
    scores: await upload.files("scores"),
    reference: await upload.file("reference"),
    qrels: await upload.file("qrels"),
    thresholdFrom: await upload.files("thresholdFrom"),
    genuine: await upload.file("genuine"),
    impostor: await upload.file("impostor"),
  };
}

/** The settings that decide a verdict, even where their fields were left empty. */
function settingsOf({ settings }: Result): Record<string, string> {
  const entries = Object.entries(USUAL).filter(([option]) => settings[option] != null);
  return Object.fromEntries(entries.map(([option, label]) => [label, String(settings[option])]));
}

async function analyze(upload: Upload): Promise<Reply<Report>> {
  const files = await filesOf(upload);
  required(files.scores ?? files.genuine ?? files.impostor, "Choose a file of scores");
  const options = upload.options(analyzeResults.options, LABELS, files);
  const run = await analyzeResults.run(options);
  const scoreColumns = await scoreColumnsRead(options);
  return reportOf(evaluationOutputs(run), {
    ...upload.given(FILES),
    [LABELS.lowerIsBetter]: "no",
    ...upload.given(LABELS),
    ...settingsOf(run.result),
    ...(scoreColumns.length > 0 && { [LABELS.scoreColumn]: scoreColumns.join(", ") }),
  });
}

async function metricNames(): Promise<string[]> {
  const { metrics } = await EVALUATIONS["analyze-results"].declaration();
  const definitions = ["pair", "retrieval"].flatMap((task) => metrics({ task }).definitions);
  return [...new Set(definitions.map(({ name }) => name))];
}

async function analysisChoices(upload: Upload): Promise<Reply<Choices>> {
  const options = upload.options(analyzeResults.options, READING, await filesOf(upload));
  const columns = await columnsOf(options);
  const ofColumns = Object.keys(COLUMNS).map((option) => [fieldName(option), columns]);
  return { answer: { metric: await metricNames(), ...Object.fromEntries(ofColumns) } };
}
