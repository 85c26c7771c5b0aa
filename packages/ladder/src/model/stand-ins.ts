import type { Model } from "@evalkit/runner";
import { maskNumbers, wordsOf } from "../tagging/words.ts";
import { contentOf, type PromptContent } from "./prompt.ts";

const standIn =
  (answer: (content: PromptContent) => string[]): Model =>
  async (prompt) =>
    JSON.stringify({ classes: answer(contentOf(prompt)) });

function inventedClass(label: string): string {
  const words = [...wordsOf(maskNumbers(label)), "point"];
  return words.map((word) => word[0].toUpperCase() + word.slice(1)).join("_");
}

/** Models with one known habit each. They see only the prompt, as a real one does. */
export const STAND_INS = {
  inventing: standIn(({ label }) => [inventedClass(label)]),
  echo: standIn(({ candidates }) => candidates.slice(0, 3)),
  ranker: standIn(({ candidates, isSecond }) =>
    isSecond ? candidates.slice(-1) : candidates.slice(0, 1),
  ),
};
