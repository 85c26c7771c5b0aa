export { evaluatePii } from "./evaluate.ts";
export { generatePiiSet } from "./generate.ts";
export { readPiiSet } from "./read.ts";
