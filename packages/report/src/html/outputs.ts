import { type Content, jsonText, resultFileName } from "@evalkit/core";
import type { SummaryWithFinding } from "../summary.ts";
import { type Fragment, type Html, html, noteList, section } from "./markup.ts";
import { page } from "./page.ts";

/** What a command writes to its folder, and the local page shows and offers for download. */
export interface Outputs {
  view: Html;
  files: Map<string, Content>;
  /** The name of the file to open. */
  pageName: string;
}

/** `facts` are names and values that end the page. One whose value is empty is left out. */
interface Report extends Omit<SummaryWithFinding, "grids"> {
  sections: Fragment[];
  facts?: [name: string, value: Fragment][];
}

function reportView({ title, finding, sections, notes, facts = [] }: Report): Html {
  // A browser would break a line at the hyphen of a name.
  const words = finding.lead
    .split(/(\S+-\S+)/)
    .map((part, index) => (index % 2 === 1 ? html`<span>${part}</span>` : part));
  const entries = facts
    .filter(([, value]) => value !== "")
    .map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`);
  const factList = entries.length > 0 ? [html`<dl class="facts">${entries}</dl>`] : [];
  return html`<header class="finding"><p class="kicker">evalkit ${title}</p><h1>${words}</h1><p>${finding.details.join(" ")}</p></header>
${sections}${section("Notes", [...noteList(notes), ...factList])}`;
}

/** A page, and the document that it shows. */
export function outputs(stem: string, document: unknown, report: Report): Outputs {
  const [pageName, view] = [`${stem}.html`, reportView(report)];
  const files = new Map<string, Content>([
    [pageName, page(report.title, view)],
    [resultFileName(stem), jsonText(document)],
  ]);
  return { view, files, pageName };
}
