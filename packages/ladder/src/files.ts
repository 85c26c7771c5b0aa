// Kept apart from the main index so that zod loads only when one of these files is read.
export { readConvention } from "./convention/read.ts";
export { readKnowledge } from "./knowledge/read.ts";
