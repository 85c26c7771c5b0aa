import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { raw } from "hono/html";
import { type Html, html } from "./markup.ts";

interface PageOptions {
  /** Which `<name>.browser.ts` runs in the page, with the styles that it imports. */
  script?: string;
  /** Lets the script call the server that sent the page. */
  callsServer?: boolean;
}

/** A file that the build put beside the bundle, and the policy source that allows exactly it. */
function asset(name: string): { text: Html; source: string } {
  const bytes = readFileSync(new URL(name, import.meta.url));
  const digest = createHash("sha256").update(bytes).digest("base64");
  return { text: raw(bytes.toString()), source: `'sha256-${digest}'` };
}

/** A whole document that loads nothing, and runs no script or style but its own. */
export function page(
  title: string,
  body: Html,
  { script: name = "report", callsServer = false }: PageOptions = {},
): string {
  const script = asset(`${name}.browser.js`);
  const style = asset(`${name}.browser.css`);
  const policy = [
    "default-src 'none'",
    `script-src ${script.source}`,
    `style-src ${style.source}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(callsServer ? ["connect-src 'self'"] : []),
  ];
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<main>${body}</main>
<script>${script.text}</script>
</body>
</html>
`);
}
