export { recurringValueMask } from "./recurring.ts";
export { cellMask, maskColumnName } from "./shapes.ts";
