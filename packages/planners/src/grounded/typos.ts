import { isWord } from "../reference/english.ts";
import type { Vocabulary } from "../reference/vocabulary.ts";
import { typoDistance } from "../text/distance.ts";
import { NearIndex, type Neighbour } from "../text/near-index.ts";
import type { Column } from "./column.ts";
import type { CrossRowEvidence } from "./cross-row.ts";
import type { GroundedOptions } from "./options.ts";
import { judgeSlip, type Slip, wordsOf } from "./slip.ts";

export interface Correction {
  to: string;
  confidence: number;
}

interface Candidate extends Slip {
  text: string;
}

/** Log-odds. `frequency` is per factor of e by which the meant value is commoner. */
const WEIGHTS = { prior: -0.5, frequency: 0.8, repeated: -0.5, listed: 2.5, partlyListed: -0.5 };
const MAX_FREQUENCY_EVIDENCE = 3.5;
const NOISE_RANGE = { least: -2.5, most: 2.5 };
/** How far cross-row evidence, in log-odds, moves a candidate, in edits. */
const EDITS_PER_EVIDENCE = 0.25;
/** In a column this small, a correct value may well occur just once. */
const SMALL_COLUMN = 100;
const LONGEST_VALUE = 1000;

const radiusOf = (length: number) => (length < 3 ? 0 : length < 7 ? 1 : 2);
const logistic = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** The keys of a column that are misspellings, each with the key that was meant. */
export function findTypos(
  column: Column,
  crossRow: CrossRowEvidence,
  vocabulary: Vocabulary | undefined,
  { threshold, margin }: GroundedOptions,
): Map<string, Correction> {
  const candidatesFor = candidateFinder(column, crossRow, vocabulary);
  const suspects = new Map<string, Candidate[]>();
  let rareAndReal = 0;
  for (const [code, key] of column.keys.values.entries()) {
    const candidates = candidatesFor(key, code);
    if (candidates.length > 0) suspects.set(key, candidates);
    else if (column.sizes[code] === 1) rareAndReal++;
  }
  const noiseBeside = noiseEstimator(
    [...suspects.values()].map(([best]) => best),
    rareAndReal,
  );
  const isTypo = (text: string) => (suspects.get(text)?.[0].evidence ?? 0) > 0;
  const corrections = new Map<string, Correction>();
  for (const [key, candidates] of suspects) {
    const [best, ...others] = candidates.filter(({ text }) => !isTypo(text));
    if (!best) continue;
    const entry = vocabulary?.find(best.text);
    const rival = others.find(({ text }) => !entry || vocabulary?.find(text) !== entry);
    const lead = rival ? rival.distance - best.distance : Number.POSITIVE_INFINITY;
    const confidence = logistic(best.evidence + noiseBeside(candidates[0])) * logistic(lead * 6);
    if (lead >= margin && confidence >= threshold)
      corrections.set(key, { to: best.text, confidence });
  }
  return corrections;
}

/**
 * Typos come in company. A column's other likely typos speak for a suspect, and its doubtful ones
 * and its rare values with no neighbour speak against it.
 */
function noiseEstimator(suspects: Slip[], rareAndReal: number): (suspect: Slip) => number {
  const typoChance = ({ evidence }: Slip) => logistic(evidence - 1);
  const typos = suspects.reduce((sum, suspect) => sum + typoChance(suspect), 0);
  return (suspect) => {
    const otherTypos = typos - typoChance(suspect);
    const otherReal = (suspects.length - 1 - otherTypos) / 4 + rareAndReal / 20;
    const logOdds = Math.log((otherTypos + 0.5) / (otherReal + 0.5));
    return Math.max(NOISE_RANGE.least, Math.min(NOISE_RANGE.most, logOdds));
  };
}

/** Gives the values that a key may be a misspelling of, nearest first. */
function candidateFinder(column: Column, crossRow: CrossRowEvidence, vocabulary?: Vocabulary) {
  const { keys, sizes, codes } = column;
  const isSpelledRight = (key: string) =>
    codes.length <= SMALL_COLUMN && wordsOf(key).every(isWord);
  const anchors = keys.values.filter(
    (key, code) => key.length <= LONGEST_VALUE && (sizes[code] > 1 || isSpelledRight(key)),
  );
  const index = new NearIndex(anchors, radiusOf);
  const isUsed = usedWords(column);

  function weigh(key: string, code: number, { text, edits }: Neighbour): Candidate[] {
    const meant = keys.find(text);
    const ratio = meant === undefined ? 1 : sizes[meant] / sizes[code];
    const isListed = Boolean(vocabulary?.find(text));
    if (!isListed && ratio < 2 && !(ratio >= 1 && isSpelledRight(text) && !isSpelledRight(key)))
      return [];
    const slip = judgeSlip(key, text, edits, isUsed);
    if (!slip) return [];
    const support = meant === undefined ? 0 : crossRow.support(code, meant);
    const listing = vocabulary?.source.complete
      ? WEIGHTS.listed
      : meant === undefined
        ? WEIGHTS.partlyListed
        : 1;
    const evidence =
      WEIGHTS.prior +
      Math.min(MAX_FREQUENCY_EVIDENCE, WEIGHTS.frequency * Math.log(ratio)) +
      WEIGHTS.repeated * Math.log(sizes[code]) +
      (isListed ? listing : 0);
    const distance = slip.distance - support * EDITS_PER_EVIDENCE + (meant === undefined ? 0.5 : 0);
    return [{ text, distance, evidence: evidence + slip.evidence + support }];
  }

  return (key: string, code: number): Candidate[] => {
    if (key.length > LONGEST_VALUE || !/\p{L}/u.test(key)) return [];
    if (vocabulary?.find(key) !== undefined) return [];
    const expected = [...crossRow.expectedFor(code)]
      .map((other) => keys.values[other])
      .filter((text) => Math.abs(text.length - key.length) <= 2)
      .map((text) => ({ text, edits: typoDistance(key, text) }))
      .filter(({ text, edits }) => edits <= text.length / 2);
    const neighbours = [...index.near(key), ...expected, ...(vocabulary?.near(key) ?? [])];
    if (neighbours.length === 0) return [];
    return [...new Map(neighbours.map((each) => [each.text, each])).values()]
      .flatMap((neighbour) => weigh(key, code, neighbour))
      .sort((a, b) => a.distance - b.distance || b.evidence - a.evidence);
  };
}

/** Tells the words that several of a column's values use, at least one of them often. */
function usedWords({ keys, sizes }: Column): (word: string) => boolean {
  let uses: Map<string, { keys: number; cells: number }> | undefined;
  return (word) => {
    if (!uses) {
      uses = new Map();
      for (const [code, key] of keys.values.entries()) {
        for (const each of new Set(wordsOf(key))) {
          const use = uses.get(each) ?? { keys: 0, cells: 0 };
          uses.set(each, { keys: use.keys + 1, cells: Math.max(use.cells, sizes[code]) });
        }
      }
    }
    const use = uses.get(word);
    return use !== undefined && use.keys > 1 && use.cells > 2;
  };
}
