import { isRecord, parseJson } from "@evalkit/core";
import type { Reply } from "@evalkit/runner";

/** What a reply holds, not yet checked against the schema; or `{ error }`, an invalid plan. */
export type Draft = Record<string, unknown>;

const REASONING_START = /^\s*<(?:think|thinking|reasoning)>/i;
const REASONING_END = /<\/(?:think|thinking|reasoning)>/i;
const STRING_OR_BRACE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}]/g;
/** Each start that leads nowhere may be read to the reply's end, so only so many are tried. */
const FALSE_STARTS = 50;

function objectAt(text: string, start: number): { value: unknown; end: number } | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token !== "}" || --depth > 0) continue;
    const end = start + index + 1;
    try {
      return { value: parseJson(text.slice(start, end), "the reply"), end };
    } catch {
      return undefined;
    }
  }
  return undefined;
}

/** An operation may have `columns` too. */
function isDraft(value: unknown): value is Draft {
  return isRecord(value) && !("op" in value) && ("columns" in value || "table_operations" in value);
}

/** The last plan in a code fence, or else the last of all: models draft first and answer after. */
function lastPlanIn(text: string): Draft | undefined {
  const starts = /\{\s*"/g;
  let last: Draft | undefined;
  let lastFenced: Draft | undefined;
  let falseStarts = 0;
  for (let at = starts.exec(text); at && falseStarts < FALSE_STARTS; at = starts.exec(text)) {
    const found = objectAt(text, at.index);
    if (!found) {
      falseStarts++;
      continue;
    }
    starts.lastIndex = found.end;
    const value = isRecord(found.value) && "plan" in found.value ? found.value.plan : undefined;
    const plan = [found.value, value].find(isDraft);
    last = plan ?? last;
    const isFenced = /```\w*\s*$/.test(text.slice(Math.max(0, at.index - 40), at.index));
    if (plan && isFenced) lastFenced = plan;
  }
  return lastFenced ?? last;
}

/** Some chat templates open the reasoning block themselves, so only its end is in the reply. */
function afterReasoning(text: string): string {
  if (text.trimStart().startsWith("{")) return text;
  const end = REASONING_END.exec(text);
  if (end) return text.slice(end.index + end[0].length);
  return REASONING_START.test(text) ? "" : text;
}

/** The plan in a reply that may have a code fence, prose or a reasoning block around it. */
export function readPlan({ text, cut_off }: Reply): Draft {
  if (cut_off) return { error: "the reply was cut off at the token limit" };
  if (text.trim() === "") return { error: "the reply was empty" };
  return lastPlanIn(afterReasoning(text)) ?? { error: "the reply holds no plan in valid JSON" };
}
