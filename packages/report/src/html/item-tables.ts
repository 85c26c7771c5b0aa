import { type ItemTable, type Scalar, tableFileName } from "@evalkit/core";
import { dataTable } from "./data-table.ts";
import { withItemDetails } from "./item-details.ts";
import { type Html, html } from "./markup.ts";

type Preview = Pick<ItemTable, "columns" | "layout"> & { rows: Scalar[][] };

/** Columns in order of use to the reader, since a phone has room for few. The blank ones go last. */
export function inReadingOrder({ columns, rows, layout }: Preview): Preview {
  const isBlank = (at: number) => rows.every((row) => (row[at] ?? "") === "");
  const order = [...new Set([...(layout?.first ?? []), layout?.kind ?? "", ...columns])]
    .map((column) => columns.indexOf(column))
    .filter((at) => at >= 0)
    .sort((a, b) => Number(isBlank(a)) - Number(isBlank(b)));
  return {
    layout,
    columns: order.map((at) => columns[at]),
    rows: rows.map((row) => order.map((at) => row[at])),
  };
}

/** Two ids as one name, the way `compare` writes it. */
function withPairNames({ columns, rows, layout }: Preview): Preview {
  const at = columns.indexOf(layout?.pair?.[0] ?? "");
  if (at < 0) return { columns, rows, layout };
  return {
    layout,
    columns: columns.toSpliced(at, 2, "pair"),
    rows: rows.map((row) => row.toSpliced(at, 2, `${row[at]} vs ${row[at + 1]}`)),
  };
}

/** A table's preview. Only one that is `written` gets a link. */
export function itemTable(table: ItemTable, written: ItemTable[], stem: string): Html {
  const preview = withPairNames(inReadingOrder({ ...table, rows: table.preview() }));
  const details = written.find(({ layout }) => layout?.opensFrom === table.name);
  const { rows, popovers } = details
    ? withItemDetails(preview, details, stem)
    : { ...preview, popovers: [] };
  const card = dataTable({
    ...table,
    columns: preview.columns,
    rows,
    kindCounts: table.kindCounts?.(),
    file: written.includes(table) ? tableFileName(stem, table.name) : undefined,
    open: table.layout?.place !== "support",
  });
  return html`${card}${popovers}`;
}
