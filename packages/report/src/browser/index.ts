export { element } from "./element.ts";
export { enhance } from "./enhance.ts";
export { addTableTools, type Query } from "./table.ts";
