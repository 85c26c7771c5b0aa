import { element, enhance } from "@evalkit/report/browser";
import { type Failure, type Report, USE_THE_COMMAND } from "../protocol.ts";
import type { Success } from "./ask.ts";
import { connectPagedTable } from "./paged-table.ts";
import { commandLineOf, type Field, fieldsOf, labelOf } from "./values.ts";

const failureOf = (form: HTMLFormElement) => form.querySelector(".failure") as HTMLElement;
const outcomeOf = (form: HTMLFormElement) => form.nextElementSibling as HTMLElement;

/** An earlier report never stays beside a newer error. */
export function clearOutcome(form: HTMLFormElement): void {
  for (const { href } of outcomeOf(form).querySelectorAll("a")) URL.revokeObjectURL(href);
  for (const holder of [outcomeOf(form), failureOf(form)]) holder.replaceChildren();
}

const unfold = (field: Field) => field.closest("details")?.setAttribute("open", "");

/** A message, with a link to each of these fields in place of its flag. */
function withFieldLinks(text: string, [field, ...others]: Field[]): (Node | string)[] {
  if (!field) return [text];
  const onclick = () => {
    unfold(field);
    field.focus();
  };
  const link = () =>
    element("button", { type: "button", className: "link", onclick }, labelOf(field));
  return text
    .split(`--${field.name}`)
    .flatMap((part, index) => [...(index > 0 ? [link()] : []), ...withFieldLinks(part, others)]);
}

export function showFailure(form: HTMLFormElement, { error, hint, flags = [] }: Failure): void {
  const failure = failureOf(form);
  const [fault, ...details] = [...error.split("\n"), ...(hint ? [hint] : [])];
  // One name may start another, so the longest goes first.
  const fields = fieldsOf(form)
    .filter(({ name }) => flags.includes(`--${name}`))
    .sort((a, b) => b.name.length - a.name.length);
  failure.append(
    element("strong", {}, ...withFieldLinks(fault, fields)),
    ...details.map((line) => element("p", {}, ...withFieldLinks(line, fields))),
  );
  for (const field of fields) unfold(field);
  if (hint === USE_THE_COMMAND) failure.append(element("code", {}, commandLineOf(form)));
  failure.focus({ preventScroll: true });
  failure.scrollIntoView({ block: "nearest" });
}

export function showReport(form: HTMLFormElement, { answer, files }: Success<Report>): void {
  const outcome = outcomeOf(form);
  outcome.innerHTML = answer.view;
  outcome.querySelector(".finding")?.insertAdjacentHTML("afterend", answer.inForce);
  for (const link of outcome.querySelectorAll<HTMLAnchorElement>("a[download]")) {
    const name = link.getAttribute("href") ?? "";
    const pieces = files.get(name);
    if (pieces)
      Object.assign(link, { download: name, href: URL.createObjectURL(new Blob(pieces)) });
  }
  enhance(outcome);
  for (const card of outcome.querySelectorAll<HTMLDetailsElement>("[data-source]"))
    connectPagedTable(card);

  const heading = outcome.querySelector("h1") as HTMLElement;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  outcome.scrollIntoView();
}
