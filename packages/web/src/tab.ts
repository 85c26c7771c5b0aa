import type { Content } from "@evalkit/core";
import { type Html, html, type Outputs } from "@evalkit/report/html";
import type { Choices, Report } from "./protocol.ts";
import type { Upload } from "./upload.ts";

export interface Reply<Answer> {
  answer: Answer;
  /** What the page offers for download. */
  files?: Map<string, Content>;
}

/** The work behind one path that the page posts to. */
export type Job<Answer = object> = (upload: Upload) => Promise<Reply<Answer>>;

/** One form on the page. */
export interface Tab {
  title: string;
  /** The command that does the same, and the path that the form is posted to. */
  command: string;
  introduction: string;
  /** Each is named after the command's flag. */
  fields: Html;
  action: string;
  /** Says what the chosen files offer the fields. */
  choices?: Job<Choices>;
}

export type UploadTab = Tab & { run: Job<Report> };

/** A command's outputs, with what it was given, by label. */
export function reportOf(
  { view, files }: Omit<Outputs, "pageName">,
  given: Record<string, string>,
): Reply<Report> {
  const entries = Object.entries(given).map(
    ([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`,
  );
  const links = [...files.keys()].map((name) => html`<a href="${name}" download>${name}</a>`);
  const inForce = html`<dl class="in-force" aria-label="Options in force">${entries}</dl><p class="downloads">Download: ${links}</p>`;
  return { answer: { view: String(view), inForce: String(inForce) }, files };
}
