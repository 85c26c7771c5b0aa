export { maskPii } from "./pii/shapes.ts";
export { type ColumnProfile, PROFILE_CAP, profileTable, type TableProfile } from "./profile.ts";
export { isPlannerName, loadPlanner, PLANNER_NAMES, type PlannerName } from "./registry.ts";
