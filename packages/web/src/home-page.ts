import { type Html, html, page } from "@evalkit/report/html";
import type { Tab } from "./tab.ts";

function tabButton({ title, command }: Tab): Html {
  return html`<button type="button" role="tab" id="tab-${command}" aria-controls="panel-${command}">${title}</button>`;
}

function panel({ command, introduction, fields, action }: Tab): Html {
  return html`<div role="tabpanel" id="panel-${command}" aria-labelledby="tab-${command}" hidden>
<form class="card" data-command="${command}">
<p class="aside">${introduction}</p>
${fields}
<div class="submit"><button type="submit">${action}</button><button type="reset">Reset</button><div class="failure" role="alert"></div></div>
</form>
<div class="outcome"></div>
</div>`;
}

export function homePage(tabs: Tab[]): string {
  const body = html`<header class="masthead"><strong>evalkit</strong><nav role="tablist">${tabs.map(tabButton)}</nav>
<small>Files stay on this computer, and are not kept.</small></header>
<noscript>This page needs JavaScript.</noscript>
${tabs.map(panel)}`;
  return page("evalkit", body, { script: "serve", callsServer: true });
}
