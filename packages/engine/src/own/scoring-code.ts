// The code that decides a score. A baseline holds its hash, so that a lenient grader cannot pass
// for a better system. What only `load` uses is no part of it, so that a list of items may grow.
import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "@babel/parser";
import { isModulePath } from "@evalkit/core";
import { bisectRight } from "d3-array";
import { analyze } from "eslint-scope";

const RELATIVE_IMPORT = /\b(?:from|import|require) (?:\( )?["'](\.\.?\/[^"']+)["']/g;

/** A file's tokens, without `load` and the declarations that nothing else leads to. */
function neededCode(text: string, load: string, isImported: boolean): string {
  const { program, tokens } = parse(text, {
    sourceType: "unambiguous",
    plugins: [["estree", { classFeatures: true }], "typescript"],
    errorRecovery: true,
    ranges: true,
    tokens: true,
  });
  const { scopes } = analyze(program as never, { ecmaVersion: 2025, sourceType: "module" });
  const loadStart = text.indexOf(load);
  const isInLoad = (at: number) =>
    loadStart >= 0 && at >= loadStart && at < loadStart + load.length;
  const starts = program.body.map(({ start }) => Number(start));
  const statementAt = (at: number) => bisectRight(starts, at) - 1;
  const startOf = ({ range }: { range?: number[] }) => Number(range?.[0]);
  const variables = scopes[1].variables.map(({ identifiers, references }) => ({
    declaredIn: identifiers.map(startOf).map(statementAt),
    usedIn: new Set(
      references
        .map(({ identifier }) => startOf(identifier))
        .filter((at) => !isInLoad(at))
        .map(statementAt),
    ),
  }));
  const needed = new Set(program.body.keys());
  for (const at of variables.flatMap(({ declaredIn }) => declaredIn)) {
    if (!(isImported && program.body[at].type.startsWith("Export"))) needed.delete(at);
  }
  // The loop also visits the statements that it adds.
  for (const at of needed) {
    const used = variables.filter(({ usedIn }) => usedIn.has(at));
    for (const other of used.flatMap(({ declaredIn }) => declaredIn)) needed.add(other);
  }
  return (tokens ?? [])
    .filter(({ type, start, end }) => start < end && !String(type).startsWith("Comment"))
    .filter(({ start }) => needed.has(statementAt(start)) && !isInLoad(start))
    .map(({ start, end }) => text.slice(start, end))
    .join(" ");
}

/** That of a module, and of the files that it imports by a relative path. `load` is its text. */
export function readScoringCode(module: string, load: string): string[] {
  const withLineFeeds = (text: string) => text.replaceAll("\r\n", "\n");
  const paths = new Set([realpathSync(module)]);
  const codes: string[] = [];
  for (const path of paths) {
    const text = withLineFeeds(readFileSync(path, "utf8"));
    const code = isModulePath(path)
      ? neededCode(text, withLineFeeds(load), codes.length > 0)
      : text;
    codes.push(code);
    for (const [, name] of code.matchAll(RELATIVE_IMPORT)) {
      try {
        paths.add(createRequire(path).resolve(name));
      } catch {
        // It only looks like an import, or is one that the code can do without.
      }
    }
  }
  return codes;
}
