import {
  type Comparison,
  DATASET_BREAKDOWN,
  isAveraged,
  lastSystem,
  type Result,
  withCommas,
} from "@evalkit/core";
import { headlineDifferences } from "./differences.ts";
import { moveSentences } from "./moves.ts";
import { isShown } from "./outline.ts";
import { moreAnswersSentences, spotCheckSentences } from "./spot-check.ts";
import {
  boundsText,
  changeBoundsText,
  changeText,
  confidenceText,
  decimalsOf,
  isAdjusted,
  isExact,
  listText,
  pValueStatement,
  rateText,
  type Verdict,
  verdictOf,
  wholePercent,
} from "./wording.ts";

/** What a result says about the last system: a sentence to lead with, and what backs or tempers it. */
export interface Finding {
  lead: string;
  details: string[];
}

function claimOf(verdict: Verdict, { system, reference, metric }: Comparison): string {
  switch (verdict) {
    case "better":
    case "worse":
    case "higher":
    case "lower":
      return `${system} is ${verdict} than ${reference} on ${metric}`;
    case "no change":
      return `${system} equals ${reference} on ${metric}`;
    case "not established":
      return `No difference between ${system} and ${reference} is established on ${metric}`;
    case "cannot tell":
      return `Cannot tell whether ${system} or ${reference} is better on ${metric}`;
    case "N/A":
      return `${system} cannot be tested against ${reference} on ${metric}`;
  }
}

export function evidenceOf(result: Result, comparison: Comparison, subject = "The change"): string {
  const size = changeText(comparison.delta, decimalsOf(result));
  if (isExact(comparison)) return `${subject} is exactly ${size}, as all that differs was checked.`;
  const change = `${subject} is ${size}`;
  if (comparison.p_value === null) {
    return `${change}, with no interval${comparison.reason ? `: ${comparison.reason}` : ""}.`;
  }
  const adjusted = isAdjusted(comparison) ? "Holm-adjusted " : "";
  const interval = `${confidenceText(result)} interval ${changeBoundsText(comparison, decimalsOf(result))}`;
  return `${change}, ${interval}, ${adjusted}${pValueStatement(comparison.p_value)}.`;
}

/** What a test that established nothing could have seen, and how much data would see more. */
function powerSentences(result: Result, comparison: Comparison): string[] {
  const { delta, detectable, groups_needed: needed } = comparison;
  if (comparison.sample) return moreAnswersSentences(result, comparison);
  if (detectable === undefined) return [];
  const sizeText = (change: number | null) => rateText(Math.abs(change ?? 0), decimalsOf(result));
  const groups = `With these ${withCommas(result.resampling.groups)} groups`;
  const sentences = [
    detectable === null
      ? `${groups}, no change of any size would be reliably established.`
      : `${groups}, a true change of ${sizeText(detectable)} would be established 80% of the time.`,
  ];
  if (needed) {
    sentences.push(`A change of ${sizeText(delta)} would take about ${withCommas(needed)} groups.`);
  }
  return sentences;
}

/** The established differences among these, such as "worse on damage; better on f1, recall". */
function movesText(result: Result, comparisons: Comparison[]): string {
  return (["worse", "better", "higher", "lower"] as const)
    .flatMap((verdict) => {
      const moved = comparisons.filter((comparison) => verdictOf(result, comparison) === verdict);
      const metrics = moved.map(({ metric }) => metric);
      return moved.length > 0 ? `${verdict} on ${listText(metrics)}` : [];
    })
    .join("; ");
}

/** The other systems whose difference from the same reference is established. */
function rivalSentences(result: Result, main: Comparison): string[] {
  const rivals = result.comparisons.filter(
    (other) => other !== main && other.metric === main.metric && other.reference === main.reference,
  );
  return (["worse", "better"] as const).flatMap((verdict) => {
    const names = rivals
      .filter((rival) => verdictOf(result, rival) === verdict)
      .map(({ system }) => system);
    const verb = names.length === 1 ? "is" : "are";
    return names.length > 0
      ? `${listText(names)} ${verb} ${verdict} than ${main.reference} on ${main.metric}.`
      : [];
  });
}

/** An average can hide a loss on one dataset. */
function datasetSentences(result: Result): string[] {
  const count = result.datasets?.length ?? 0;
  if (count < 2 || !isAveraged(result)) return [];
  const differences = headlineDifferences(result, result.breakdowns?.[DATASET_BREAKDOWN] ?? []);
  const moves = (["worse", "better"] as const).flatMap((verdict) => {
    const moved = differences.filter((one) => verdictOf(result, one) === verdict);
    return moved.length > 0 ? `${verdict} on ${listText(moved.map(({ key }) => key))}` : [];
  });
  const byDataset =
    moves.length > 0 && !result.finding?.lead
      ? `; ${lastSystem(result).name} is ${moves.join(", and ")}`
      : "";
  return [`That is the macro average of ${count} datasets${byDataset}.`];
}

