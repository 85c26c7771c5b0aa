import { withCommas } from "@evalkit/core/text";
import { addTableTools, element, type Query } from "@evalkit/report/browser";
import { PAGE_ROWS, type TablePage } from "../protocol.ts";
import { ask, formOf, latestOnly } from "./ask.ts";

const TYPING_PAUSE_MS = 200;

function offerWholeCells(body: Element, rows: string[][]): void {
  for (const [at, { cells }] of [...body.querySelectorAll("tr")].entries()) {
    for (const cell of cells) {
      const whole = rows[at][cell.cellIndex];
      if (cell.textContent === whole) continue;
      const onclick = () => cell.replaceChildren(whole);
      cell.append(
        " ",
        element("button", { type: "button", className: "link", onclick }, "Show all"),
      );
    }
  }
}

/** A saved table, whose rows the server filters, sorts and sends a page at a time. */
export function connectPagedTable(card: HTMLDetailsElement): void {
  const place = Object.fromEntries(new URLSearchParams(card.dataset.source?.split("?")[1]));
  const nextSignal = latestOnly();
  let query: Query | undefined;
  let typing: ReturnType<typeof setTimeout> | undefined;

  const page = element("input", { type: "number", value: "1", min: "1", ariaLabel: "Page" });
  const pages = element("span");
  const [previous, next] = Object.entries({ Previous: -1, Next: 1 }).map(([label, step]) => {
    const onclick = () => {
      page.stepUp(step);
      loadSoon();
    };
    return element("button", { type: "button", onclick }, label);
  });
  const status = addTableTools(card, (asked) => {
    query = asked;
    page.value = "1";
    loadSoon();
  });
  const pager = element("span", { className: "pager", hidden: true }, previous, page, pages, next);
  status.after(pager);

  function show({ view, rows, count }: TablePage): void {
    const body = element("div", { innerHTML: view }).querySelector("tbody") as Element;
    offerWholeCells(body, rows);
    card.querySelector("tbody")?.replaceWith(body);
    (card.querySelector(".scroll") as Element).scrollTop = 0;
    const before = (page.valueAsNumber - 1) * PAGE_ROWS;
    const [from, to, all] = [before + 1, before + rows.length, count].map(withCommas);
    status.value = rows.length > 0 ? `Rows ${from}–${to} of ${all}` : "No rows";
    page.max = String(Math.max(1, Math.ceil(count / PAGE_ROWS)));
    pager.hidden = page.max === "1";
    pages.textContent = `of ${withCommas(Number(page.max))}`;
    previous.ariaDisabled = String(before === 0);
    next.ariaDisabled = String(page.value === page.max);
  }

  async function load(): Promise<void> {
    if (page.value === "" || !page.reportValidity()) return;
    const signal = nextSignal();
    card.ariaBusy = "true";
    status.value = "Reading…";
    const fields = formOf({ ...place, ...query, page: page.value });
    const reply = await ask<TablePage>("saved-table", fields, { signal });
    if (signal.aborted) return;
    card.ariaBusy = "false";
    if ("answer" in reply) return show(reply.answer);
    const fault = element("strong", { className: "worse" }, reply.error);
    status.replaceChildren(fault, `. ${reply.hint ?? ""}`);
  }

  function loadSoon(): void {
    nextSignal();
    clearTimeout(typing);
    typing = setTimeout(load, TYPING_PAUSE_MS);
  }

  page.addEventListener("input", loadSoon);
  if (card.open) load();
  else card.addEventListener("toggle", load, { once: true });
}
