// Each kind of system has a subpath, so that its libraries load only when it is asked for.
export { type CallBudget, callBudget } from "./call-budget.ts";
export { openFunction } from "./function.ts";
export { limited } from "./limited.ts";
export { redact } from "./secrets.ts";
export type { Answer, Model, OutsideSystem, ProgramProtocol, Prompt, Reply } from "./system.ts";
export { MOST_REPEATS, UnrecordedError } from "./system.ts";
export { mostTokens } from "./tokens.ts";
