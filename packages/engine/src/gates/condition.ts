import { InputError, parseDecimal, quoted } from "@evalkit/core";
import { gap } from "@evalkit/stats";
import type { ScoringOptions } from "../options/shared.ts";

export const OPERATORS = {
  ">=": (value: number, limit: number) => value >= limit,
  "<=": (value: number, limit: number) => value <= limit,
  "==": (value: number, limit: number) => value === limit,
  ">": (value: number, limit: number) => value > limit,
  "<": (value: number, limit: number) => value < limit,
};

/** `target` if only floating point sets `value` apart from it, as 0.1 + 0.2 from 0.3. */
export function snapped(value: number, target: number): number {
  return gap(value, target) === 0 ? target : value;
}

// No commas in the limit: 1,000 could be a thousand or one.
const CONDITION = /^([^<>]+?|.+\].*?)\s*([<>]=?|==)\s*([^\s,\]]+)$/s;
const ROW = /\[\s*([^=]+?)\s*=\s*(.*?)\s*\]((?:\.\w+)*)$/s;
const PARTS = /^(.*?)(\.delta)?(?:\.(value|lower|upper))?$/s;

/** What `[language=java]` names. */
export interface RowName {
  breakdown: string;
  key: string;
}

/** A condition of `--require` or `--goalposts`, taken apart. */
export interface Condition {
  kind: "require" | "goalpost";
  text: string;
  /** A metric or a count, as it was typed. */
  name: string;
  row: RowName | undefined;
  /** It is about the change from a reference or a baseline. */
  isDelta: boolean;
  part: "value" | "lower" | "upper";
  operator: keyof typeof OPERATORS;
  limit: number;
}

export function parseCondition(expression: string, kind: Condition["kind"]): Condition {
  const [, subject, operator, number = ""] = CONDITION.exec(expression.trim()) ?? [];
  const limit = parseDecimal(number);
  if (Number.isNaN(limit)) {
    throw new InputError(
      `--require ${quoted(expression)} is not a condition`,
      "Write it like 'f1>=0.85' or 'f1.lower>=0.8', without commas, and in quotes so that the shell keeps the >.",
    );
  }
  const [, breakdown, key] = ROW.exec(subject) ?? [];
  const [, name, delta, part = "value"] = PARTS.exec(subject.replace(ROW, "$3")) as string[];
  return {
    kind,
    text: subject + operator + limit,
    name,
    row: breakdown ? { breakdown, key } : undefined,
    isDelta: delta !== undefined,
    part: part as Condition["part"],
    operator: operator as Condition["operator"],
    limit,
  };
}

export function parseConditions(
  options: ScoringOptions,
  goalposts: readonly string[] = [],
): Condition[] {
  return [
    ...(options.goalposts ? goalposts : []).map((text) => parseCondition(text, "goalpost")),
    ...(options.require ?? []).map((text) => parseCondition(text, "require")),
  ];
}
