import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { Result } from "@evalkit/core";
import { onTestFinished } from "vitest";

export const ROOT = resolve(import.meta.dirname, "../..");
export const BIN = join(ROOT, "dist/evalkit.js");

const SHARED = resolve(ROOT, process.env.EVALKIT_SHARED ?? "../shared");

/** Whether the outside data is here. Tests that need it use `test.skipIf(!hasShared)`. */
export const hasShared = existsSync(join(SHARED, "data"));

export function shared(path: string): string {
  return join(SHARED, path);
}

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A real folder holding these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "evalkit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs git in a folder, with an author, and gives its output. */
export function gitIn(cwd: string): (...args: string[]) => string {
  const author = ["-c", "user.name=t", "-c", "user.email=t@example.com"];
  return (...args) => execFileSync("git", [...author, ...args], { cwd, encoding: "utf8" });
}

interface RunOptions {
  /** By default, a new empty folder. */
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command. */
export function evalkit(
  args: string[],
  { cwd = folderWith(), env, input }: RunOptions = {},
): Promise<Run> {
  return new Promise((done) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [BIN, ...args], options, (_, stdout, stderr) =>
      done({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** The result document of a scoring command that must succeed. */
export async function resultOf(args: string[], options?: RunOptions): Promise<Result> {
  const { code, stdout, stderr } = await evalkit([...args, "--json", "-"], options);
  if (code !== 0) throw new Error(`evalkit ${args.join(" ")} exited ${code}:\n${stderr}`);
  return JSON.parse(stdout);
}
