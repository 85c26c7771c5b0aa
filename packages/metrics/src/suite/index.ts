export { evaluateSuite } from "./evaluate.ts";
export { readSuite } from "./manifest.ts";
export type { SuiteSystem } from "./run.ts";
export { builtInSuite } from "./suite.ts";
