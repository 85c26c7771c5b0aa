import { sourceOf } from "@evalkit/core";
import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { explainPair } from "../src/explain/index.ts";
import { matchTexts } from "../src/explain/match.ts";

const explain = (left, right, options = {}) =>
  explainPair(sourceOf("a", left), sourceOf("b", right), options);

test("one edit in five characters scores 0.8, which is medium", () => {
  expect(explain("x = 1\n", "\r\n  y = 1\r\n")).toMatchObject({
    matches: [{ left: 0, right: 0, score: 0.8, grade: "medium" }],
    right: { segments: [{ start: 3, end: 8, start_line: 2, text: "y = 1" }] },
  });
});

test("the best match is made first, and a segment is matched once", () => {
  const { matches, counts } = explain("abcx\nabcd\nzzzz", "abcd");
  expect(matches).toEqual([{ left: 1, right: 0, score: 1, grade: "high" }]);
  expect(counts.unmatched_left).toBe(2);
});

test("a score on a grade's boundary gets that grade", () => {
  const gradeAfter = (edits) =>
    explain("a".repeat(20), "b".repeat(edits).padEnd(20, "a")).matches[0]?.grade;
  expect([3, 4, 8, 9, 14, 15].map(gradeAfter)).toEqual([
    "high",
    "medium",
    "medium",
    "low",
    "low",
    undefined,
  ]);
});

test("tokens are words and single marks, and chunks are runs of non-blank lines", () => {
  const texts = (source, options) =>
    explain(source, "", options).left.segments.map(({ text }) => text);
  expect(texts("größe+=f(1)", { segmentMode: "token" })).toEqual([
    "größe",
    "+",
    "=",
    "f",
    "(",
    "1",
    ")",
  ]);
  expect(texts("a\n\n b\nc", { segmentMode: "chunk", chunkLines: 2 })).toEqual(["a\nb", "c"]);
});

test("the matching equals scoring every pair and taking the best first", () => {
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom(..."abc"), minLength: 1, maxLength: 6 }),
    { maxLength: 14 },
  );
  fc.assert(
    fc.property(texts, texts, (lefts, rights) => {
      const pairs = lefts.flatMap((a, left) =>
        rights.map((b, right) => {
          const longer = Math.max(a.length, b.length);
          return { left, right, score: (longer - distance(a, b)) / longer };
        }),
      );
      const firstSeen = ({ left, right }) =>
        lefts.indexOf(lefts[left]) * 100 + rights.indexOf(rights[right]);
      const expected = [];
      for (const pair of pairs.sort((a, b) => b.score - a.score || firstSeen(a) - firstSeen(b))) {
        const isTaken = expected.some(
          ({ left, right }) => left === pair.left || right === pair.right,
        );
        if (pair.score >= 0.3 && !isTaken) expected.push(pair);
      }
      expected.sort((a, b) => b.score - a.score || a.left - b.left);
      expect(matchTexts(lefts, rights, 0.3).matches).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test("large sources still find each edited line, and say that a shortlist was used", () => {
  const lines = (name) =>
    Array.from(
      { length: 1500 },
      (_, n) => `const ${name}${n} = compute(${(n * 7919) % 10007}, options);`,
    );
  const { matches, notes } = explain(lines("a").join("\n"), lines("b").reverse().join("\n"));
  expect(matches.filter(({ left, right }) => left + right === 1499)).toHaveLength(1500);
  expect(notes[1]).toContain("These sources are large");
});
