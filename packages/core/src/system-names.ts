import { basename, dirname, extname, resolve } from "node:path";
import { frequencies } from "./collections.ts";
import { extensionPattern } from "./input/formats/index.ts";

/** A file's name without its folder or format. TREC runs are often `input.<run>`, and keep both. */
export function stemOf(path: string): string {
  const name = basename(path).replace(/(?<=.)\.gz$/i, "");
  return name.replace(extensionPattern([".txt", ".eval"]), "") || name;
}

/** Distinct names for files: their stems, with the folder, the format or a number where needed. */
export function systemNames(paths: readonly string[], hasReference: boolean): string[] {
  const spellings = [
    stemOf,
    (path: string) => `${basename(dirname(path))}/${stemOf(path)}`.replace(/^\.*\//, ""),
    (path: string) => stemOf(path) + extname(path),
  ];
  return paths.map((path, index) => {
    const others = paths.filter((other) => other !== path);
    const spell = spellings.find((one) => others.every((other) => one(other) !== one(path)));
    const name = (spell ?? stemOf)(path);
    const sharers = [...paths.keys()].filter((other) => !spell || paths[other] === path);
    if (sharers.length === 1) return name;
    if (hasReference && index === 0) return `${name} (reference)`;
    const methods = sharers.filter((other) => !hasReference || other > 0);
    return methods.length === 1 ? name : `${name} (${methods.indexOf(index) + 1})`;
  });
}

/** Each file's base name, after its folder's where `keyOf` would not tell it from another's. */
export function shortPaths(paths: readonly string[], keyOf = (name: string) => name): string[] {
  const counts = frequencies(paths.map((path) => keyOf(basename(path))));
  return paths.map((path) => {
    const name = basename(path);
    return counts.get(keyOf(name)) === 1 ? name : `${basename(dirname(resolve(path)))}/${name}`;
  });
}
