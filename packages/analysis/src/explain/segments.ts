import type { Segment, SegmentMode } from "@evalkit/core";

const TRIMMED_LINE = /\S(?:[^\n]*\S)?/g;
const TOKEN = /[\p{L}\p{M}\p{N}_]+|\S/gu;

function spansOf(text: string, pattern: RegExp): Segment[] {
  let line = 1;
  let counted = 0;
  return Array.from(text.matchAll(pattern), ({ 0: span, index: start }) => {
    for (; counted < start; counted++) if (text[counted] === "\n") line++;
    return { start, end: start + span.length, start_line: line, end_line: line, text: span };
  });
}

function chunksOf(lines: Segment[], size: number): Segment[] {
  return Array.from({ length: Math.ceil(lines.length / size) }, (_, index) => {
    const chunk = lines.slice(index * size, (index + 1) * size);
    const { end, end_line } = chunk[chunk.length - 1];
    return { ...chunk[0], end, end_line, text: chunk.map(({ text }) => text).join("\n") };
  });
}

/** Blank lines and indentation belong to no segment, so reformatting does not hide a match. */
export function segmentsOf(text: string, mode: SegmentMode, chunkLines: number): Segment[] {
  const spans = spansOf(text, mode === "token" ? TOKEN : TRIMMED_LINE);
  return mode === "chunk" ? chunksOf(spans, chunkLines) : spans;
}
