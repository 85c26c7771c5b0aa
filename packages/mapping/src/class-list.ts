import { InputError, parseJson, quoted } from "@evalkit/core";

/** The names in a cell: separated by `|`, or a list where the table was JSON. */
export function classList(cell: string, place: string): string[] {
  const names = cell.startsWith("[") ? (parseJson(cell, place) as unknown[]) : cell.split("|");
  if (!names.every((name) => typeof name === "string")) {
    throw new InputError(`${place}: ${quoted(cell)} is not a list of class names`);
  }
  return names.map((name) => name.trim()).filter((name) => name !== "");
}
