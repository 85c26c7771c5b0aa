// One summary of all the evaluations in a config file.

import {
  type BaselineChange,
  counted,
  type EvaluationOutcome,
  type GateOutcome,
  lastSystem,
  type SinceBase,
} from "@evalkit/core";
import type { Finding } from "./finding.ts";
import { failedAmong } from "./gate-summary.ts";
import type { Grid } from "./grid.ts";
import { moveRows, moveSentences } from "./moves.ts";
import type { SummaryWithFinding } from "./summary.ts";
import {
  changeBoundsText,
  changeText,
  estimateText,
  listText,
  rateText,
  shortened,
  verdictOf,
} from "./wording.ts";

type Run = NonNullable<EvaluationOutcome["run"]>;

// These keep the Markdown within the 65,536 characters of a pull request's comment.
const ITEMS_OF_A_KIND = 5;
const MOST_ROWS = 60;
const CELL_LENGTH = 200;
const DETAIL_LENGTH = 24;

function verdictText({ exitCode, run, isRenewed }: EvaluationOutcome): string {
  if (exitCode > 0) return run ? "FAILED" : "ERROR";
  if (isRenewed) return "baseline written";
  return run?.gates.length ? "passed" : "no gate";
}

/** A run that passed is shown from the base commit's baseline, if that is another. */
function shownChange({ gates, sinceBaseline, sinceBase }: Run): BaselineChange | undefined {
  return (failedAmong(gates).length === 0 && sinceBase) || sinceBaseline;
}

function acceptedFalls({ exitCode, run }: EvaluationOutcome): GateOutcome[] {
  return (exitCode === 0 && run?.sinceBase?.falls) || [];
}

/** The headline, unless it passed while another metric failed or fell. */
function decidingMetric({ result, gates, sinceBase }: Run): string {
  const { headline } = result.guide;
  const failed = failedAmong(gates).filter(({ kind }) => kind === "check");
  const named = (failed.length > 0 ? failed : (sinceBase?.falls ?? [])).flatMap(
    ({ metric }) => metric ?? [],
  );
  return named.length === 0 || named.includes(headline) ? headline : named[0];
}

/** The system, metric, before, after, change, interval and difference. */
function figuresOf(run: Run | undefined): string[] {
  if (!run) return ["", "", "", "", "", "", ""];
  const failed = failedAmong(run.gates);
  // A condition may be about a count or one slice, so a metric's change would not show why it failed.
  if (failed.length > 0 && failed.every(({ kind, metric }) => kind !== "check" || !metric)) {
    const [{ name, detail }] = failed;
    return [
      lastSystem(run.result).name,
      name,
      "",
      shortened(detail, DETAIL_LENGTH),
      "",
      "",
      "not met",
    ];
  }
  const metric = decidingMetric(run);
  const { before, after = lastSystem(run.result), changes } = shownChange(run) ?? {};
  const estimate = after.metrics[metric] ?? lastSystem(run.result).metrics[metric];
  const change = changes?.find((other) => other.metric === metric);
  if (!before || !change) {
    return [after.name, metric, "", estimateText(estimate), "", "", "no baseline"];
  }
  return [
    after.name,
    metric,
    rateText(before.metrics[metric]?.value ?? null),
    rateText(estimate.value),
    changeText(change.delta),
    changeBoundsText(change),
    verdictOf(run.result, change),
  ];
}

function outcomeGrid(outcomes: readonly EvaluationOutcome[]): Grid {
  const figures = ["system", "metric", "before", "after", "change", "interval", "difference"];
  return {
    header: ["evaluation", "verdict", ...figures],
    rows: outcomes.map((outcome) => [
      outcome.name,
      verdictText(outcome) + (acceptedFalls(outcome).length > 0 ? ", fall accepted" : ""),
      ...figuresOf(outcome.run),
    ]),
  };
}