function standaloneFinding(result: Result): Finding {
  const { headline } = result.guide;
  const { name, metrics } = lastSystem(result);
  const estimate = metrics[headline];
  const reason = estimate?.reason ? `: ${estimate.reason}` : "";
  if (!estimate || estimate.value === null) {
    return { lead: `${name} has no ${headline}${reason}.`, details: [] };
  }
  const direction = result.guide.lower_is_better.includes(headline) ? " (lower is better)" : "";
  return {
    lead: `${name} gets ${rateText(estimate.value, decimalsOf(result))} on ${headline}${direction}.`,
    details: isExact(estimate)
      ? []
      : [
          estimate.lower === null
            ? `It has no interval${reason}.`
            : `The ${confidenceText(result)} interval is ${boundsText(estimate, decimalsOf(result))}.`,
        ],
  };
}

function headlineFinding(result: Result, settling: string): Finding {
  const { headline } = result.guide;
  const { name } = lastSystem(result);
  const own = result.comparisons.filter(({ system }) => system === name);
  const main = own.find(({ metric }) => metric === headline);
  if (!main || main.delta === null) return standaloneFinding(result);

  const values = [name, main.reference].map((wanted) =>
    rateText(
      result.systems.find((system) => system.name === wanted)?.metrics[headline]?.value ?? null,
      decimalsOf(result),
    ),
  );
  const verdict = verdictOf(result, main);
  if (main.undecided) {
    const share = (judged: number | null) =>
      judged === null ? "an unknown share" : wholePercent(judged);
    const { system, reference } = main.undecided;
    return {
      lead: `${claimOf(verdict, main)}: ${share(system)} of ${name}'s top results are judged, and ${share(reference)} of ${main.reference}'s.`,
      details: [
        `They get ${values.join(" and ")}, but the unjudged results could reverse that.`,
        settling,
      ],
    };
  }
  const isOpen = verdict === "no change" || verdict === "not established";
  const others = movesText(
    result,
    own.filter(
      (comparison) =>
        comparison !== main &&
        comparison.reference === main.reference &&
        isShown(result, comparison.metric),
    ),
  );
  return {
    lead: `${claimOf(verdict, main)}: ${values.join(" against ")}.`,
    details: [
      ...(verdict === "no change" ? [] : [evidenceOf(result, main)]),
      ...(isOpen ? powerSentences(result, main) : []),
      ...(others ? [`Elsewhere ${isOpen ? name : "it"} is ${others}.`] : []),
      ...rivalSentences(result, main),
    ],
  };
}

/** An evaluation that leads with its own words is weighed on all its shown metrics, and never on one. */
function ownFinding(result: Result, [lead, ...details]: string[]): Finding {
  const { name } = lastSystem(result);
  const own = result.comparisons.filter(
    (one) => one.system === name && isShown(result, one.metric),
  );
  const shown = own.filter(
    ({ reference, delta }) => reference === own[0].reference && delta !== null,
  );
  if (shown.length === 0) return { lead, details };
  const { reference } = shown[0];
  const moves = movesText(result, shown);
  const isEqual = shown.every((one) => verdictOf(result, one) === "no change");
  const sampled = shown.find(({ sample }) => sample);
  const verdict = moves
    ? `Against ${reference}, ${name} is ${moves}.`
    : isEqual
      ? `${name} equals ${reference}.`
      : `No difference from ${reference} is established.`;
  const evidence = sampled
    ? [
        evidenceOf(result, sampled, `The change in ${sampled.metric}`),
        ...moreAnswersSentences(result, sampled),
      ]
    : [];
  return { lead, details: [...details, verdict, ...evidence] };
}

/** `commandLine` is the one that was typed, if the reader has a terminal. */
export function settlingSentence(commandLine?: string): string {
  return commandLine
    ? `To settle it, have a person judge a sample: ${commandLine} --spot-check 20 --spot-checked checks.csv`
    : "A spot check would settle it: a person judges those results for a sample of about 20.";
}

export function findingOf(result: Result, commandLine?: string): Finding {
  const { warnings = [], comparisons, guide, finding: own = {} } = result;
  const headline = own.lead?.length
    ? ownFinding(result, own.lead)
    : headlineFinding(result, settlingSentence(commandLine));
  const isUndecided = comparisons.some(
    ({ metric, undecided }) => undecided && metric === guide.headline,
  );
  const [lead, ...details] = [
    ...(isUndecided
      ? [headline.lead, ...headline.details, ...warnings, ...datasetSentences(result)]
      : [...warnings, headline.lead, ...datasetSentences(result), ...headline.details]),
    ...spotCheckSentences(result),
    ...(own.remarks ?? []),
    ...moveSentences(result),
  ];
  return { lead, details };
}
