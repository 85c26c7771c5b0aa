import { InputError, withCommas } from "@evalkit/core";
import { joinParts, readFields } from "./fields.ts";
import type { Opened, Plan } from "./open.ts";
import { type Rows, rowsOf } from "./rows.ts";

export interface RowLimit {
  rows: number;
  /** What to do with a larger file. */
  hint: string;
}

export interface Reading extends Opened {
  plan: Plan;
}

export function readRows({ table, plan }: Reading, limit?: RowLimit): Rows {
  const fields = [...plan.values()];
  let rows = 0;
  const whole = readFields(table, fields, (visit) =>
    table.scan((cells, line) => {
      if (limit && ++rows > limit.rows) {
        throw new InputError(
          `${table.name} has more rows than the limit of ${withCommas(limit.rows)}`,
          limit.hint,
        );
      }
      visit(cells, line);
    }),
  );
  return rowsOf(table, plan, joinParts(table, fields, [whole]));
}
