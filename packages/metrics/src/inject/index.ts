export { injectErrors } from "./inject.ts";
