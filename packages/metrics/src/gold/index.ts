export { evaluateGold, type GoldSystem, oracleOf } from "./evaluate.ts";
export { type GoldExample, type GoldSet, goldRecord, TEST_SET } from "./example.ts";
export { generateGold, goldExamples } from "./generator/generate.ts";
export { GOLD_GOALPOSTS } from "./metrics.ts";
export { contentKey, refuseOverlap } from "./overlap.ts";
export { readPredictions } from "./predictions.ts";
export { goldFromRecords, readGold } from "./read.ts";
