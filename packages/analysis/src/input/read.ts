import {
  type ByteColumn,
  InputError,
  indices,
  type OpenTable,
  type TextColumn,
} from "@evalkit/core";
import { type Field, type RowLimit, readFields, type SortedColumns } from "./fields.ts";
import { rankColumn } from "./find-fields.ts";
import { COLBERT_SCORE } from "./formats/headerless.ts";
import { holdsRanks, ranksAsScores, refuseRankLast } from "./ranks.ts";
import { orderByIds, type Rows } from "./rows.ts";

export interface ReadOptions {
  lowerIsBetter?: boolean | undefined;
  rowLimit?: RowLimit | undefined;
  /** Another system's rows, which these are likely to repeat. */
  like?: Rows | undefined;
  sorted?: SortedColumns;
}

const NONE = new Float64Array();

/** Ids for rows that have none: 1, 2, 3…, padded so that they ascend as text too. */
function rowNumbers(size: number): TextColumn {
  const digits = String(size).length;
  const values = Array.from({ length: size }, (_, row) => String(row + 1).padStart(digits, "0"));
  return { codes: indices(size), values };
}

function orderOf(ids: Pick<Rows, "first" | "second">, like: Rows | undefined): Int32Array {
  return like?.first === ids.first && like.second === ids.second ? like.order : orderByIds(ids);
}

/** The table's rows, once for each column of scores. All their other columns are shared. */
export function readRows(table: OpenTable, fields: Field[], options: ReadOptions = {}): Rows[] {
  const { lowerIsBetter, like } = options;
  const { lines, columns } = readFields(table, fields, options);
  const withRole = (role: string) => columns.filter((_, index) => fields[index].role === role);
  const text = (role: string) => withRole(role)[0] as TextColumn | undefined;
  const numbers = (role: string) => withRole(role)[0] as Float64Array | undefined;
  const size = lines.length;
  if (size === 0) throw new InputError(`${table.name} has a header but no rows`);

  const first = text("first") ?? rowNumbers(size);
  const documents = withRole("documents")[0] as ByteColumn | undefined;
  const second = text("second") ?? { codes: new Int32Array(documents ? 0 : size), values: [""] };
  const either = numbers("ranksOrScores");
  const ranks = either && holdsRanks(table.name, first, either) ? either : numbers("ranks");
  const scores = ranks ? ranksAsScores(ranks, lowerIsBetter) : (either ?? numbers("scores"));
  const slices = fields.map(({ role }) => role).filter((role) => role.startsWith("slice:"));
  const rows: Rows = {
    table,
    size,
    lines,
    idColumns: ["first", "second", "documents"].flatMap(withRole).length,
    first,
    second,
    documents,
    truth: numbers("truth") ?? NONE,
    scores: scores ?? NONE,
    rankColumn: rankColumn(table, fields),
    runTags: text("runTags"),
    group: text("group"),
    slices: new Map(slices.map((role) => [role.slice("slice:".length), text(role) as TextColumn])),
    order: documents ? new Int32Array() : orderOf({ first, second }, like),
  };
  if (table.columns.includes(COLBERT_SCORE)) refuseRankLast(rows);
  const others = withRole("scores").slice(1) as Float64Array[];
  return [rows, ...others.map((other) => ({ ...rows, scores: other }))];
}
