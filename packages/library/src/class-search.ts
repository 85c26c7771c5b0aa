export { classList } from "@evalkit/mapping";
export { searchClasses } from "@evalkit/mapping/search";
