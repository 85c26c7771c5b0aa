import {
  counted,
  type Estimate,
  kindColumnOf,
  type Scalar,
  type TableLayout,
  withCommas,
} from "@evalkit/core";
import { boundsText, rateText, sharedNamespace } from "../wording.ts";
import { cellText } from "./cell-text.ts";
import { breakable, type Fragment, type Html, html } from "./markup.ts";

export type Cell = Scalar | Estimate | Html | undefined;

interface DataTable {
  title: string;
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
  layout?: TableLayout | undefined;
  /** How many rows there are in all, if these are only some. */
  size?: number | undefined;
  /** How many rows of each kind there are in all. Each kind gets a button. */
  kindCounts?: Map<string, number> | undefined;
  /** The file beside the page that holds all of it. */
  file?: string | undefined;
  /** The address of that file, if a server has it and sends its rows. */
  source?: string;
  open?: boolean;
  /** For the cells that are estimates. */
  rateDecimals?: number;
}

interface ColumnFormat {
  isNumeric: boolean;
  decimals: number;
  rateDecimals: number | undefined;
  namespace: string | undefined;
}

const NOT_AVAILABLE = html`<td class="number absent">N/A</td>`;
const LINE_CHARACTERS = 56;

/** One count of decimals for a column: exact where that is short, as typed scores are. */
function decimalsFor(cells: Cell[]): number {
  const numbers = cells.filter((cell) => typeof cell === "number");
  const isExactAt = (decimals: number) =>
    numbers.every((value) => Math.abs(Number(value.toFixed(decimals)) - value) < 1e-14);
  return [0, 1, 2, 3, 4, 5, 6].find(isExactAt) ?? 4;
}

/** Only zero is shown as zero. */
function numberText(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  return value !== 0 && Number(text) === 0 ? value.toExponential(2) : text;
}

function isNumber(cell: Cell): boolean {
  return typeof cell === "number" || (typeof cell === "object" && cell !== null && "value" in cell);
}

function cellOf(cell: Cell, format: ColumnFormat, counterpart: string | undefined): Html {
  const { isNumeric, decimals, rateDecimals, namespace } = format;
  if (cell === null && isNumeric) return NOT_AVAILABLE;
  if (cell === null || cell === undefined) return html`<td></td>`;
  if (typeof cell === "number") return html`<td class="number">${numberText(cell, decimals)}</td>`;
  if (typeof cell !== "object") {
    const text = String(cell);
    if (namespace && text.includes(namespace)) {
      const [start, ...rest] = text.split(namespace);
      return html`<td title="${text}">${start}<span class="namespace"><span>${namespace}</span></span>${rest.join(namespace)}</td>`;
    }
    return html`<td${text.length > LINE_CHARACTERS && html` class="long"`}>${cellText(text, counterpart)}</td>`;
  }
  if (!("value" in cell)) return html`<td>${cell}</td>`;
  if (cell.value === null) return NOT_AVAILABLE;
  return html`<td class="number">${rateText(cell.value, rateDecimals)} <small>${boundsText(cell, rateDecimals)}</small></td>`;
}

function headerOf(name: string, { isNumeric }: ColumnFormat): Html {
  return html`<th scope="col" class="${isNumeric ? "number" : "text"}">${breakable(name)}</th>`;
}

/** Each version of a value is set against the right one, and that against the last that differs. */
function counterpartsIn(row: readonly Cell[], versions: number[]): Map<number, string | undefined> {
  const present = versions.filter((column) => typeof row[column] === "string");
  const texts = present.map((column) => String(row[column]));
  const right = texts.at(-1);
  const wrong = texts.findLast((text) => text !== right);
  return new Map(present.map((column, at) => [column, at < texts.length - 1 ? right : wrong]));
}

/** In the order of each kind's worst row. Without the page's script, they serve as counts. */
function kindButtons({ columns, rows, layout, kindCounts }: DataTable): Fragment {
  if (!kindCounts || kindCounts.size < 2) return undefined;
  const kindAt = kindColumnOf({ columns, layout });
  const buttons = [
    ...new Set([...rows.map((row) => String(row[kindAt])), ...kindCounts.keys()]),
  ].map((kind) => {
    const count = kindCounts.get(kind) ?? 0;
    return html`<button type="button" value="${kind}" data-count="${count}" aria-pressed="false" disabled>${kind} <b>${withCommas(count)}</b></button>`;
  });
  return html`<div class="kinds" role="group" aria-label="Kinds of row">${buttons}</div>`;
}

function rowsOf({ columns, rows, layout, kindCounts }: DataTable, formats: ColumnFormat[]): Html[] {
  const versions = (layout?.versions ?? [])
    .map((name) => columns.indexOf(name))
    .filter((column) => column >= 0);
  const kindAt = kindColumnOf({ columns, layout });
  return rows.map((row) => {
    const counterparts = counterpartsIn(row, versions);
    const cells = row.map((cell, at) => cellOf(cell, formats[at], counterparts.get(at)));
    return html`<tr${kindCounts && html` data-kind="${String(row[kindAt])}"`}>${cells}</tr>\n`;
  });
}

/** A table that folds away. The page's script adds the filter and the sorting. */
export function dataTable(table: DataTable): Html {
  const { title, columns, rows, size = rows.length, file, source, open, rateDecimals } = table;
  const extent = size > rows.length && !source ? `${withCommas(rows.length)} of ` : "";
  const formats = columns.map((name, column) => {
    const cells = rows.map((row) => row[column]);
    const texts = table.layout?.versions?.includes(name)
      ? []
      : cells.filter((cell) => typeof cell === "string");
    return {
      isNumeric: cells.some(isNumber),
      decimals: decimalsFor(cells),
      rateDecimals,
      namespace: sharedNamespace(texts),
    };
  });
  const header = columns.map((name, column) => headerOf(name, formats[column]));
  return html`<details class="card data"${source && html` data-source="${source}"`}${open && size > 0 && html` open`}>
<summary><h3>${title}</h3> <small>${extent}${counted(size, "row")}</small></summary>
<div class="tools" data-count="${size}">${file && html`<a href="${source ?? file}" download>${file}</a>`}${kindButtons(table)}</div>
<div class="scroll" tabindex="0"><table><thead><tr>${header}</tr></thead><tbody>${rowsOf(table, formats)}</tbody></table></div>
</details>\n`;
}
