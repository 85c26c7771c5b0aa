import {
  type ExplainedSource,
  type Explanation,
  type Grade,
  InputError,
  mebibytes,
  type SegmentMode,
  type Source,
  textOf,
  withCommas,
} from "@evalkit/core";
import { matchTexts } from "./match.ts";
import { segmentsOf } from "./segments.ts";

export interface ExplainOptions {
  segmentMode?: SegmentMode;
  chunkLines?: number;
}

const GRADES: Record<Grade, number> = { high: 0.85, medium: 0.6, low: 0.3 };
// Comparing two segments is quadratic in their length.
const MOST_BYTES = 2 * 2 ** 20;
const LONGEST_SEGMENT = 20_000;

function gradeOf(score: number): Grade {
  return score >= GRADES.high ? "high" : score >= GRADES.medium ? "medium" : "low";
}

function segmented(source: Source, mode: SegmentMode, chunkLines: number): ExplainedSource {
  if (source.bytes.length > MOST_BYTES) {
    throw new InputError(
      `${source.name} is larger than the limit of ${mebibytes(MOST_BYTES)} for a source to explain`,
    );
  }
  const text = textOf(source).replace(/\r\n?/g, "\n");
  const segments = segmentsOf(text, mode, chunkLines);
  const overlong = segments.find((segment) => segment.text.length > LONGEST_SEGMENT);
  if (overlong) {
    throw new InputError(
      `${source.name}, line ${overlong.start_line}: the ${mode} is longer than the limit of ${withCommas(LONGEST_SEGMENT)} characters`,
      { text: "For minified code, use --segment-mode token.", options: ["segmentMode"] },
    );
  }
  return { name: source.name, text, segments };
}

function checked({ segmentMode = "line", chunkLines }: ExplainOptions): Required<ExplainOptions> {
  if (chunkLines === undefined) return { segmentMode, chunkLines: 5 };
  if (segmentMode !== "chunk")
    throw new InputError("--chunk-lines needs --segment-mode chunk", {
      options: ["chunkLines", "segmentMode"],
    });
  if (Number.isInteger(chunkLines) && chunkLines >= 1) return { segmentMode, chunkLines };
  throw new InputError(`--chunk-lines is ${chunkLines}, expected a whole number of 1 or more`, {
    options: ["chunkLines"],
  });
}

/** Which parts of two sources are alike. */
export function explainPair(
  leftSource: Source,
  rightSource: Source,
  options: ExplainOptions = {},
): Explanation {
  const { segmentMode, chunkLines } = checked(options);
  const [left, right] = [leftSource, rightSource].map((source) =>
    segmented(source, segmentMode, chunkLines),
  );
  const [leftTexts, rightTexts] = [left, right].map(({ segments }) =>
    segments.map(({ text }) => text),
  );
  const { shortlist, ...matching } = matchTexts(leftTexts, rightTexts, GRADES.low);
  const matches = matching.matches.map((match) => ({ ...match, grade: gradeOf(match.score) }));
  const graded = (wanted: Grade) => matches.filter(({ grade }) => grade === wanted).length;
  return {
    schema_version: 1,
    command: "explain-pair",
    settings: {
      segment_mode: segmentMode,
      ...(segmentMode === "chunk" && { chunk_lines: chunkLines }),
      grades: GRADES,
    },
    left,
    right,
    matches,
    counts: {
      high: graded("high"),
      medium: graded("medium"),
      low: graded("low"),
      unmatched_left: leftTexts.length - matches.length,
      unmatched_right: rightTexts.length - matches.length,
    },
    notes: [
      "These matches are evalkit's own, by edit similarity. They may not be why the detector gave its score.",
      ...(shortlist
        ? [
            `These sources are large, so each segment was compared only with the ${shortlist} that share most runs of characters with it. A better match may have been missed, most likely for a low one.`,
          ]
        : []),
    ],
  };
}
