import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "../testing/index.ts";

const project = mkdtempSync(join(tmpdir(), "evalkit-user-"));
const installed = join(project, "node_modules/evalkit");
const run = (program, ...args) =>
  execFileSync(program, args, { cwd: project, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run("npm", "pack", ROOT, "--ignore-scripts");
  const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
});
afterAll(() => rmSync(project, { recursive: true }));

test("the package holds the build, the schemas and the licences, and no sources or tests", () => {
  expect(readdirSync(installed).sort()).toEqual([
    "LICENSE",
    "README.md",
    "action.yml",
    "dist",
    "package.json",
  ]);
  const files = readdirSync(join(installed, "dist"), { recursive: true });
  expect(files).toEqual(expect.arrayContaining(["plan.schema.json", "result.schema.json"]));
  expect(files.filter((name) => /\.ts$|\.test\./.test(name))).toEqual(["index.d.ts"]);
  const notices = readFileSync(join(installed, "dist/THIRD_PARTY_NOTICES.txt"), "utf8");
  for (const name of [
    "csv-parse",
    "@observablehq/plot",
    "Brick Consortium",
    "GeoNames",
    "Kevin Atkinson",
  ])
    expect(notices).toContain(name);
  expect(notices).toMatch(/Brick Consortium, Inc\.\s+Redistribution and use/);
});

test.each(["run-gold", "mapping"])("%s --check passes against the shipped baseline", (command) => {
  expect(run("node_modules/.bin/evalkit", command, "--check")).toContain("shipped with evalkit");
});

test("the library example in the docs compiles under strict TypeScript, and runs", () => {
  const page = readFileSync(join(ROOT, "docs/library.md"), "utf8");
  const [, source] = /^```ts\n(.*?)^```/ms.exec(page);
  const misuse = "// @ts-expect-error\nexport const misuse = () => analyzeResults(42);";
  writeFileSync(join(project, "example.ts"), `${source}\n${misuse}\n`);
  cpSync(join(ROOT, "fixtures"), join(project, "fixtures"), { recursive: true });
  run(
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "example.ts",
  );
  const promised = [...source.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map(([, value]) => value);
  expect(promised).toHaveLength(4);
  expect(run(process.execPath, "example.js").trim().split("\n")).toEqual(promised);
});
