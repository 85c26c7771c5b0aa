import { counted, type Estimate, type Scalar, withCommas } from "@evalkit/core";
import { boundsText, rateText } from "../wording.ts";
import { type Fragment, type Html, html } from "./markup.ts";

export type Cell = Scalar | Estimate | Html | undefined;

export interface DataTable {
  title: string;
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
  /** How many rows there are in all, if these are only the first. */
  size?: number;
  /** The file beside the page that holds all of it. */
  file?: string;
  open?: boolean;
}

const CELL_CHARACTERS = 160;
const LINE_CHARACTERS = 56;
const EXACT_CHARACTERS = 11;

/** Short numbers as they are, and long fractions to four digits. */
function numberText(value: number): string {
  const exact = String(value);
  if (exact.length <= EXACT_CHARACTERS || Number.isInteger(value)) return exact;
  return Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(3);
}

/** Outer and doubled spaces are marked, since they are often the very difference between two cells. */
function textContent(text: string): Fragment {
  const shown = text.length > CELL_CHARACTERS ? `${text.slice(0, CELL_CHARACTERS)}…` : text;
  return shown
    .split(/(\s{2,}|^\s|\s$)/)
    .map((part, index) => (index % 2 === 1 ? html`<span class="space">${part}</span>` : part));
}

function isNumber(cell: Cell): boolean {
  return typeof cell === "number" || (typeof cell === "object" && cell !== null && "value" in cell);
}

function cellOf(cell: Cell): Html {
  if (cell === null || cell === undefined) return html`<td></td>`;
  if (typeof cell === "number") return html`<td class="number">${numberText(cell)}</td>`;
  if (typeof cell !== "object") {
    const text = String(cell);
    return html`<td${text.length > LINE_CHARACTERS && html` class="long"`}>${textContent(text)}</td>`;
  }
  if (!("value" in cell)) return html`<td>${cell}</td>`;
  if (cell.value === null) return html`<td class="number absent">N/A</td>`;
  return html`<td class="number">${rateText(cell.value)} <small>${boundsText(cell)}</small></td>`;
}

/** A table that folds away. The page's script adds the filter and the sorting. */
export function dataTable({
  title,
  columns,
  rows,
  size = rows.length,
  file,
  open,
}: DataTable): Html {
  const extent = size > rows.length ? `first ${withCommas(rows.length)} of ` : "";
  const header = columns.map((name, column) => {
    const isNumeric = rows.some((row) => isNumber(row[column]));
    return html`<th scope="col" class="${isNumeric ? "number" : "text"}">${name}</th>`;
  });
  const body = rows.map((row) => html`<tr>${row.map(cellOf)}</tr>\n`);
  return html`<details class="card data"${open && rows.length > 0 && html` open`}>
<summary><h3>${title}</h3> <small>${extent}${counted(size, "row")}</small></summary>
<div class="tools">${file && html`<a href="${file}" download>${file}</a>`}</div>
<div class="scroll" tabindex="0"><table><thead><tr>${header}</tr></thead><tbody>${body}</tbody></table></div>
</details>\n`;
}
