import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, folderWith } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";

const FILES = {
  "capitals.mjs": `import { tidy } from "./text.mjs";
import { MORE } from "./more.mjs";
export const items = [{ id: 1, input: "France", truth: "Paris" }];
const ALLOWED = 0;
const spellings = new Map();
spellings.set("Roma", "Rome");
function isRight(answer, truth) {
  return tidy(spellings.get(answer) ?? answer) === tidy(truth);
}
const scorer = (most) => (answer, { truth }) => ({
  right: isRight(answer, truth) || answer.length <= ALLOWED + most,
});
const share = (part, whole) => part / whole;
export default {
  load() {
    return [...items, ...MORE];
  },
  score: scorer(0),
  metrics: [{ name: "accuracy", value: ({ right, items }) => share(right, items) }],
};`,
  "text.mjs": `import rules from "./rules.cjs";
export const tidy = (text) => text.replaceAll(rules.ignored, "");`,
  "rules.cjs": 'module.exports = require("./rules.json");',
  "rules.json": '{ "ignored": "." }',
  "more.mjs": 'export const MORE = [{ id: 2, input: "Italy", truth: "Rome" }];',
  "answers.csv": "id,output\n1,paris\n2,Rome\n3,Bern\n",
};
const COMMAND = ["capitals.mjs", "--predictions", "answers.csv"];
const ITEM = '{ id: 3, input: "Switzerland", truth: "Bern" }, ';

/** Checks a copy of the project, in another folder, after one edit. */
async function checkEdited(file, from, to, files = FILES) {
  const saved = folderWith(files);
  expect((await evalkit([...COMMAND, "--output-dir", "."], { cwd: saved })).code).toBe(0);
  expect(files[file]).toContain(from);
  const cwd = folderWith(files);
  writeFileSync(join(cwd, file), files[file].replaceAll(from, to));
  return evalkit([...COMMAND, "--check", saved], { cwd });
}

test.each([
  ["a helper", "capitals.mjs", "=== tidy(truth)", ">= tidy(truth)"],
  ["a constant", "capitals.mjs", "ALLOWED = 0", "ALLOWED = 9"],
  ["a factory's argument", "capitals.mjs", "scorer(0)", "scorer(9)"],
  ["a table that a statement fills", "capitals.mjs", '"Roma", "Rome"', '"paris", "Paris"'],
  ["a metric's helper", "capitals.mjs", "part / whole", "Math.ceil(part / whole)"],
  ["an imported helper", "text.mjs", "text.replaceAll", "text.toLowerCase().replaceAll"],
  ["a file that an import requires", "rules.json", '"."', '"p"'],
])("a change in %s needs a new baseline", async (_, ...edit) => {
  expect(await checkEdited(...edit)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("scoring_code was"),
  });
});

test.each([
  ["a helper beside eval", 'const get = () => "x";', 'eval("1") && get()'],
  ["a loop with a var", 'const all = []; for (var one of ["x"]) all.push(one);', "all[0]"],
  ["a declaration that nothing reads", 'const all = []; const size = all.push("x");', "all[0]"],
  ["what load gives the grader", 'const also = "x";', "load()[0].input"],
  ["an import by template", "const { word } = await import(`./word.mjs`);", "word"],
  ["an import by URL", 'const m = await import(new URL("./word.mjs", import.meta.url));', "m.word"],
  ["an import by #name", 'import { word } from "#word";', "word"],
  ["a #name that only import has", 'import { word } from "#esm";', "word"],
  ["an import with a query", 'import { word } from "./word.mjs?v=1";', "word"],
  ["a resolved import", 'const m = await import(import.meta.resolve("./word.mjs"));', "m.word"],
])("%s is scoring code", async (_, code, accepted) => {
  const files = {
    ...FILES,
    "package.json": '{ "imports": { "#word": "./word.mjs", "#esm": { "import": "./word.mjs" } } }',
    "word.mjs": 'export const word = "x";',
    "capitals.mjs": `${code}
function load() {
  return [{ id: 1, input: typeof also === "string" ? also : "France", truth: "Paris" }];
}
export default {
  load,
  score: (answer) => ({ right: answer === (${accepted}) }),
  metrics: [{ name: "accuracy", value: ({ right, items }) => right / items }],
};`,
  };
  const file = code.includes('"x"') ? "capitals.mjs" : "word.mjs";
  expect(await checkEdited(file, '"x"', '"paris"', files)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("scoring_code was"),
  });
});

test.each([
  ["the module's list", "capitals.mjs", "items = [", `items = [${ITEM}`],
  ["load", "capitals.mjs", "return [", `return [${ITEM}`],
  ["an imported list", "more.mjs", "[", `[${ITEM}`],
])("an item may be added to %s", async (_, ...edit) => {
  expect(await checkEdited(...edit)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("1 item is new"),
  });
});

test.each([
  ["comments", "capitals.mjs", "function isRight(", "/** Exact. */\nfunction  isRight( // both\n"],
  ["line ends", "capitals.mjs", "\n", "\r\n"],
])("%s change nothing", async (_, ...edit) => {
  expect((await checkEdited(...edit)).code).toBe(0);
});
