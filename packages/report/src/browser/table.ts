import { withCommas } from "@evalkit/core/text";
import { element } from "./element.ts";
import { rowMatcher, sortRows } from "./rows.ts";

const ROWS_WORTH_FILTERING = 8;
/** A click on a heading sorts up, then down, then restores the table's own order. */
const ORDERS = [null, "ascending", "descending", null];

/** What the reader has asked of a table. An empty `kind` or `order` asks for none. */
export interface Query {
  filter: string;
  kind: string;
  column: number;
  order: string;
}

/** Adds a filter, and makes the kinds and the headings buttons. Gives the line for a status. */
export function addTableTools(card: Element, show: (query: Query) => void): HTMLOutputElement {
  const tools = card.querySelector(".tools") as HTMLElement;
  const kinds = [...tools.querySelectorAll<HTMLButtonElement>(".kinds button")];
  const headers = [...card.querySelectorAll("th")];
  const size = Number(tools.dataset.count);
  const status = element("output");
  const input = element("input", {
    type: "search",
    placeholder: "Filter",
    ariaLabel: "Filter rows",
  });

  function update(): void {
    const kind = kinds.find(({ ariaPressed }) => ariaPressed === "true")?.value ?? "";
    const column = headers.findIndex(({ ariaSort }) => ariaSort);
    show({ filter: input.value, kind, column, order: headers[column]?.ariaSort ?? "" });
  }

  input.addEventListener("input", update);
  tools.prepend(...(size >= ROWS_WORTH_FILTERING ? [input] : []), status);
  for (const kind of kinds) {
    kind.disabled = false;
    kind.addEventListener("click", () => {
      const pressed = kind.ariaPressed === "true" ? undefined : kind;
      for (const other of kinds) other.ariaPressed = String(other === pressed);
      update();
    });
  }
  for (const header of size > 1 ? headers : []) {
    const onclick = () => {
      const next = ORDERS[ORDERS.indexOf(header.ariaSort) + 1];
      for (const other of headers) other.ariaSort = other === header ? next : null;
      update();
    };
    header.append(element("button", { type: "button", onclick }, ...header.childNodes));
  }
  return status;
}

/** Filters and sorts the rows that are on the page, and says how many others there are. */
export function connectTable(card: Element): void {
  const body = card.querySelector("tbody") as HTMLElement;
  const rows = [...body.querySelectorAll("tr")];
  const textsOf = (row: HTMLTableRowElement) =>
    [...row.cells].map((cell) => cell.textContent ?? "");
  const status = addTableTools(card, ({ filter, kind, column, order }) => {
    const matches = rowMatcher(filter, rows.map(textsOf));
    const candidates = rows.filter((row) => !kind || row.dataset.kind === kind);
    const shown = candidates.filter((row) => matches(textsOf(row)));
    for (const row of rows) row.hidden = !shown.includes(row);
    body.append(...(order ? sortRows(rows, (row) => textsOf(row)[column], order) : rows));

    const counter = card.querySelector(kind ? "[aria-pressed=true]" : ".tools") as HTMLElement;
    const all = Number(counter.dataset.count);
    const rest = all - candidates.length;
    const unsearched = rest > 0 ? `; ${withCommas(rest)} more are only in the file` : "";
    if (filter.trim()) status.value = `${shown.length} of these ${candidates.length}${unsearched}`;
    else status.value = kind && rest > 0 ? `the worst ${shown.length} of ${withCommas(all)}` : "";
  });
}
