export { conventionStep } from "./convention/convention.ts";
export * from "./ladder.ts";
export { loadLadder } from "./load.ts";
export { STAND_INS } from "./model/stand-ins.ts";
export { MODEL_COUNTS } from "./model/step.ts";
export { STEPS, type Step } from "./steps/precedence.ts";
