// A label inside a text, as in `password=…` or a key of JSON, tells as much as a header does.
import { shapeOf } from "@evalkit/runner/masking";
import { headsPersonalValues, headsSecrets } from "./headers.ts";

type Mask = (text: string) => string;

/** What stands between a label and its value. JSON inside JSON has backslashes before its quotes. */
const JOINT =
  /(?<=[\p{L}\p{N})\]])(?:(?<quote>\\{0,7}["'])?\s{0,9}(?:=>|[:=：]=?)|(?<verb> (?:is|was):? ))\s{0,9}/giu;
const LONGEST_LABEL = 60;
const MOST_WORDS = 4;
/** The cell may have been cut short. */
const QUOTED = String.raw`(?<quote>\\*["']).*?(?:(?<!\\)\k<quote>|$)`;
/** A list or an object may nest, so it takes all the rest. In prose, a value takes its line. */
const VALUE = {
  afterKey: new RegExp(String.raw`^(?:${QUOTED}|[\[\{].*|[^,}\]\n]*)`, "su"),
  inProse: new RegExp(String.raw`^(?:${QUOTED}|[\[\{].*)?[^\n]*`, "su"),
};

/** A secret's punctuation is part of the secret. */
const hideSecret: Mask = (text) => text.replace(/[^\s"]/gu, "x");

/** A personal value may run on over a secret, whose punctuation its shape would show. */
const hidePersonal: Mask = (text) => shapeOf(maskFields(text, true));

/** How to hide all of a value under this header or label. Undefined if it tells of nothing private. */
export function wholeMask(header: string): Mask | undefined {
  if (headsSecrets(header)) return hideSecret;
  return headsPersonalValues(header) ? hidePersonal : undefined;
}

/** A quoted key is the whole label. In prose, it may be any of the last few words. */
function labelsEnding(text: string, isQuoted: boolean): string[] {
  const words = text.split(isQuoted ? /["']/ : /\\[nrt]|[^\p{L}\p{N} _.'-]/u).at(-1) ?? "";
  if (isQuoted) return [words];
  return words
    .split(" ")
    .slice(-MOST_WORDS)
    .map((_, at, last) => last.slice(at).join(" "));
}

export function maskFields(text: string, onlySecrets = false): string {
  let [masked, done] = ["", 0];
  for (const { 0: joint, index, groups = {} } of text.matchAll(JOINT)) {
    if (index < done) continue;
    const isQuoted = groups.quote !== undefined;
    const masks = labelsEnding(text.slice(Math.max(0, index - LONGEST_LABEL), index), isQuoted).map(
      wholeMask,
    );
    // "The customer is happy" names nobody.
    const hide = masks.includes(hideSecret)
      ? hideSecret
      : !groups.verb && !onlySecrets && masks.find(Boolean);
    if (!hide) continue;
    const start = index + joint.length;
    const [value] = text.slice(start).match(isQuoted ? VALUE.afterKey : VALUE.inProse) ?? [""];
    masked += text.slice(done, start) + hide(value);
    done = start + value.length;
  }
  return masked + text.slice(done);
}
