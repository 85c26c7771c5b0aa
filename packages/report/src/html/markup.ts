import { printable } from "@evalkit/core";
import { html as escaping, raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

/** Markup that is safe to place in a page. Only this file makes it from users' text. */
export type Html = HtmlEscapedString;
export type Fragment = Html | string | number | false | undefined | readonly Fragment[];

function spelledOut(value: Fragment): Fragment {
  if (Array.isArray(value)) return value.map(spelledOut);
  return typeof value === "string" ? printable(value) : value;
}

/** A template whose strings are escaped, with control and direction characters spelled out. */
export function html(strings: TemplateStringsArray, ...values: Fragment[]): Html {
  // hono gives a promise only when it is given one, which Fragment rules out.
  return escaping(strings, ...values.map(spelledOut)) as Html;
}

/** Text that keeps its line ends and tabs, as source code must. */
export function multiline(text: string): Html {
  return escaping`${text.replace(/[^\n\t]+/g, printable)}` as Html;
}

/** A name such as `auto_accepted_wrong`, which may wrap once, near its middle. */
export function breakable(name: string): Html {
  const words = name.split(/(?<=[_.])/);
  const half = Math.ceil(words.length / 2);
  return html`${words.slice(0, half)}${words.length > 1 && html`<wbr>`}${words.slice(half)}`;
}

/** Data for the page's script. With no "<" left in it, no text can end the element. */
export function dataScript(data: unknown): Html {
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return html`<script type="application/json">${raw(json)}</script>`;
}

/** A titled part of a page, or nothing if it would be empty. */
export function section(title: string, parts: Html[], introduction?: string): Fragment {
  return (
    parts.length > 0 &&
    html`<section><h2>${title}</h2>${introduction && html`<p class="aside">${introduction}</p>`}${parts}</section>\n`
  );
}

export function folded(title: string, parts: Html[]): Html[] {
  return parts.length > 0
    ? [html`<details class="more"><summary>${title}</summary>${parts}</details>`]
    : [];
}

/** Cards side by side where there is room. */
export function cards(items: Html[]): Html[] {
  return items.length > 0 ? [html`<div class="cards">${items}</div>`] : [];
}

export function noteList(notes: readonly string[]): Html[] {
  return notes.length > 0
    ? [html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`]
    : [];
}
