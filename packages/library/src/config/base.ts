// The config and the baselines as another commit has them, so that a renewal cannot hide a fall.

import { existsSync, readFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError, quoted, sourceOf } from "@evalkit/core";
import { type BaselinePlace, describeLoosening } from "@evalkit/engine";
import { baselineFiles } from "./baseline.ts";
import { listValues } from "./entry.ts";
import { CONFIG_NAMES, type Config, type ConfigEntry, parseConfig } from "./file.ts";
import { git } from "./git-versions.ts";

export interface Base {
  /** What this config no longer holds the evaluations to. */
  loosened: string[];
  /** By entry, the baselines that differ from today's. */
  baselines: Map<string, BaselinePlace>;
}

async function commitOf(ref: string, folder: string): Promise<string> {
  try {
    const args = ["--verify", "--quiet", "--end-of-options", `${ref}^{commit}`];
    return (await git(folder, "rev-parse", ...args)).trim();
  } catch {
    throw new InputError(
      `--base ${quoted(ref)} is no commit that git knows here`,
      "In a shallow clone, fetch it first: git fetch --depth=1 origin <branch>.",
    );
  }
}

const flagsOf =
  ({ flags }: ConfigEntry) =>
  (key: string) =>
    listValues(flags[key] ?? []).map(String);

export async function readBase(ref: string, config: Config): Promise<Base> {
  const folder = resolve(config.folder);
  const commit = await commitOf(ref, folder);
  const saved = (path: string) =>
    git(
      folder,
      "show",
      `${commit}:./${relative(folder, resolve(folder, path)).replaceAll("\\", "/")}`,
    ).catch(() => undefined);
  const current = (path: string) =>
    existsSync(resolve(folder, path)) ? readFileSync(resolve(folder, path), "utf8") : undefined;
  async function open(path: string) {
    const text = await saved(path);
    return text === undefined ? undefined : sourceOf(`${path} at ${ref}`, text);
  }

  const names = [basename(config.path), ...CONFIG_NAMES];
  const text = (await Promise.all(names.map(saved))).find((one) => one !== undefined);
  const base: Base = { loosened: [], baselines: new Map() };
  for (const was of text === undefined ? [] : parseConfig(`${names[0]} at ${ref}`, text).entries) {
    const now = config.entries.find(({ name }) => name === was.name);
    const changes = now
      ? describeLoosening(flagsOf(was), flagsOf(now))
      : ["the evaluation was removed"];
    base.loosened.push(...changes.map((change) => `${was.name}: ${change}`));
    if (!now) continue;
    const earlier = await Promise.all(baselineFiles(was.baseline).map(saved));
    const isSame = baselineFiles(now.baseline).every((path, at) => current(path) === earlier[at]);
    if (earlier[0] === undefined || (isSame && isDeepStrictEqual(was.flags, now.flags))) continue;
    base.baselines.set(was.name, {
      file: was.baseline,
      label: `the baseline at ${ref}`,
      renewal: "",
      open,
    });
  }
  return base;
}
