// Kept apart from the main index so that a run which writes no page loads none of this.
export { splitAtDifference, withCodePoints } from "./cell-text.ts";
export { type Cell, dataTable } from "./data-table.ts";
export { explanationOutputs } from "./explanation-view.ts";
export { historyOutputs } from "./history-view.ts";
export { inReadingOrder } from "./item-tables.ts";
export { leaderboardOutputs } from "./leaderboard-view.ts";
export { type Fragment, type Html, html, multiline, section } from "./markup.ts";
export type { Outputs } from "./outputs.ts";
export { overviewOutputs } from "./overview-view.ts";
export { page } from "./page.ts";
export { evaluationOutputs, type PlacedTable } from "./result-view.ts";
