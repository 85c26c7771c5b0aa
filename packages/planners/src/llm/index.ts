export { planWithModel } from "./planner.ts";
export { trainingChats } from "./prompts.ts";