function clipped(caption: string, header: string[], rows: string[][]): Grid[] {
  const shown = rows
    .slice(0, MOST_ROWS)
    .map((row) => row.map((cell) => shortened(cell, CELL_LENGTH)));
  return rows.length > 0 ? [{ caption, header, rows: shown, size: rows.length }] : [];
}

function detailGrids(outcomes: readonly EvaluationOutcome[], base?: SinceBase): Grid[] {
  const failures = outcomes.flatMap(({ name, run }) =>
    failedAmong(run?.gates ?? []).map((gate) => [name, gate.name, gate.detail]),
  );
  const moves = outcomes.flatMap(({ name, run }) =>
    moveRows(run && shownChange(run)?.movedTable, ITEMS_OF_A_KIND).map((row) => [
      name,
      ...row.slice(0, 4),
    ]),
  );
  const accepted = outcomes.flatMap((outcome) =>
    acceptedFalls(outcome).map((fall) => [outcome.name, fall.name, fall.detail]),
  );
  const loosened = base?.loosened.map((change) => [change]) ?? [];
  const movesCaption = `Items that moved, up to ${ITEMS_OF_A_KIND} of each kind`;
  return [
    ...clipped("Gates that failed", ["evaluation", "condition", "measured"], failures),
    ...clipped(
      `Falls since ${base?.ref}, accepted by a renewed baseline`,
      ["evaluation", "metric", "measured"],
      accepted,
    ),
    ...clipped(`Removed, loosened or changed since ${base?.ref}`, ["change"], loosened),
    ...clipped(movesCaption, ["evaluation", "move", "item", "before", "after"], moves),
  ];
}

function overviewFinding(outcomes: readonly EvaluationOutcome[], base?: SinceBase): Finding {
  const named = (verdict: string) =>
    outcomes.filter((outcome) => verdictText(outcome) === verdict).map(({ name }) => name);
  const all = counted(outcomes.length, "evaluation");
  const [errors, failed, passed] = ["ERROR", "FAILED", "passed"].map(named);
  const faults = [
    ...(failed.length > 0 ? [`${listText(failed)} failed`] : []),
    ...(errors.length > 0 ? [`${listText(errors)} could not be scored`] : []),
  ];
  const good =
    passed.length === outcomes.length ? `${all} passed.` : `${all} ran, and none failed.`;
  const among = outcomes.length > 1 ? `Of ${all}, ` : "";
  const fallen = outcomes.filter((one) => acceptedFalls(one).length > 0).map(({ name }) => name);
  const { ref, loosened = [] } = base ?? {};
  return {
    lead: faults.length > 0 ? `${among}${faults.join(", and ")}.` : good,
    details: [
      ...(fallen.length > 0 ? [`Since ${ref}, a fall was accepted in ${listText(fallen)}.`] : []),
      ...(loosened.length > 0
        ? [`Since ${ref}, ${counted(loosened.length, "change")} may let more pass.`]
        : []),
    ],
  };
}

function notesOn({ name, run, error }: EvaluationOutcome): string[] {
  const { moved, movedTable } = (run && shownChange(run)) ?? {};
  const notes = [
    ...(error ? [error.replace(/\s+/g, " ").slice(0, 3 * CELL_LENGTH)] : []),
    ...(run?.result.warnings ?? []),
    ...(movedTable?.size ? moveSentences(moved) : []),
    ...(run?.reuseNotes ?? []),
    ...(run?.gateNotes ?? []),
  ];
  return notes.length > 0 ? [`${name}: ${notes.join(" ")}`] : [];
}

export function failuresFirst(outcomes: readonly EvaluationOutcome[]): EvaluationOutcome[] {
  return outcomes.toSorted((a, b) => b.exitCode - a.exitCode);
}

export function overviewSummary(
  all: readonly EvaluationOutcome[],
  base?: SinceBase,
): SummaryWithFinding {
  const outcomes = failuresFirst(all);
  return {
    title: "evalkit run",
    finding: overviewFinding(outcomes, base),
    grids: [outcomeGrid(outcomes), ...detailGrids(outcomes, base)],
    notes: outcomes.flatMap(notesOn),
  };
}
