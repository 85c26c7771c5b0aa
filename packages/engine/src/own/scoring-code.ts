// The code that decides a score. A baseline holds its hash, so that a lenient grader cannot pass
// for a better system. What only `load` uses is no part of it, so that a list of items may grow.
import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "@babel/parser";
import { isModulePath } from "@evalkit/core";
import { bisectRight } from "d3-array";
import { analyze } from "eslint-scope";
import { moduleResolve } from "import-meta-resolve";

/** The path may be inside one call, such as `new URL` or `import.meta.resolve`. */
const LOCAL_IMPORT =
  /\b(?:from|import|require) (?:\( (?:[\w .]+ \( )?)?["'`] ?((?:\.\.?\/|#)[^"'`]+?) ?["'`]/g;

/** `import` and `require` follow different rules, so one name may lead each to its own file. */
const RESOLVERS = [
  (name: string, from: string) => fileURLToPath(moduleResolve(name, pathToFileURL(from))),
  (name: string, from: string) => createRequire(from).resolve(name),
];

/** A file's tokens, without `load` and the declarations that nothing else leads to. */
function neededCode(text: string, load: string, isImported: boolean): string {
  const { program, tokens } = parse(text, {
    sourceType: "unambiguous",
    plugins: [["estree", { classFeatures: true }], "typescript"],
    errorRecovery: true,
    ranges: true,
    tokens: true,
  });
  // Unless it is ignored, one call of `eval` leaves every name unresolved.
  const { scopes } = analyze(program as never, {
    ecmaVersion: 2025,
    sourceType: "module",
    ignoreEval: true,
  });
  const starts = program.body.map(({ start }) => Number(start));
  const statementAt = (at: number) => bisectRight(starts, at) - 1;
  const startOf = ({ range }: { range?: number[] }) => Number(range?.[0]);
  const loadStart = text.indexOf(load);
  const declared = scopes[1].variables.map(({ defs, references }) => ({
    declaredIn: defs.map(({ name }) => statementAt(startOf(name))),
    readAt: references.filter((one) => one.isRead()).map(({ identifier }) => startOf(identifier)),
    isLoad: defs.some(({ node }) => startOf(Object(node).init ?? node) === loadStart),
  }));
  // Besides the evaluation that names it, the grader may call it too.
  const skipsLoad = loadStart >= 0 && !declared.some((one) => one.isLoad && one.readAt.length > 1);
  const isInLoad = (at: number) => skipsLoad && at >= loadStart && at < loadStart + load.length;
  const variables = declared.map(({ declaredIn, readAt }) => ({
    declaredIn,
    usedIn: new Set(readAt.filter((at) => !isInLoad(at)).map(statementAt)),
  }));
  const needed = new Set(program.body.keys());
  for (const { declaredIn, readAt } of declared) {
    for (const at of declaredIn) {
      const { type } = program.body[at];
      // A loop with a `var`, or a declaration that nothing reads, is there for its effects.
      const isForItsName = type.endsWith("Declaration") && readAt.length > 0;
      if (type.startsWith("Export") ? !isImported : isForItsName) needed.delete(at);
    }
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

/** That of a module, and of the files that it imports from its project. `load` is its text. */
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
    for (const [, name] of code.matchAll(LOCAL_IMPORT)) {
      for (const resolve of RESOLVERS) {
        try {
          paths.add(resolve(name, path));
        } catch {
          // It only looks like an import, is one that the code can do without, or is the other's.
        }
      }
    }
  }
  return codes;
}
