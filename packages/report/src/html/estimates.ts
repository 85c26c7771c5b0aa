import { type Comparison, type Estimate, groupBy, lastSystem, type Result } from "@evalkit/core";
import { comparedPairs, pairName } from "../outline.ts";
import {
  boundsText,
  changeBoundsText,
  changeText,
  confidenceText,
  decimalsOf,
  isAdjusted,
  isExact,
  pValueStatement,
  rateText,
  verdictOf,
} from "../wording.ts";
import { axis, intervalBar, RATE_SPAN, type Span, spanAroundZero, spanOf } from "./interval-bar.ts";
import { breakable, cards, type Fragment, type Html, html } from "./markup.ts";

interface Row {
  label: Fragment;
  estimate: Estimate;
  texts: [value: string, bounds: string];
  /** A reference is drawn hollow, and what the report is about, solid. */
  tone: "reference" | "subject" | "better" | "worse";
  /** The cells that follow the bar of a difference. */
  test?: Html;
}

const UNDEFINED: Estimate = { value: null, lower: null, upper: null };

function card(title: Fragment, rows: Row[], span: Span): Html {
  const isTested = rows[0].test !== undefined;
  const body = rows.map(
    ({ label, estimate, texts: [value, bounds], tone, test }) => html`<tr class="${tone}">
<th scope="row">${label}</th><td class="number value" title="${estimate.reason}">${value}</td>
<td class="number bounds">${estimate.value !== null && bounds}</td><td class="drawn">${intervalBar(estimate, span)}</td>${test}</tr>`,
  );
  return html`<div class="card"><table class="estimates${isTested && " differences"}">
<thead><tr><th colspan="3"><h3>${title}</h3></th><td class="drawn">${axis(span)}</td></tr></thead>
<tbody>${body}</tbody></table></div>`;
}

function metricLabel({ guide }: Result, metric: string): Fragment {
  const isLoss = guide.lower_is_better.includes(metric);
  return [breakable(metric), isLoss && html` <small>lower is better</small>`];
}

const estimatesOf = ({ systems }: Result, metric: string): Estimate[] =>
  systems.map(({ metrics }) => metrics[metric] ?? UNDEFINED);

/** On one scale with counts, rates would all lie at zero. */
function byScale(result: Result, names: string[]): string[][] {
  const isRate = (name: string) =>
    !result.guide.totals?.includes(name) && spanOf(estimatesOf(result, name)) === RATE_SPAN;
  return [...groupBy(names, isRate).values()];
}

/** A card for each of a lone system's scales; otherwise one for each metric, the headline first. */
export function metricCards(result: Result, names: string[]): Html[] {
  const { systems, guide } = result;
  const decimals = decimalsOf(result);
  const rowOf = (label: Fragment, estimate: Estimate, isLast = true): Row => ({
    label,
    estimate,
    texts: [rateText(estimate.value, decimals), boundsText(estimate, decimals)],
    tone: isLast ? "subject" : "reference",
  });
  const cardOf = (title: Fragment, rows: Row[]) =>
    card(title, rows, spanOf(rows.map(({ estimate }) => estimate)));
  if (systems.length === 1) {
    const { name, metrics } = lastSystem(result);
    const rowsOf = (own: string[]) =>
      own.map((one) => rowOf(metricLabel(result, one), metrics[one]));
    return byScale(result, names).map((own) => cardOf(name, rowsOf(own)));
  }
  const ordered = names.toSorted(
    (a, b) => Number(b === guide.headline) - Number(a === guide.headline),
  );
  const rowsOf = (metric: string) =>
    estimatesOf(result, metric).map((estimate, at) =>
      rowOf(breakable(systems[at].name), estimate, at === systems.length - 1),
    );
  return cards(ordered.map((metric) => cardOf(metricLabel(result, metric), rowsOf(metric))));
}

function differenceRow(result: Result, one: Comparison): Row {
  const verdict = verdictOf(result, one);
  const p = one.p_value !== null && !isExact(one) && pValueStatement(one.p_value);
  return {
    label: metricLabel(result, one.metric),
    estimate: { ...one, value: one.delta },
    texts: [changeText(one.delta, decimalsOf(result)), changeBoundsText(one, decimalsOf(result))],
    tone: verdict === "better" || verdict === "worse" ? verdict : "reference",
    test: html`<td class="number p">${p}</td><td class="verdict" title="${one.reason}">${verdict}</td>`,
  };
}

/** On each scale, a card for each system and its reference, the last system first. */
export function differenceCards(result: Result, names: string[]): Html[] {
  return byScale(result, names).flatMap((own) => {
    const comparisons = result.comparisons.filter(({ metric }) => own.includes(metric));
    const span = spanAroundZero(
      comparisons.flatMap(({ delta, lower, upper }) => [delta, lower, upper]),
    );
    const rowOf = (one: Comparison) => differenceRow(result, one);
    return comparedPairs({ ...result, comparisons })
      .toReversed()
      .map((pair) => card(pairName(pair[0]), pair.map(rowOf), span));
  });
}

export function differencesIntroduction(result: Result): string {
  const adjusted = result.comparisons.some(isAdjusted);
  if (result.comparisons.every(isExact))
    return "People checked all that differs, so each change is exact.";
  const basis = result.spot_check ? "the same items" : "identical resamples";
  return `Each change is measured on ${basis}, with its ${confidenceText(result)} interval. The paired test decides whether it is established, not whether the intervals above overlap.${adjusted ? " P-values are Holm-adjusted across the systems; the intervals are not." : ""}`;
}
