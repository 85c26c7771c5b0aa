import { counted, groupBy, type ItemTable, itemTable, quoted, type Scalar } from "@evalkit/core";
import { isWrong, type Verdict } from "../verdict.ts";
import { trueClassOf } from "./breakdowns.ts";
import type { Outcome } from "./outcome.ts";

type Curve = Record<string, Scalar>[];

// Only their order matters: it lets `compare` see a review that became a wrong answer.
const SCORES: Record<Verdict, number> = {
  wrong: 0,
  too_specific: 0,
  review: 0.25,
  partial: 0.5,
  correct: 1,
};
const COLUMNS = "item score id kind label equipment step verdict class candidates truth".split(" ");
const NO_CLASS = "(no class)";
const MOST_NAMED = 10;
const MOST_CONFUSIONS = 200;

function rowOf({ entity, answer, verdict, truth }: Outcome): Scalar[] {
  const { id, kind, label, equipment } = entity;
  return [
    id === label ? id : `${label} (${id})`,
    SCORES[verdict],
    ...[id, kind, label, equipment, answer.step, verdict, answer.class],
    answer.candidates.join("|"),
    truth.join("|"),
  ];
}

export function tablesOf(outcomes: readonly Outcome[]): ItemTable[] {
  const worstFirst = outcomes.toSorted((a, b) => SCORES[a.verdict] - SCORES[b.verdict]);
  const rows = worstFirst.map(rowOf);
  return [
    itemTable(
      { name: "wrong", title: "Wrong answers that nobody would review", columns: COLUMNS },
      rows.filter((_, index) => isWrong(worstFirst[index].verdict)),
    ),
    itemTable({ name: "items", title: "Every entity, worst first", columns: COLUMNS }, rows),
  ];
}

export function wrongAnswerNotes(outcomes: readonly Outcome[]): string[] {
  const wrong = outcomes.filter(({ verdict }) => isWrong(verdict));
  const notes = wrong
    .slice(0, MOST_NAMED)
    .map(
      ({ entity, answer, truth }) =>
        `Wrong and unreviewed: ${quoted(entity.label)} (id ${entity.id}) was accepted by ${answer.step} as ${answer.class}; the truth is ${truth.join(" or ") || "no class"}.`,
    );
  const rest = wrong.length - notes.length;
  if (rest > 0) notes.push(`--output-dir lists these and ${counted(rest, "more", "more")}.`);
  return notes;
}

/** How often each combination of fields occurs, the commonest first. */
function countsBy(outcomes: readonly Outcome[], fieldsOf: (outcome: Outcome) => Curve[0]): Curve {
  return [...groupBy(outcomes, (outcome) => Object.values(fieldsOf(outcome)).join("\n")).values()]
    .map((members) => ({ ...fieldsOf(members[0]), count: members.length }))
    .sort((a, b) => b.count - a.count);
}

export function curvesOf(outcomes: readonly Outcome[]): Record<string, Curve> {
  return {
    ladder_steps: countsBy(outcomes, ({ entity, answer, verdict }) => ({
      kind: entity.kind,
      step: answer.step,
      verdict: isWrong(verdict) ? "wrong" : verdict,
    })),
    confusions: countsBy(
      outcomes.filter(({ verdict }) => isWrong(verdict) || verdict === "partial"),
      (outcome) => ({ truth: trueClassOf(outcome) ?? NO_CLASS, answer: outcome.accepted }),
    ).slice(0, MOST_CONFUSIONS),
  };
}
