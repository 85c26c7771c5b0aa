import {
  assertWritable,
  counted,
  extensionOf,
  InputError,
  log,
  readInput,
  textFile,
  withCommas,
  writeFiles,
} from "@evalkit/core";
import { choiceUnits, queueQuestions, refuseAnswered } from "@evalkit/engine";
import type { MappingData } from "../load.ts";
import type { MappingRun } from "../mapping-run.ts";
import { type MappingOptions, writesFiles } from "../options.ts";
import { readAnswerFile } from "../reviews/answer-file.ts";
import { rememberFile } from "../reviews/memory.ts";
import { applyReviews } from "../reviews/with-reviews.ts";
import { classQuestions, listAnswers, listOutputs } from "../spot-check/questions.ts";
import { TURTLE_NAME } from "../turtle/iri.ts";
import { type MappedSite, mappingCsv } from "./mapped.ts";
import { chooseReviews, openReviews, reviewQueueCsv } from "./review-queue.ts";

/** Refuses, before any mapper is asked, a file that could not or must not be written. */
export async function checkOutputs({ sites }: MappingData, options: MappingOptions): Promise<void> {
  const { write, reviewQueue } = options;
  if (write !== undefined && TURTLE_NAME.test(write)) {
    (await import("./turtle.ts")).refuseSharedIris(sites);
  } else if (write !== undefined && extensionOf(write) !== ".csv") {
    throw new InputError(`cannot write a mapping as ${write}`, "Name a .csv or .ttl file.");
  }
  for (const path of [write, reviewQueue]) {
    if (path === undefined) continue;
    if (!TURTLE_NAME.test(path)) await refuseAnswered(path, options);
    await assertWritable(path, "file");
  }
}

function queueFile(path: string, mapped: MappedSite[], runs: MappingRun[], budget = Infinity) {
  const queues = mapped.map((one, index) => chooseReviews(one, runs[index], budget));
  const sites = mapped.map(({ site }) => site);
  const message = `Wrote ${counted(queues.flat().length, "review")} to ${path}. Answer them with evalkit review, and pass it to --memory.`;
  return { file: textFile(path, reviewQueueCsv(sites, queues)), message };
}

async function sampleFile(
  path: string,
  data: MappingData,
  runs: MappingRun[],
  options: MappingOptions,
) {
  const rows = listAnswers(data, runs);
  const questions = classQuestions(rows, data.taxonomy);
  const units = choiceUnits(questions, [listOutputs(rows)]);
  const { size, csv } = await queueQuestions(units, questions, options);
  const message = `Wrote ${counted(size, "accepted answer")} to ${path}. Check them with evalkit review, and pass it to --spot-checked.`;
  return { file: textFile(path, csv), message };
}

async function mappingFile(path: string, data: MappingData, mapped: MappedSite[]) {
  const content = TURTLE_NAME.test(path)
    ? [await (await import("./turtle.ts")).mappingTurtle(mapped, data.taxonomy)]
    : mappingCsv(mapped, data.taxonomy);
  const file = textFile(path, content);
  const open = mapped.flatMap(({ site, answers }) => openReviews(site.entities, answers)).length;
  const size = mapped.reduce((sum, { answers }) => sum + answers.length, 0);
  const message = `Wrote ${counted(size, "entity", "entities")} to ${path}, with ${withCommas(open)} still in review.`;
  return { file, message };
}

/** Writes what `--write`, `--review-queue` and `--spot-check` ask for. `runs` has one for each site. */
export async function writeOutputs(
  data: MappingData,
  runs: MappingRun[],
  options: MappingOptions,
): Promise<void> {
  const { write, reviewQueue, spotCheck, spotChecked } = options;
  if (!writesFiles(options)) return;
  const source = spotChecked && (await readInput(spotChecked, "the spot check", options));
  const checked = source && (await readAnswerFile(source, { taxonomy: data.taxonomy }));
  const mapped = data.memory.map((given, index) => {
    const memory = checked ? rememberFile(given, checked, data) : given;
    return applyReviews(memory.site, runs[index], memory, data.taxonomy);
  });
  const outputs = write === undefined ? [] : [await mappingFile(write, data, mapped)];
  if (reviewQueue !== undefined) {
    outputs.push(
      spotCheck === undefined || spotChecked
        ? queueFile(reviewQueue, mapped, runs, options.reviewBudget)
        : await sampleFile(reviewQueue, data, runs, options),
    );
  }
  await writeFiles(outputs.map(({ file }) => file));
  for (const { message } of outputs) log.info(message);
}
