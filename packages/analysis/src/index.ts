export { analyzeScores } from "./analyze.ts";
export { readDataset } from "./dataset/folder.ts";
export { scoredRowAt } from "./input/scored-row.ts";
export type { AnalysisOptions } from "./options.ts";
