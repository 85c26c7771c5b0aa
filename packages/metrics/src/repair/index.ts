export { evaluateRepair, type RepairSystem } from "./evaluate.ts";
export { type NamedTable, pairOf } from "./pair.ts";
export { benchmarkSources, readVersions } from "./read.ts";
