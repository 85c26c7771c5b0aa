import { execFile } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { describeCommands } from "@evalkit/cli/manual";
import { expect, test } from "vitest";
import { BIN, findProgram, folderWith, ROOT } from "../testing/index.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
// These run until they are stopped, and have tests of their own.
const SERVERS = ["review", "serve", "worker"];

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

/** Runs a script beside a copy of the fixtures, with `evalkit` on the PATH and downloads cut off. */
async function run(script) {
  const cwd = folderWith({
    "bin/evalkit": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
  });
  chmodSync(join(cwd, "bin/evalkit"), 0o755);
  cpSync(join(ROOT, "fixtures"), join(cwd, "fixtures"), { recursive: true });
  const env = {
    PATH: `${join(cwd, "bin")}${delimiter}${process.env.PATH}`,
    HOME: cwd,
    EVALKIT_OFFLINE: "1",
  };
  const { stdout, stderr } = await promisify(execFile)("sh", ["-ec", script], {
    cwd,
    env,
    maxBuffer: 2 ** 26,
  });
  return { stdout, stderr };
}

const scripts = PAGES.map((page) => [
  page,
  [...textOf(page).matchAll(/^```sh\n(.*?)^```/gms)]
    .map(([, block]) => block.replace(/^npm start --/gm, "evalkit").replace(/^npm .*\n/gm, ""))
    .join(""),
]).filter(([, script]) => script !== "");

test.for(scripts)("the commands in %s run", async ([, script], { skip }) => {
  skip(script.includes("python3") && !findProgram("python3"), "there is no python3");
  const { stdout, stderr } = await run(script);
  // A new spot check ends with its open questions.
  expect(stderr).not.toMatch(/error:(?!.*open question)/);
  // What a page shows to fail must do so, and for its gate.
  for (const [, message] of script.matchAll(/\|\| echo "?([^"\n]+)/g))
    expect(stdout.split("\n")).toContain(message);
  if (script.includes("--check ||")) expect(stdout).toMatch(/ FAILED /);
});

const commands = (await describeCommands()).map(({ name }) =>
  name.replace("<module>", "fixtures/tickets/tickets"),
);

test.for(commands.filter((name) => !SERVERS.includes(name)))(
  "the example in the help of %s runs",
  async (name, { skip }) => {
    skip(name === "history" && !findProgram("git"), "there is no git");
    const [, example] = (await run(`evalkit ${name} --help`)).stdout.split(/\nExamples?:\n/);
    expect(example).toContain(`evalkit ${name}`);
    // A new spot check ends with its open questions.
    const script = example.replace(/--spot-checked \S+$/gm, "$& || [ $? = 2 ]");
    expect((await run(script)).stderr).not.toMatch(/error:(?!.*open question)/);
  },
);

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
    ([, target]) => target,
  );
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test("the tutorial shows the example evaluation as it is", () => {
  expect(textOf("docs/tutorial-own.md")).toContain(textOf("fixtures/tickets/tickets.mjs"));
});

test.each(PAGES)("the links in %s name headings that exist", (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const anchorsOf = (path) =>
    [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, text]) => slug(text));
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)].filter(
    ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
