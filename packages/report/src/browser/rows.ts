// How rows are filtered and sorted, in the browser or, for a saved table, on the server.

/** A row, as the text of each of its cells. */
type Cells = readonly string[];

const WHOLE_NUMBER = /^\d+$/;

const joined = (cells: Cells) => cells.join("\n").toLowerCase();

/** Whether `text` holds `term`. A whole number in it is not found inside a longer one, or a score. */
function holds(text: string, term: string): boolean {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const start = WHOLE_NUMBER.test(term) ? String.raw`(?<!\d\.?)` : "";
  const end = /(^| )\d+$/.test(term) ? String.raw`(?!\.?\d)` : "";
  return new RegExp(start + literal + end).test(text);
}

/** The words typed. A number stays with the word before it if the table numbers such things. */
function termsOf(query: string, texts: string[]): string[] {
  const terms: string[] = [];
  for (const word of query.split(/\s+/)) {
    const label = `${terms.at(-1)} `;
    const isNumbered = (text: string) => /^\d/.test(text.split(label)[1] ?? "");
    if (terms.length > 0 && WHOLE_NUMBER.test(word) && texts.some(isNumbered)) {
      terms[terms.length - 1] = label + word;
    } else terms.push(word);
  }
  return terms;
}

/** A row needs every word that was typed. */
export function rowMatcher(typed: string, rows: readonly Cells[]): (row: Cells) => boolean {
  const query = typed.trim().toLowerCase();
  if (query === "") return () => true;
  const terms = termsOf(query, rows.map(joined));
  return (row) => terms.every((term) => holds(joined(row), term));
}

const collator = new Intl.Collator("en", { numeric: true });

/** What hides the number in a figure such as `1,200`, `< 0.001` or `[+0.1, +0.3]`. */
const DECORATION = /^[[<] ?(?=[-+\d])|,(?=\d{3})/g;
const NO_VALUE = /^\[?(?:N\/A|exact)?\]?$/;

/** By number, if the column holds figures. Cells with no value go last in either direction. */
export function sortRows<Row>(rows: Row[], textOf: (row: Row) => string, order: string): Row[] {
  const keyed = rows.map((row) => {
    const text = textOf(row);
    return { row, text, number: Number.parseFloat(text.replace(DECORATION, "")) };
  });
  const [filled, blank] = [false, true].map((isBlank) =>
    keyed.filter(({ text }) => NO_VALUE.test(text) === isBlank),
  );
  const hasFigures = filled.every(({ number }) => !Number.isNaN(number));
  const sign = order === "descending" ? -1 : 1;
  filled.sort(
    (a, b) => sign * ((hasFigures && a.number - b.number) || collator.compare(a.text, b.text)),
  );
  return filled.concat(blank).map(({ row }) => row);
}
