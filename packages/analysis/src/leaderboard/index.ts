export { type Companion, readCompanion } from "./companion.ts";
export { companionOf } from "./intervals.ts";
export { type Published, readPublished } from "./published.ts";
export { readScoreFile } from "./score-files.ts";
export { leaderboardView } from "./view.ts";
