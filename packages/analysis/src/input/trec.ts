import {
  counted,
  InputError,
  LIMITS,
  type OpenTable,
  parseDecimal,
  type Source,
  textOf,
  withCommas,
} from "@evalkit/core";

/** trec_eval's two formats: fields between runs of white space, and no header. */
const FORMATS = {
  run: { columns: ["query_id", "Q0", "document_id", "rank", "similarity_score"], most: Infinity },
  judgments: { columns: ["query_id", "iteration", "document_id", "relevance"], most: 4 },
};

export type TrecFormat = keyof typeof FORMATS;

const FIRST_ROW = /^[ \t]*[^#\s].*/m;
const fieldsOf = (line: string): string[] => line.trim().split(/[ \t]+/);

/** Whether the first row is data in this format, where a table would have its header. */
export function isTrec({ name, bytes }: Source, format: TrecFormat): boolean {
  const [row = ""] = FIRST_ROW.exec(textOf({ name, bytes: bytes.subarray(0, 2 ** 16) })) ?? [];
  const { columns, most } = FORMATS[format];
  const fields = fieldsOf(row);
  return fields.length <= most && !Number.isNaN(parseDecimal(fields[columns.length - 1] ?? ""));
}

/** A TREC file as a table with evalkit's column names. */
export function openTrec(source: Source, format: TrecFormat): OpenTable {
  const { name } = source;
  const { columns, most } = FORMATS[format];
  return {
    name,
    columns,
    rowUnit: "line",
    scan(visit) {
      let line = 0;
      for (const [, text] of textOf(source).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
        const fields = fieldsOf(text);
        if (++line > LIMITS.rows + 1) {
          throw new InputError(
            `${name} has more rows than the limit of ${withCommas(LIMITS.rows)}`,
          );
        }
        if (fields[0] === "" || fields[0][0] === "#") continue;
        if (fields.length < columns.length || fields.length > most) {
          throw new InputError(
            `${name}, line ${line}: the row has ${counted(fields.length, "field")}`,
            `Each row of a TREC ${format} file starts with: ${columns.join(" ")}.`,
          );
        }
        // TREC marks spam and unjudged documents with negative grades. They are not relevant.
        if (format === "judgments" && /^-\d+$/.test(fields[3])) fields[3] = "0";
        visit(fields, line);
      }
    },
  };
}
