// --threshold-from: each system's threshold is picked on development pairs, never on the test pairs.
import { basename } from "node:path";
import { counted, InputError } from "@evalkit/core";
import { refuseUnused } from "@evalkit/engine";
import { sum } from "d3-array";
import { loadInputs, type ScoreFile } from "../input/load.ts";
import { matchRows, UNMATCHED } from "../input/match.ts";
import { type OpenInputs, openInputs } from "../input/open-inputs.ts";
import { idsText, orderByIds, oriented, placesOf, type Rows } from "../input/rows.ts";
import type { AnalysisOptions } from "../options.ts";
import { thresholdAt } from "./operating-points.ts";
import { thresholdRoc } from "./roc.ts";
import { DEFAULT_GOAL, fprLimit, pointFor } from "./threshold-goal.ts";
import { tooFewNegatives } from "./warnings.ts";

// Single precision may score (a, b) and (b, a) this far apart.
const SAME_SCORE = 1e-6;

const UNCHECKED = "Without ids, rows that the two files share cannot be seen.";
const LEAK_HINT =
  "A threshold that has seen the test pairs flatters them. Split the pairs so that none is in both files.";

function hasSameScores(rows: Rows, other: Rows): boolean {
  if (rows.size !== other.size) return false;
  const theirs = other.scores.toSorted();
  return rows.scores.toSorted().every((score, at) => score === theirs[at]);
}

const canBeMatched = (dev: Rows, test: Rows) =>
  dev.idColumns > 0 && dev.idColumns === test.idColumns;

const sharedRows = (dev: Rows, matches: Int32Array) =>
  dev.order.filter((row) => matches[row] !== UNMATCHED);

/**
 * Development rows (b, a) that are the test's (a, b). Each side may number its own ids, as in record
 * linkage, so ids alone do not tell: the scores must agree too, and not just by being 0.
 */
function mirroredRows(dev: Rows, test: Rows): Int32Array {
  const swapped = { first: dev.second, second: dev.first };
  const matches = matchRows({ ...dev, ...swapped, order: orderByIds(swapped) }, test);
  const rows = sharedRows(dev, matches);
  const agrees = (row: number) =>
    Math.abs(dev.scores[row] - test.scores[matches[row]]) < SAME_SCORE;
  const isMirror = rows.every(agrees) && rows.some((row) => dev.scores[row] !== 0);
  return isMirror ? rows : new Int32Array();
}

function assertApart(dev: Rows, test: Rows): void {
  const names = `${dev.table.name} and ${test.table.name}`;
  if (!canBeMatched(dev, test)) {
    if (hasSameScores(dev, test)) throw new InputError(`${names} hold the same scores`, LEAK_HINT);
    return;
  }
  const same = sharedRows(dev, matchRows(dev, test));
  const shared = same.length > 0 || dev.idColumns < 2 ? same : mirroredRows(dev, test);
  if (shared.length === 0) return;
  const [place] = placesOf(dev, [shared[0]]);
  throw new InputError(
    `${names} share ${counted(shared.length, "row")}${shared === same ? "" : " with the ids the other way round"}, such as ${idsText(dev, shared[0])} at ${place}`,
    LEAK_HINT,
  );
}

function pickThreshold(
  { table, truth, scores }: Rows,
  goal: string,
  lowerIsBetter: boolean,
): number {
  const roc = thresholdRoc({ labels: truth, scores: oriented(scores, lowerIsBetter) });
  if (roc.positives === 0 || roc.negatives === 0) {
    throw new InputError(
      `all pairs in ${table.name} have the same label, so no threshold can be picked`,
    );
  }
  const threshold = thresholdAt(roc, pointFor(goal, roc), lowerIsBetter);
  if (threshold !== null) return threshold;
  throw new InputError(`no threshold finds a positive pair in ${table.name} within ${goal}`, {
    text: "Allow a higher rate with --optimize. If the scores are distances, pass --lower-is-better.",
    options: ["optimize", "lowerIsBetter"],
  });
}

/** The development files, read as the test files were, so that their systems come in the same order. */
async function developmentFiles(test: OpenInputs, options: AnalysisOptions): Promise<ScoreFile[]> {
  const { thresholdFrom = [] } = options;
  if (thresholdFrom.length !== test.runs.length) {
    throw new InputError(
      `--threshold-from names ${counted(thresholdFrom.length, "file")} for ${counted(test.runs.length, "file")} of scores`,
      {
        text: "Each system has its own scale. Give one for each, in their order, and the reference's last.",
        options: ["thresholdFrom"],
      },
    );
  }
  const dev: AnalysisOptions = {
    ...options,
    task: "pair",
    scores: test.hasReferenceFile ? thresholdFrom.slice(0, -1) : thresholdFrom,
    reference: test.hasReferenceFile ? thresholdFrom.at(-1) : options.reference,
    genuine: undefined,
    impostor: undefined,
    groupColumn: undefined,
    slice: undefined,
    dataset: undefined,
  };
  return (await loadInputs("pair", await openInputs(dev), dev)).files;
}

/** The files, each with its own threshold if `--threshold-from` asks for that. */
export async function withPickedThresholds(
  files: ScoreFile[],
  opened: OpenInputs,
  options: AnalysisOptions,
): Promise<ScoreFile[]> {
  const { thresholdFrom, optimize = DEFAULT_GOAL, lowerIsBetter = false } = options;
  if (thresholdFrom === undefined) {
    refuseUnused(options, ["optimize"], "without --threshold-from", { options: ["thresholdFrom"] });
    return files;
  }
  refuseUnused(options, ["threshold"], "with --threshold-from, which picks one", {
    options: ["thresholdFrom"],
  });
  const devs = await developmentFiles(opened, options);
  return files.map((file, index) => {
    const dev = devs[index].rows;
    assertApart(dev, file.rows);
    const threshold = pickThreshold(dev, optimize, lowerIsBetter);
    const lack = tooFewNegatives(fprLimit(optimize), dev.size - sum(dev.truth));
    const caveat =
      (lack ? ` That rate ${lack}.` : "") + (canBeMatched(dev, file.rows) ? "" : ` ${UNCHECKED}`);
    const note = `the threshold ${threshold} was picked for ${optimize} on ${basename(dev.table.name)}, and the intervals take it as given.${caveat}`;
    return { ...file, picked: { threshold, note } };
  });
}
