export type { GoldRecord } from "./gold/example.ts";
export { GOLD_METRICS } from "./gold/metrics.ts";
// checkPlan is in "@evalkit/metrics/check-plan", so that ajv loads only where it is needed.
export { executePlan, type LogEntry } from "./plan/execute.ts";
export { fitPlan } from "./plan/fit.ts";
export type * from "./plan-types.ts";
export { REPAIR_METRICS } from "./repair/metrics.ts";
export { SUITE_METRICS } from "./suite/metrics.ts";
