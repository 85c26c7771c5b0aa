export { type AnalysisInputs, analyzeScores } from "./analyze.ts";
export { type Dataset, type DatasetFile, type IdKind, readDataset } from "./dataset/folder.ts";
export { type ScoredRow, scoredRowAt } from "./input/scored-row.ts";
export type { AnalysisOptions, Task } from "./options.ts";
