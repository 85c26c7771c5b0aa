// What evalkit reads of the file that `promptfoo eval --output` writes, as JSON or JSON Lines.
import { isRecord } from "@evalkit/core";
import * as z from "zod";
import { fields, parseLogged } from "../log.ts";

const grading = z.object({
  reason: z.string().nullish(),
  metadata: fields.nullish(),
  get componentResults() {
    return z.array(grading).nullish();
  },
});

/** One test, on one prompt and provider, once. */
const testResult = z.object({
  /** Numbers each pairing of a prompt with a provider. */
  promptIdx: z.int(),
  prompt: z.object({ label: z.string() }),
  provider: z.object({ id: z.string(), label: z.string().nullish() }),
  testCase: z.object({
    description: z.string().nullish(),
    vars: fields.nullish(),
    assert: z.array(z.unknown()).nullish(),
    threshold: z.unknown().optional(),
    assertScoringFunction: z.unknown().optional(),
    providerOutput: z.unknown().optional(),
    options: fields.nullish(),
    metadata: fields.nullish(),
  }),
  response: z.object({ output: z.unknown().optional() }).nullish(),
  success: z.boolean(),
  score: z.number(),
  namedScores: z.record(z.string(), z.number().nullable()),
  failureReason: z.int().optional(),
  error: z.string().nullish(),
  gradingResult: grading.nullish(),
});

export type Grading = z.output<typeof grading>;
export type TestResult = z.output<typeof testResult>;

/** In a config from `--promptfoo`, a test names its item, as repeats of a planner differ in vars. */
export function statedItem({ testCase }: TestResult): string | undefined {
  return testCase.metadata?.evalkit_item?.toString();
}

/** The file holds a summary under `results`, and the summary holds the list under the same key. */
function listIn(document: unknown): unknown[] {
  return isRecord(document) && "results" in document ? listIn(document.results) : [document].flat();
}

/** Undefined if the document is not promptfoo's output. */
export function promptfooResults(document: unknown, name: string): TestResult[] | undefined {
  const list = listIn(document);
  if (!isRecord(list[0]) || !("promptIdx" in list[0])) return undefined;
  return list.map((value, at) =>
    parseLogged(testResult, value, `${name}, result ${at + 1}`, "promptfoo"),
  );
}
