import { type Html, html, page } from "@evalkit/report/html";
import type { Tab } from "./tab.ts";

/** What the address says while this tab is shown. */
const anchorOf = ({ title }: Tab): string => title.toLowerCase().replaceAll(" ", "-");

function tabButton(tab: Tab): Html {
  const { title, command } = tab;
  return html`<button type="button" role="tab" id="tab-${command}" aria-controls="panel-${command}" data-hash="#${anchorOf(tab)}">${title}</button>`;
}

function panel({ command, introduction, fields, action, choices }: Tab): Html {
  return html`<div role="tabpanel" id="panel-${command}" aria-labelledby="tab-${command}" hidden>
<form class="card" data-command="${command}"${choices && html` data-choices`} autocomplete="off">
<p class="aside">${introduction}</p>
${fields}
<div class="submit"><button type="submit">${action}</button><button type="reset">Reset</button>
<div class="running" hidden><button type="button">Cancel</button><progress max="100" aria-label="Progress"></progress><span role="status"></span></div>
<div class="failure" role="alert" tabindex="-1"></div></div>
</form>
<div class="outcome"></div>
</div>`;
}

export function homePage(tabs: Tab[]): string {
  const body = html`<header class="masthead"><strong>evalkit</strong><nav role="tablist">${tabs.map(tabButton)}</nav>
<small>Uploads stay on this computer, and are not kept.</small></header>
<noscript>This page needs JavaScript.</noscript>
${tabs.map(panel)}`;
  return page("evalkit", body, { script: "serve", callsServer: true });
}
