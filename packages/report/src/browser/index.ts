export { element } from "./element.ts";
export { enhance } from "./enhance.ts";
