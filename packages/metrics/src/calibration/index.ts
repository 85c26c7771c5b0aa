export { readAnswers } from "./answers.ts";
export { evaluateCalibration } from "./evaluate.ts";
export { probeAnswers } from "./probes.ts";
