import { parseDecimal } from "@evalkit/core";
import {
  anyNumber,
  argument,
  choice,
  input,
  list,
  type OptionsOf,
  optional,
  scoringOptions,
  section,
  spotCheckOptions,
  text,
  toggle,
  wholeNumber,
} from "@evalkit/engine";
import { thresholdGoal } from "./pairs/threshold-goal.ts";
import { relevanceLevel } from "./retrieval/query-metric.ts";
import { TIE_ORDERS } from "./retrieval/ties.ts";

export const endsOf = (range: string): number[] => range.split("..").map(parseDecimal);

function isRange(range: string): boolean {
  const [min, max, ...others] = endsOf(range);
  return min < max && others.length === 0;
}

const scoreRange = text.refine(isRange, "the least and the most, such as 1..5");

/** The tasks whose rows hold a score beside its truth. Items have only a score. */
export type TaskName = "pair" | "retrieval";
export type AnyTaskName = TaskName | "items";

const COLUMNS = "Columns of the scores:";
const task = <const T extends string[]>(...tasks: T) =>
  optional(
    "<task>",
    "what the rows are (default: auto, by the id columns)",
    choice(["auto", ...tasks]),
  );
const unit = choice(["groups", "sources"]);
const column = (usual: string) => optional("<name>", "", text, usual);

/** What a file of scores holds, and in which columns. */
export const columnOptions = section(COLUMNS, {
  task: task("pair", "retrieval"),
  leftColumn: column("left_id"),
  rightColumn: column("right_id"),
  queryColumn: column("query_id"),
  documentColumn: column("document_id"),
  labelColumn: column("label, or relevance"),
  scoreColumn: column("similarity_score"),
});

// A task's own options get their defaults from the task, as they are refused if given to another.
export const analysisOptions = {
  scores: argument(optional("[scores...]", "each method's score for every candidate", list(input))),
  manifest: optional(
    "<file>",
    "several datasets: a table of dataset, system, scores and qrels",
    input,
  ),
  reference: optional(
    "<file>",
    "scores for the same rows, or one of the systems in the scores or the manifest, to compare with",
    input,
  ),
  lowerIsBetter: toggle("scores are distances"),
  groupColumn: optional("<column>", "resample these groups, not connected pairs or queries", text),
  slice: optional("<column...>", "also report by this column", list(text)),
  dataset: optional(
    "<dir>",
    "a BEIR or Matheel folder: texts for a spot check, and Matheel's slices",
    text,
  ),
  threads: optional("<n>", "the most threads (default: one a core, up to 8)", wholeNumber(1)),
  ...spotCheckOptions,
  ...section("Pairs:", {
    threshold: optional("<score>", "this or better is positive", anyNumber, "0.5"),
    thresholdFrom: optional(
      "<file...>",
      "pick the threshold on these development scores; one for each file of scores, the reference's last",
      list(input),
    ),
    optimize: optional(
      "<goal>",
      "what it is picked for: f1, eer or, say, fpr=0.01",
      thresholdGoal,
      "f1",
    ),
    resample: optional("<unit>", "sources suits all-pairs data (default: groups)", unit),
    positiveLabel: optional("<label>", "which of two labels is positive, if not 1 or yes", text),
    genuine: optional("<file>", "the scores of positive pairs, one a line", input),
    impostor: optional("<file>", "the scores of negative pairs, one a line", input),
    unorderedPairs: toggle("(a, b) matches (b, a)"),
  }),
  ...section("Retrieval:", {
    k: optional("<n>", "the cut for precision, recall and nDCG", wholeNumber(1), "10"),
    qrels: optional("<file>", "judgments; the scores may then be TREC runs", input),
    ties: optional(
      "<order>",
      "of equal scores (default: shuffled; with --qrels, descending by id)",
      choice(TIE_ORDERS),
    ),
    relevanceLevel: optional(
      "<grade>",
      "the lowest grade that is relevant, as trec_eval -l",
      relevanceLevel,
      "any above 0",
    ),
    ignoreIdenticalIds: toggle("drop a result that has its query's id, as BEIR does"),
  }),
  ...section("Items:", {
    scoreRange: optional("<min..max>", "the scale of the scores, such as 1..5", scoreRange),
  }),
  ...columnOptions,
  ...section(COLUMNS, {
    task: task("pair", "retrieval", "items"),
    idColumn: column("id"),
    scoreColumn: optional("<name...>", "one for each system", list(text), "similarity_score"),
  }),
  ...scoringOptions(),
};

export type ColumnOptions = OptionsOf<typeof columnOptions>;
export type AnalysisOptions = OptionsOf<typeof analysisOptions>;

export const asksPeople = ({ spotChecked, reviewQueue }: AnalysisOptions): boolean =>
  (spotChecked ?? reviewQueue) !== undefined;
