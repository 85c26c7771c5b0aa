// Kept apart from the main index so that a run which writes no page loads none of this.
export { type Fragment, type Html, html } from "./markup.ts";
export * from "./outputs.ts";
export { page } from "./page.ts";
