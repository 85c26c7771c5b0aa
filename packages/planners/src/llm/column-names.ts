import { maskColumnName } from "../pii/shapes.ts";

/** What a model is shown for each column name that holds PII. No two columns look the same. */
export function maskedNames(columns: readonly string[]): Map<string, string> {
  const taken = new Set(columns);
  const shownNames = new Map<string, string>();
  for (const name of columns) {
    const masked = maskColumnName(name);
    if (masked === name) continue;
    let shown = masked;
    for (let copy = 2; taken.has(shown); copy++) shown = `${masked} (${copy})`;
    taken.add(shown);
    shownNames.set(name, shown);
  }
  return shownNames;
}
