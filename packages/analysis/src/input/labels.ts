import {
  badCell,
  type CellParser,
  columnKey,
  firstFew,
  InputError,
  parseDecimal,
  parseYesNo,
  quoted,
  type TableHeader,
} from "@evalkit/core";

const POSITIVE_WORDS = ["target", "tgt", "genuine", "mated", "match", "same", "positive", "pos"];
const NEGATIVE_WORDS = [
  ...["nontarget", "impostor", "imposter", "imp", "nonmated", "nonmatch", "nomatch", "mismatch"],
  ...["different", "negative", "neg"],
];
const HINT = {
  text: "For any other two labels, name the positive one with --positive-label. To read another column, pass --label-column.",
  options: ["positiveLabel", "labelColumn"],
};

/** `Yes` and `yes` are one label, and so are `2` and `2.0`. */
function labelKey(text: string): string | number {
  const number = parseDecimal(text.trim());
  return Number.isNaN(number) ? text.trim().toLowerCase() : number;
}

/** Whether a cell is a positive label, in any usual spelling. Undefined if it is no label. */
export function parseLabel(text: string): boolean | undefined {
  const answer = parseYesNo(text);
  if (answer !== undefined) return answer;
  const word = columnKey(text);
  if (POSITIVE_WORDS.includes(word)) return true;
  return labelKey(text) === -1 || NEGATIVE_WORDS.includes(word) ? false : undefined;
}

function usualLabels(table: TableHeader, column: number): CellParser {
  const negatives = new Set<string>();
  return {
    read(text, line) {
      const isPositive = parseLabel(text);
      if (isPositive) return 1;
      const cell = { text, line, column };
      if (isPositive === undefined) {
        throw badCell(table, cell, "1 or 0, yes or no, true or false, target or nontarget", HINT);
      }
      if (negatives.add(labelKey(text) === -1 ? "-1" : "0").size === 1) return 0;
      const hint = "Beside 0, -1 often means unlabelled. Remove such rows, or write 0.";
      throw badCell(table, cell, "the same negative label as in the rows above", hint);
    },
    finish() {},
  };
}

function namedLabels(table: TableHeader, column: number, positive: string): CellParser {
  const seen = new Map<string | number, string>();
  return {
    read(text, line) {
      const cell = { text, line, column };
      if (text.trim() === "") throw badCell(table, cell, "a label");
      if (!seen.has(labelKey(text)) && seen.size === 2) {
        const hint = {
          text: "--positive-label needs a column with two labels.",
          options: ["positiveLabel"],
        };
        throw badCell(table, cell, [...seen.values()].map(quoted).join(" or "), hint);
      }
      seen.set(labelKey(text), text.trim());
      return Number(labelKey(text) === labelKey(positive));
    },
    finish() {
      if (seen.size === 0 || seen.has(labelKey(positive))) return;
      throw new InputError(
        `${table.name} has no row with the --positive-label ${quoted(positive)}`,
        {
          text: `Its labels are ${firstFew([...seen.values()].map(quoted))}.`,
          options: ["positiveLabel"],
        },
      );
    },
  };
}

/** Reads a column of two labels as 1 and 0. */
export function labelParser(table: TableHeader, column: number, positive?: string): CellParser {
  return positive === undefined ? usualLabels(table, column) : namedLabels(table, column, positive);
}
