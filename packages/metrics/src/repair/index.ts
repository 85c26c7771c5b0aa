export { evaluateRepair, type RepairSystem } from "./evaluate.ts";
export { type NamedTable, type Pair, pairOf } from "./pair.ts";
export { benchmarkSources, readVersions } from "./read.ts";
