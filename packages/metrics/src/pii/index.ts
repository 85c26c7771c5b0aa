export { evaluatePii } from "./evaluate.ts";
export { generatePiiSet } from "./generate.ts";
export type { PiiSet } from "./labelled.ts";
export { readPiiSet } from "./read.ts";
