import {
  firstFew,
  type GateOutcome,
  InputError,
  lastSystem,
  parseDecimal,
  quoted,
  type Result,
} from "@evalkit/core";

const OPERATORS = {
  ">=": (value: number, limit: number) => value >= limit,
  "<=": (value: number, limit: number) => value <= limit,
  "==": (value: number, limit: number) => value === limit,
  ">": (value: number, limit: number) => value > limit,
  "<": (value: number, limit: number) => value < limit,
};

export interface Requirement {
  kind: "require" | "goalpost";
  subject: string;
  operator: keyof typeof OPERATORS;
  limit: number;
}

export function parseRequirement(expression: string, kind: Requirement["kind"]): Requirement {
  // No commas: 1,000 could be a thousand or one.
  const [, subject, operator, number = ""] =
    /^([\w.]+)\s*([<>]=?|==)\s*([^\s,]+)$/.exec(expression.trim()) ?? [];
  const limit = parseDecimal(number);
  if (Number.isNaN(limit)) {
    throw new InputError(
      `--require ${quoted(expression)} is not a condition`,
      "Write it like 'f1>=0.85' or 'f1.lower>=0.8', without commas, and in quotes so that the shell keeps the >.",
    );
  }
  return { kind, subject, operator: operator as Requirement["operator"], limit };
}

function lookUp(
  result: Result,
  { subject, limit }: Requirement,
): { value: number | null; reason?: string } {
  const { metrics, counts } = lastSystem(result);
  const [, metric, part = "value"] = /^(.*?)(?:\.(value|lower|upper))?$/.exec(subject) as string[];
  if (Object.hasOwn(metrics, metric)) {
    // Such a gate could never fail, or never pass: its author meant a percentage.
    if (limit > 1) {
      throw new InputError(
        `--require compares ${subject} with ${limit}, but rates run from 0 to 1`,
      );
    }
    return { value: metrics[metric][part as "value"], reason: metrics[metric].reason };
  }
  if (Object.hasOwn(counts, subject)) return { value: counts[subject] };
  throw new InputError(
    `--require names ${quoted(subject)}, which ${result.command} does not report`,
    `Choose from ${firstFew([...Object.keys(metrics), ...Object.keys(counts)], 40)}.`,
  );
}

/** An undefined value meets no requirement. */
export function judgeRequirement(result: Result, requirement: Requirement): GateOutcome {
  const { kind, subject, operator, limit } = requirement;
  const { value, reason } = lookUp(result, requirement);
  return {
    kind,
    name: `${subject}${operator}${limit}`,
    passed: value !== null && OPERATORS[operator](value, limit),
    detail: value === null ? `N/A: ${reason}` : `is ${value}`,
  };
}
