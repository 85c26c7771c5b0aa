// Kept apart from the main index so that zod loads only when a document is read.
export { readResult, resultJsonSchema } from "./result-schema.ts";
export { readDocument, validated } from "./validate.ts";
