import { existsSync } from "node:fs";
import {
  bufferOf,
  type Input,
  InputError,
  type OpenTable,
  readBytes,
  readInput,
  type Source,
} from "@evalkit/core";
import { holdsItems } from "../items/detect.ts";
import { openLog } from "../items/logs/open.ts";
import type { AnalysisOptions, AnyTaskName } from "../options.ts";
import { asksPeople } from "../options.ts";
import { usualColumn } from "./column-names.ts";
import { detectTask } from "./detect-task.ts";
import type { FileKind } from "./formats/headerless.ts";
import { hasLists, openLists } from "./formats/result-lists.ts";
import { openScoreLists } from "./formats/score-lists.ts";
import { openFile } from "./open.ts";

/** Files whose headers are read. */
export interface OpenInputs {
  task: AnyTaskName;
  /** The files of scores, and then any reference. */
  runs: OpenTable[];
  hasReferenceFile: boolean;
  /** None if the scores stand beside their truth. Several must agree. */
  judgments: OpenTable[];
  /** They are runs, and people's answers are all the truth that there is. */
  isUnjudged?: boolean;
}

/** Inspect knows its zipped log by the name alone. The table readers would take it for a workbook. */
async function readIfInspectArchive(input: Input): Promise<Source | undefined> {
  const { name = "", bytes }: Partial<Source> =
    typeof input === "string" ? { name: input } : (input ?? {});
  if (!/\.eval$/i.test(name) || !(bytes || name === input)) return undefined;
  const file = { name, bytes: bytes ?? (await readBytes(name)) };
  return bufferOf(file.bytes).toString("latin1", 0, 2) === "PK" ? file : undefined;
}

export async function openInput(
  input: Input,
  name: string,
  kind: FileKind,
  options: AnalysisOptions,
) {
  const archive = await readIfInspectArchive(input);
  if (archive) {
    return (await import("../items/logs/inspect-archive.ts")).openInspectArchive(archive);
  }
  const source = await readInput(input, name, options);
  return openLog(source) ?? openFile(source, kind, options);
}

async function openScores(kind: FileKind, options: AnalysisOptions): Promise<OpenTable[]> {
  const { scores = [], genuine, impostor } = options;
  if (genuine === undefined && impostor === undefined) {
    if (scores.length === 0) throw new InputError("there is no file of scores to analyze");
    return Promise.all(scores.map((input) => openInput(input, "scores", kind, options)));
  }
  if (genuine === undefined || impostor === undefined || scores.length > 0 || kind === "run") {
    throw new InputError("--genuine and --impostor go together, in place of a file of scores", {
      options: ["genuine", "impostor"],
    });
  }
  const positives = await readInput(genuine, "genuine", options);
  return [openScoreLists(positives, await readInput(impostor, "impostor", options))];
}

/** Whether the scores, which have no judgments beside them, are runs that hold none either. */
async function lacksTruth(options: AnalysisOptions): Promise<boolean> {
  try {
    const [table] = await openScores("labelled", options);
    const hasLabels =
      options.labelColumn ?? usualColumn(table, "relevance") ?? usualColumn(table, "label");
    return !holdsItems(table, options) && !hasLabels && !hasLists(table, "judgments");
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** Reads the headers, which tell the task. */
export async function openInputs(options: AnalysisOptions): Promise<OpenInputs> {
  const { reference, qrels, scoreColumn = [] } = options;
  const isUnjudged = qrels === undefined && asksPeople(options) && (await lacksTruth(options));
  const kind = qrels === undefined && !isUnjudged ? "labelled" : "run";
  const runs = await openScores(kind, options);
  const isItems = !isUnjudged && holdsItems(runs[0], options);
  const namesSystem =
    typeof reference === "string" &&
    (scoreColumn.includes(reference) || (isItems && reference !== "-" && !existsSync(reference)));
  const hasReferenceFile = reference !== undefined && !namesSystem;
  if (hasReferenceFile) runs.push(await openInput(reference, "reference", kind, options));
  if (isItems) return { task: "items", runs, hasReferenceFile, judgments: [] };
  if (isUnjudged) return { task: "retrieval", runs, hasReferenceFile, judgments: [], isUnjudged };
  if (qrels === undefined && !hasLists(runs[0], "run")) {
    return { task: detectTask(runs[0], options), runs, hasReferenceFile, judgments: [] };
  }

  if (options.task === "pair")
    throw new InputError("judged runs are retrieval, not --task pair", { options: ["task"] });
  if (qrels !== undefined) {
    const judgments = [await openInput(qrels, "qrels", "judgments", options)];
    return { task: "retrieval", runs, hasReferenceFile, judgments };
  }
  // Lists of what was retrieved and what is relevant are a run and its judgments in one file.
  const judged = runs.filter((table, index) => index === 0 || hasLists(table, "judgments"));
  return {
    task: "retrieval",
    runs: runs.map((table) => openLists(table, "run", options)),
    hasReferenceFile,
    judgments: judged.map((table) => openLists(table, "judgments", options)),
  };
}
